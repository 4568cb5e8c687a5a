//! The later pages: the last two colours, and the time that each stage took.

use crate::{
    games::{
        Page,
        shades::{
            layout::result::{self as layout, FEWEST_COLUMNS},
            view::tiles,
            wording,
        },
    },
    raster::{Canvas, palette::*},
    rules::{
        TICKS_PER_SECOND,
        shades::{Effort, STAGE_TICKS, Shades, Stage},
    },
    text::shades as text,
    ui::{
        chart::Plot,
        theme::{BODY, CAPTION, LABEL},
    },
};

pub fn of(rules: &Shades) -> Vec<Page<'_>> {
    let pages = [
        Page::of(text::PAGE_COLOURS, Some(rules.stage()), |stage, canvas| draw_colours(stage, rules, canvas)),
        Page::comparing(text::PAGE_TIMES, rules.efforts().collect(), |efforts, canvas| {
            draw_times(efforts, rules, canvas)
        }),
    ];
    pages.into_iter().flatten().collect()
}

fn draw_colours(stage: &Stage, rules: &Shades, canvas: &mut Canvas) {
    let title = text::ResultLastStage { stage: rules.stage_number(), difference: wording::difference(rules, stage) };
    canvas.text(&title.text(), layout::SWATCH_TITLE, BODY.color(WHITE).centered());
    tiles::draw_swatch(canvas, layout::SWATCH, stage);
    let base = text::ResultBaseColour { colour: stage.base.to_string() };
    canvas.text(&base.text(), layout::BASE_COLOUR_NAME, BODY.centered());
    let odd = text::ResultOddColour { colour: stage.odd.to_string() };
    canvas.text(&odd.text(), layout::ODD_COLOUR_NAME, BODY.centered());
}

/// A column for each stage.
fn draw_times(efforts: &[Effort], rules: &Shades, canvas: &mut Canvas) {
    canvas.text(&text::CHART_TITLE, layout::CHART_TITLE, BODY);
    if rules.misses() > 0 {
        canvas.text(&text::CHART_LEGEND, layout::CHART_LEGEND, LABEL.right());
    }
    let longest = efforts.iter().map(|effort| effort.ticks).fold(STAGE_TICKS, u32::max);
    let seconds = u64::from(longest.div_ceil(TICKS_PER_SECOND));
    let top_label = text::ChartSeconds { seconds: seconds.to_string() }.text();
    let plot = Plot::new(canvas, layout::CHART, seconds * u64::from(TICKS_PER_SECOND), &top_label);
    let columns = efforts.len().max(FEWEST_COLUMNS);
    for (number, effort) in (1..).zip(efforts) {
        let ramp = if number > rules.stages_cleared() { REDS } else { GOLDS };
        let column = plot.column(canvas, number - 1, columns, effort.ticks.into(), ramp);
        if effort.misses > 0 {
            canvas.text("×", layout::miss_mark(column), CAPTION.color(BLUSH).centered());
        }
        if columns == FEWEST_COLUMNS || number == 1 || number.is_multiple_of(5) {
            canvas.text(&number.to_string(), layout::column_number(column), CAPTION.centered());
        }
    }
}
