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

pub fn of(view: &View<Sudoku>) -> Vec<Page<'static>> {
    let recent = view.tally.map_or(&[][..], |tally| &tally.recent);
    let charted = recent[recent.len().saturating_sub(CHARTED_GAMES)..].to_vec();
    Vec::from_iter(Page::comparing(text::PAGE_TIMES, charted, draw_times))
}

fn draw_times(recent: &[Outcome], canvas: &mut Canvas) {
    let longest = recent.iter().map(|outcome| outcome.ticks).max().unwrap_or(0);
    canvas.text(&text::RESULT_CHART, layout::CHART_CAPTION, BODY);
    let plot = Plot::new(canvas, layout::CHART, longest.into(), &format::clock(longest));
    for (index, outcome) in recent.iter().enumerate() {
        let is_lost = outcome.ending == Ending::Lost;
        let bar =
            plot.column(canvas, index, CHARTED_GAMES, outcome.ticks.into(), if is_lost { SLATES } else { ORANGES });
        if is_lost {
            theme::icon(canvas, theme::Icon::Cross, layout::loss_mark(bar), RED);
        }
    }
}
