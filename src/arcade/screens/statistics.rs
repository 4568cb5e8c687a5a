//! Everything played so far, in figures and charts.

use super::{BACK_HINT, Go, Screen, dialog, is_back};
use crate::{
    arcade::{catalogue::GameRef, machine::Machine},
    games::{Info, Tally},
    input::{Signal, menu},
    raster::{Canvas, Rect, palette::*},
    rules::{Ending, Outcome},
    ui::{
        Choice, Hint, List, Row,
        chart::{self, Bar, Plot},
        format, row_of,
        theme::{self, BODY, CAPTION, Icon},
    },
};

const WINDOW: Rect = Rect::new(60, 30, 520, 296);
const ROWS: Rect = Rect::new(190, WINDOW.y + 22, 260, List::height_of(2));
const FIGURES: Rect = Rect::new(WINDOW.x + 16, ROWS.bottom() + 8, WINDOW.w - 32, 42);
const RECENT: Rect = Rect::new(FIGURES.x, FIGURES.bottom() + 22, 290, 144);
const SPREAD: Rect = Rect::new(RECENT.right() + 10, RECENT.y, FIGURES.w - RECENT.w - 10, RECENT.h);

pub struct Statistics {
    games: Vec<GameRef>,
    game: usize,
    group: usize,
    list: List,
}

impl Statistics {
    pub fn new(games: Vec<GameRef>) -> Self {
        Self { games, game: 0, group: 0, list: List::new(ROWS) }
    }

    fn tally<'a>(&self, machine: &'a Machine) -> Option<(&'a String, &'a Tally)> {
        machine.library.records(self.games[self.game].info()).tallies.iter().nth(self.group)
    }

    fn rows(&self, machine: &Machine) -> Vec<Row> {
        let group = self.tally(machine).map_or("None yet".into(), |(name, _)| BODY.shorten(name, 86));
        vec![Row::adjustable("Game", self.games[self.game].info().title), Row::adjustable("Kind", group)]
    }
}

impl Screen for Statistics {
    fn name(&self) -> &'static str {
        "statistics"
    }

    fn handle(&mut self, signal: &Signal, machine: &mut Machine) -> Go {
        if is_back(signal, machine) {
            return Go::Close;
        }
        let groups = machine.library.records(self.games[self.game].info()).tallies.len();
        match self.list.handle(signal, &self.rows(machine), &mut machine.feedback) {
            Some(Choice::Adjusted(0, step)) => {
                (self.game, self.group) = (dialog::cycle(self.game, step, self.games.len()), 0)
            }
            Some(Choice::Adjusted(_, step)) => self.group = dialog::cycle(self.group, step, groups),
            _ => {}
        }
        Go::Stay
    }

    fn draw(&self, machine: &Machine, canvas: &mut Canvas) {
        let info = self.games[self.game].info();
        theme::titled_dialog(canvas, WINDOW, "Statistics", info.accent);
        self.list.draw(canvas, &self.rows(machine), info.accent);
        let Some((_, tally)) = self.tally(machine) else {
            let empty = Rect { h: RECENT.bottom() - FIGURES.y, ..FIGURES };
            theme::well(canvas, empty);
            canvas.sprite_centered(info.logo.whole(), empty.center().offset(0, -22));
            return canvas.label("Finish a game, and its figures will be here.", empty.offset(0, 44), BODY.centered());
        };
        draw_figures(canvas, info, tally);
        draw_recent(canvas, info, &tally.recent);
        draw_spread(canvas, info, tally, machine);
    }

    fn hints(&self, _: &Machine) -> Vec<Hint> {
        vec![Hint::new(&[menu::UP, menu::DOWN], "Move"), Hint::new(&[menu::LEFT, menu::RIGHT], "Change"), BACK_HINT]
    }
}

fn draw_figures(canvas: &mut Canvas, info: &Info, tally: &Tally) {
    let figures = [
        ("PLAYED", format::thousands(tally.played.into())),
        ("WON", format!("{}%", tally.win_percent())),
        ("STREAK / BEST", format!("{} / {}", tally.streak, tally.best_streak)),
        ("BEST SCORE", format::thousands(tally.best_score)),
        ("FASTEST WIN", tally.best_ticks.map_or("-".into(), format::clock)),
    ];
    for (place, (caption, figure)) in row_of(figures.len(), FIGURES, FIGURES.w, 5).into_iter().zip(figures) {
        theme::panel(canvas, place, SLATES);
        theme::stat(canvas, place, caption, &theme::FIGURE.shorten(&figure, place.w - 6), info.accent.light);
    }
}

/// Points where the game has them, and otherwise times.
fn draw_recent(canvas: &mut Canvas, info: &Info, recent: &[Outcome]) {
    let by_points = recent.iter().any(|outcome| outcome.score > 0);
    let value = |outcome: &Outcome| if by_points { outcome.score } else { outcome.ticks.into() };
    let top = recent.iter().map(value).max().unwrap_or(0);
    let caption = format!(
        "{} OF THE LAST {}",
        if by_points { "POINTS" } else { "TIMES" },
        format::count(recent.len() as u64, "game").to_uppercase()
    );
    canvas.text(&caption, RECENT.origin().offset(2, -12), CAPTION);
    let plot =
        Plot::new(canvas, RECENT, top, &if by_points { format::thousands(top) } else { format::clock(top as u32) });
    let some_won = recent.iter().any(|outcome| outcome.ending == Ending::Won);
    for (index, outcome) in recent.iter().enumerate() {
        let won = outcome.ending == Ending::Won;
        let column = plot.column(
            canvas,
            index,
            recent.len(),
            value(outcome),
            if won || !some_won { info.accent } else { SLATES },
        );
        if won {
            canvas.disc(column.origin().offset(column.w / 2, -4), 1, WHITE);
        }
    }
    if some_won {
        canvas.text("• WON", RECENT.origin().offset(RECENT.w - 2, -12), CAPTION.color(CLOUD).right());
    }
}

/// The game's own histogram, or else how its games are spread over its kinds.
fn draw_spread(canvas: &mut Canvas, info: &Info, tally: &Tally, machine: &Machine) {
    let bar =
        |label: String, count: u32| Bar { label: CAPTION.shorten(&label, 70), value: count.into(), ramp: info.accent };
    let (caption, bars): (_, Vec<Bar>) = match info.histogram.filter(|_| !tally.histogram.is_empty()) {
        Some(caption) => {
            (caption, tally.histogram.iter().map(|(bucket, &count)| bar(bucket.to_string(), count)).collect())
        }
        None => (
            "Games by kind",
            machine.library.records(info).tallies.iter().map(|(name, tally)| bar(name.clone(), tally.played)).collect(),
        ),
    };
    canvas.text(&caption.to_uppercase(), SPREAD.origin().offset(2, -12), CAPTION);
    theme::panel(canvas, SPREAD, SLATES);
    chart::bars(canvas, Rect { h: SPREAD.h - 32, ..SPREAD.inset(9) }, &bars[..bars.len().min(11)]);
    let footer = Rect::new(SPREAD.x + 24, SPREAD.bottom() - 21, SPREAD.w - 30, 13);
    theme::icon(canvas, Icon::Clock, footer.origin().offset(-9, 6), MIST);
    canvas.label(
        &format!("{} played", format::clock(tally.total_ticks.try_into().unwrap_or(u32::MAX))),
        footer,
        CAPTION.color(CLOUD),
    );
}
