//! The later page: a chart of recent times.

use crate::{
    games::{Page, View, sudoku::layout::result as layout},
    raster::{Canvas, palette::*},
    rules::{Ending, Outcome, sudoku::Sudoku},
    text::sudoku as text,
    ui::{
        chart::Plot,
        format,
        theme::{self, BODY},
    },
};

const CHARTED_GAMES: usize = 19;
/// The height of the fastest win.
const FULL_SPEED: u64 = 1000;

pub fn of(view: &View<Sudoku>) -> Vec<Page<'static>> {
    let recent = view.tally.map_or(&[][..], |tally| &tally.recent);
    let charted = recent[recent.len().saturating_sub(CHARTED_GAMES)..].to_vec();
    Vec::from_iter(Page::comparing(text::PAGE_TIMES, charted, draw_times))
}

/// A bar's height is its speed, so that better is higher. A loss has none, and only room for its cross.
fn draw_times(recent: &[Outcome], canvas: &mut Canvas) {
    let wins = recent.iter().filter(|outcome| outcome.ending == Ending::Won);
    let fastest = wins.map(|outcome| outcome.ticks).min();
    canvas.text(&text::RESULT_CHART, layout::CHART_CAPTION, BODY);
    let plot =
        Plot::with_floor(canvas, layout::CHART, FULL_SPEED, &fastest.map(format::stopwatch).unwrap_or_default(), "");
    for (index, outcome) in recent.iter().enumerate() {
        if let Some(fastest) = fastest.filter(|_| outcome.ending == Ending::Won) {
            let speed = FULL_SPEED * u64::from(fastest.max(1)) / u64::from(outcome.ticks.max(1));
            plot.column(canvas, index, CHARTED_GAMES, speed, ORANGES);
        } else {
            let bar = plot.column(canvas, index, CHARTED_GAMES, FULL_SPEED / 12, SLATES);
            theme::icon(canvas, theme::Icon::Cross, layout::loss_mark(bar), RED);
        }
    }
}
