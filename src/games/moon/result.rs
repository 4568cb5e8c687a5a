//! The pages of the result: the race between the two sides, and the best move not made.

use super::{art, deal, layout, view::sky, words};
use crate::{
    games::RESULT_PAGE,
    raster::{Canvas, Point, Rect, palette::*},
    rules::{
        Ending, Rules,
        moon::{
            Nodes, Opponent, Round, Side,
            review::{self, Miss, Turn},
        },
    },
    ui::{
        chart::{Plot, Series},
        format, row_of,
        theme::{self, BODY, CAPTION, HEADING, Icon},
    },
};

const PICTURE: Rect = Rect::new(0, 0, 158, 110);
const TOTALS: Rect = Rect::new(0, 114, 158, 42);
const CHART: Rect = Rect::new(166, 0, 334, 142);
const LEGEND: Point = Point::new(CHART.x + 6, CHART.bottom() + 5);
const PRIZE: Rect = Rect::new(0, 160, 158, 40);
const FIGURES: Rect = Rect::new(166, 160, 334, 40);
const MISSED_BOARD: Rect = Rect::new(0, 0, RESULT_PAGE.w, 178);

pub struct Summary {
    ending: Ending,
    turns: Vec<Turn>,
    miss: Option<Miss>,
}

impl Summary {
    pub fn of(round: &Round) -> Option<Self> {
        let ending = round.outcome()?.ending;
        let turns = review::turns(round);
        // The tutorial leaves the player no choice, so nothing can be missed in it.
        let miss =
            review::biggest_miss(round, &turns, Side::Player).filter(|_| round.terms.opponent != Opponent::Tutor);
        Some(Self { ending, turns, miss })
    }

    pub fn draw_scores(&self, round: &Round, canvas: &mut Canvas) {
        theme::well(canvas, PICTURE);
        canvas.sprite_centered(art::ending(self.ending), PICTURE.center());
        for (side, place) in Side::BOTH.into_iter().zip(row_of(2, TOTALS, TOTALS.w, 4)) {
            theme::panel(canvas, place, art::ramp(side));
            let total = format::thousands(round.points(side).into());
            theme::stat(canvas, place, words::name(round, side), &total, art::ramp(side).light);
        }
        self.draw_prize(round, canvas);
        self.draw_chart(round, canvas);
        let of = |side| self.turns.iter().filter(move |turn| turn.side() == side);
        let steals = Side::BOTH.map(|side| of(side).filter(|turn| turn.is_steal).count());
        let best = Side::BOTH.map(|side| of(side).map(|turn| turn.haul.points).max().unwrap_or(0));
        let missed = self
            .miss
            .as_ref()
            .map_or("None".into(), |miss| format!("+{} on turn {}", miss.haul.points - miss.scored, miss.turn));
        let figures = [
            ("Chain Steals", format!("{} – {}", steals[0], steals[1])),
            ("Best moves", format!("{} – {}", best[0], best[1])),
            ("Biggest miss", missed),
        ];
        theme::panel(canvas, FIGURES, SLATES);
        for ((caption, figure), place) in figures.into_iter().zip(row_of(3, FIGURES.offset(-8, 0), 104, 0)) {
            theme::stat(canvas, place, caption, &figure, WHITE);
        }
    }

    fn draw_prize(&self, round: &Round, canvas: &mut Canvas) {
        let Some(prize) = deal::prize(round) else {
            theme::panel(canvas, PRIZE, SLATES);
            let remark = match self.ending {
                Ending::Won => "Starlight takes",
                Ending::Lost => "Moonlight takes",
                Ending::Tied => "Nobody takes",
            };
            return theme::stat(canvas, PRIZE, remark, &HEADING.shorten(&round.board.name, PRIZE.w - 8), WHITE);
        };
        theme::panel(canvas, PRIZE, GOLDS);
        canvas.sprite(art::wildcard(Some(prize)), PRIZE.origin().offset(6, 5));
        theme::stat(canvas, Rect { x: 36, w: PRIZE.w - 40, ..PRIZE }, "New wildcard", words::wildcard(prize).0, GOLD);
    }

    fn draw_chart(&self, round: &Round, canvas: &mut Canvas) {
        let totals = Side::BOTH.map(|side| {
            let before_each = self.turns.iter().map(|turn| turn.before.points[side.index()]);
            before_each.chain([round.points(side)]).map(u64::from).collect::<Vec<_>>()
        });
        let top = totals.iter().flatten().copied().max().unwrap_or(0).max(1);
        let plot = Plot::new(canvas, CHART, top, &format::thousands(top));
        for side in [Side::Moon, Side::Player] {
            let values = &totals[side.index()];
            plot.line(canvas, &Series { values, ramp: art::ramp(side) });
            (0..values.len()).for_each(|index| marker(canvas, side, plot.point(index, values.len(), values[index])));
        }
        for (after, turn) in (1..).zip(&self.turns).filter(|(_, turn)| turn.is_steal) {
            let values = &totals[turn.side().index()];
            theme::icon(canvas, Icon::Star, plot.point(after, values.len(), values[after]), GOLD);
        }
        for (side, at) in [(Side::Player, LEGEND), (Side::Moon, LEGEND.offset(50, 0))] {
            marker(canvas, side, at.offset(0, 3));
            canvas.text(words::name(round, side), at.offset(8, 0), CAPTION.color(art::ramp(side).light));
        }
        theme::icon(canvas, Icon::Star, LEGEND.offset(124, 3), GOLD);
        canvas.text("Chain Steal", LEGEND.offset(134, 0), CAPTION.color(CLOUD));
        canvas.text("Turn by turn →", Point::new(CHART.right() - 4, LEGEND.y), CAPTION.right());
    }

    pub fn draw_miss(&self, round: &Round, canvas: &mut Canvas) {
        theme::well(canvas, MISSED_BOARD);
        let who = words::name(round, Side::Player);
        let Some(miss) = &self.miss else {
            canvas.sprite_centered(art::face(Side::Player, art::Mood::Glad), MISSED_BOARD.center().offset(0, -16));
            let praise = format!("{who} missed nothing.");
            return canvas.text(&praise, MISSED_BOARD.center().offset(0, 18), BODY.centered());
        };
        let stars = layout::shrunk(&round.board, MISSED_BOARD.inset(26).offset(0, 4), [80, 70]);
        round.board.edges().iter().for_each(|&[a, b]| canvas.line(stars[a], stars[b], 1, IRIS));
        for node in Nodes(miss.haul.claimed) {
            canvas.fill_rounded(Rect::around(stars[node], 26, 26), GOLD);
        }
        for (card, &star) in miss.cards.iter().zip(&stars) {
            let Some(card) = card else {
                canvas.disc(star, 2, MIST);
                continue;
            };
            canvas.fill_rounded(Rect::around(star, 22, 22), VOID);
            canvas.sprite_centered(art::small_moon(card.phase), star);
        }
        theme::focus(canvas, Rect::around(stars[miss.node], 26, 26), CYANS);
        sky::badge(canvas, stars[miss.node].offset(0, -20), miss.haul.points);
        let (turn, could, did) = (miss.turn, miss.haul.points, miss.scored);
        let moral = format!("On turn {turn}, the marked card would have scored {could}. {who} scored {did}.");
        canvas.text(&moral, Point::new(MISSED_BOARD.center().x, MISSED_BOARD.bottom() + 9), BODY.centered());
    }
}

/// Round for the player and square for the Moon, like their frames.
fn marker(canvas: &mut Canvas, side: Side, at: Point) {
    match side {
        Side::Player => canvas.disc(at, 2, art::ramp(side).light),
        Side::Moon => {
            canvas.fill(Rect::around(at, 5, 5), art::ramp(side).light);
            canvas.fill(Rect::around(at, 3, 3), NIGHT);
        }
    }
}
