//! The later pages: a sprint's splits, and the chart of pace.

use crate::{
    games::{
        Page, View,
        blocks::{
            info::settings::shows_readouts, layout::result as layout, memory::Memory, view::panels::TEAMS, wording,
        },
    },
    raster::{Canvas, palette::*},
    rules::blocks::{Blocks, terms::LINES_A_LEVEL},
    text::blocks as text,
    ui::{
        chart::{Plot, Series},
        format, name,
        theme::{self, BODY, FIGURE, LABEL},
    },
};

pub fn of<'a>(view: &'a View<Blocks, Memory>) -> Vec<Page<'a>> {
    let game = view.rules;
    let is_wanted = shows_readouts(game.terms().goal, view.mode, view.settings);
    let pace = if is_wanted { game.players()[0].figures.pace(game.ticks()) } else { Vec::new() };
    let pages = [
        Page::comparing(text::PAGE_SPLITS, game.splits().to_vec(), |splits, canvas| draw_splits(splits, view, canvas)),
        Page::comparing(text::PAGE_PACE, pace, |_, canvas| draw_pace(view, canvas)),
    ];
    pages.into_iter().flatten().collect()
}

fn draw_pace(view: &View<Blocks, Memory>, canvas: &mut Canvas) {
    let game = view.rules;
    canvas.label(&text::FIGURE_SPEED, layout::CHART_TITLE, BODY);
    canvas.label(&format::clock(game.ticks()), layout::CHART_CLOCK, LABEL.right());
    let paces: Vec<_> = game.players().iter().map(|player| player.figures.pace(game.ticks())).collect();
    // A pace is in hundredths, and the chart ends at a whole number.
    let top = paces.iter().flatten().copied().fold(100, u64::max).div_ceil(100);
    let plot = Plot::new(canvas, layout::CHART, 100 * top, &top.to_string());
    for (seat, values) in paces.iter().enumerate().rev() {
        plot.line(canvas, &Series { values, ramp: TEAMS[seat] });
        if game.terms().goal.is_match() {
            name::draw(
                canvas,
                wording::player_name(view, seat),
                layout::LEGEND[seat],
                BODY.color(TEAMS[seat].base).right(),
            );
        }
    }
}

/// A row for each ten lines, with a bar as long as they took.
fn draw_splits(splits: &[u32], view: &View<Blocks, Memory>, canvas: &mut Canvas) {
    let took = |index: usize| splits[index].saturating_sub(index.checked_sub(1).map_or(0, |before| splits[before]));
    let longest = (0..splits.len()).map(took).fold(1, u32::max);
    for (index, &ticks) in splits.iter().enumerate() {
        let row = layout::split_row(index, splits.len());
        theme::well(canvas, row.area);
        canvas.label(&text::SplitLines { lines: (index as u32 + 1) * LINES_A_LEVEL }.text(), row.lines, BODY);
        canvas.label(&format::stopwatch(ticks), row.time, FIGURE.right());
        theme::meter(canvas, row.bar, took(index) as f32 / longest as f32, CYANS);
        if let Some((difference, color)) = wording::split_against_best(view, index) {
            canvas.label(&difference, row.against_best, FIGURE.color(color).right());
        }
    }
    let explanation =
        if view.memory.best_split(0).is_some() { text::SPLITS_AGAINST_BEST } else { text::SPLITS_EXPLAINED };
    canvas.label(&explanation, layout::SPLITS_EXPLAINED, LABEL.centered());
}
