//! The first page: the totals, the prize, and the race between the two sides.

use super::review::Review;
use crate::{
    games::{
        View,
        moon::{
            assets,
            layout::result::scores as layout,
            memory::{self, Campaign},
            wording,
        },
    },
    raster::{Canvas, Point, Rect, palette::*},
    rules::{
        Ending,
        moon::{Round, Side, Wildcard, review::Turn},
    },
    text::moon as text,
    ui::{
        chart::{Plot, Series},
        format, name,
        theme::{self, CAPTION, HEADING, Icon},
    },
};

pub fn draw(view: &View<Round, Campaign>, review: &Review, board_name: &str, canvas: &mut Canvas) {
    let round = view.rules;
    theme::well(canvas, layout::PICTURE);
    canvas.sprite_centered(assets::ending(review.ending), layout::PICTURE.center());
    for (side, place) in Side::BOTH.into_iter().zip(layout::totals()) {
        let (ramp, total) = (assets::ramp(side), format::thousands(round.points(side).into()));
        theme::panel(canvas, place, ramp);
        let player = name::fit(wording::player_name(view, side), layout::NAME_WIDTH, CAPTION);
        theme::stat(canvas, place, &player, &total, ramp.light);
    }
    match memory::prize(round) {
        Some(wildcard) => draw_prize(wildcard, canvas),
        None => draw_board_taken(review.ending, board_name, canvas),
    }
    draw_chart(round, &review.turns, canvas);
    draw_legend(view, canvas);
    draw_figures(review, canvas);
}

fn draw_prize(wildcard: Wildcard, canvas: &mut Canvas) {
    theme::panel(canvas, layout::PRIZE, GOLDS);
    canvas.sprite(assets::wildcard(Some(wildcard)), layout::PRIZE_PICTURE);
    theme::stat(canvas, layout::PRIZE_NAME, &text::NEW_WILDCARD, &wording::wildcard(wildcard).title, GOLD);
}

fn draw_board_taken(ending: Ending, board_name: &str, canvas: &mut Canvas) {
    let caption = match ending {
        Ending::Won => text::BOARD_TAKEN_BY_PLAYER,
        Ending::Lost => text::BOARD_TAKEN_BY_MOON,
        Ending::Tied => text::BOARD_TAKEN_BY_NOBODY,
    };
    theme::panel(canvas, layout::PRIZE, SLATES);
    theme::stat(canvas, layout::PRIZE, &caption, &HEADING.shorten(board_name, layout::BOARD_NAME_WIDTH), WHITE);
}

fn draw_chart(round: &Round, turns: &[Turn], canvas: &mut Canvas) {
    let totals = Side::BOTH.map(|side| {
        let before_each = turns.iter().map(|turn| turn.before.points[side.index()]);
        before_each.chain([round.points(side)]).map(u64::from).collect::<Vec<_>>()
    });
    let top = totals.iter().flatten().copied().max().unwrap_or(0).max(1);
    let plot = Plot::new(canvas, layout::CHART, top, &format::thousands(top));
    for side in [Side::Moon, Side::Player] {
        let values = &totals[side.index()];
        plot.line(canvas, &Series { values, ramp: assets::ramp(side) });
        (0..values.len()).for_each(|index| draw_marker(canvas, side, plot.point(index, values.len(), values[index])));
    }
    for (after, turn) in (1..).zip(turns).filter(|(_, turn)| turn.is_steal) {
        let values = &totals[turn.side().index()];
        theme::icon(canvas, Icon::Star, plot.point(after, values.len(), values[after]), GOLD);
    }
}

fn draw_legend(view: &View<Round, Campaign>, canvas: &mut Canvas) {
    for side in Side::BOTH {
        let key = layout::side_key(side);
        draw_marker(canvas, side, key.marker);
        let player = name::fit(wording::player_name(view, side), layout::NAME_WIDTH, CAPTION);
        canvas.text(&player, key.label, CAPTION.color(assets::ramp(side).light));
    }
    theme::icon(canvas, Icon::Star, layout::STEAL_KEY.marker, GOLD);
    canvas.text(&text::CHAIN_STEAL, layout::STEAL_KEY.label, CAPTION.color(CLOUD));
    canvas.text(&text::CHART_AXIS, layout::AXIS_LABEL, CAPTION.right());
}

/// Round for the player and square for the Moon, like their frames.
fn draw_marker(canvas: &mut Canvas, side: Side, center: Point) {
    let color = assets::ramp(side).light;
    match side {
        Side::Player => canvas.disc(center, layout::MARKER_SIZE / 2, color),
        Side::Moon => {
            let square = Rect::around(center, layout::MARKER_SIZE, layout::MARKER_SIZE);
            canvas.fill(square, color);
            canvas.fill(square.inset(1), NIGHT);
        }
    }
}

fn draw_figures(review: &Review, canvas: &mut Canvas) {
    let biggest_miss = review.miss.as_ref().map_or_else(
        || text::NO_MISS.into(),
        |miss| text::MissFigure { points: (miss.haul.points - miss.scored).to_string(), turn: miss.turn }.text(),
    );
    let figures = [
        (text::CHAIN_STEALS, format!("{} – {}", review.steals(Side::Player), review.steals(Side::Moon))),
        (text::BEST_MOVES, format!("{} – {}", review.best_move(Side::Player), review.best_move(Side::Moon))),
        (text::BIGGEST_MISS, biggest_miss),
    ];
    theme::panel(canvas, layout::FIGURES, SLATES);
    for ((caption, figure), place) in figures.iter().zip(layout::figures(figures.len())) {
        theme::stat(canvas, place, caption, figure, WHITE);
    }
}
