//! The result: what the console says of a round, and the page of colours, figures and times.

use super::{
    layout::result::{self as layout, FEWEST_COLUMNS},
    view::tiles,
    wording,
};
use crate::{
    games::{Deal, Summary},
    raster::{Canvas, palette::*},
    rules::{
        Rules, TICKS_PER_SECOND,
        shades::{STAGE_TICKS, STAGES, Shades},
    },
    text::shades as text,
    ui::{
        chart::Plot,
        format,
        theme::{self, CAPTION},
    },
};

/// Each bar of the statistics' histogram stands for this many stages.
const STAGES_A_BAR: u32 = 10;

pub fn summary(rules: &Shades, deal: &Deal) -> Summary {
    Summary {
        share_text: Some(format!("{}\n{}", shared_heading(rules, deal), shared_figures(rules))),
        bucket: Some(rules.stages_cleared() as u32 / STAGES_A_BAR * STAGES_A_BAR),
        ..Summary::new(wording::verdict(rules))
    }
}

/// All that someone needs to be dealt the same round.
fn shared_heading(rules: &Shades, deal: &Deal) -> String {
    // The seed goes as text, since a number would have its thousands marked.
    let (mode, seed) = (deal.mode.title, deal.seed.to_string());
    match wording::shared_vision(rules) {
        Some(vision) => text::ShareHeadingWithVision { mode, seed, vision }.text(),
        None => text::ShareHeading { mode, seed }.text(),
    }
}

fn shared_figures(rules: &Shades) -> String {
    let (cleared, stages, points) = (rules.stages_cleared(), STAGES, rules.score());
    match finest_difference(rules) {
        Some(difference) => text::ShareFigures { cleared, stages, points, difference }.text(),
        None => text::ShareFiguresNoneFound { cleared, stages, points }.text(),
    }
}

fn finest_difference(rules: &Shades) -> Option<String> {
    rules.last_found().map(|stage| wording::difference(rules, stage))
}

pub fn draw(rules: &Shades, canvas: &mut Canvas) {
    draw_last_stage(rules, canvas);
    draw_figures(rules, canvas);
    draw_chart(rules, canvas);
}

fn draw_last_stage(rules: &Shades, canvas: &mut Canvas) {
    let stage = rules.stage();
    let title = text::ResultLastStage { stage: rules.stage_number(), difference: wording::difference(rules, stage) };
    canvas.text(&title.text(), layout::SWATCH_TITLE, CAPTION.color(CLOUD).centered());
    tiles::draw_swatch(canvas, layout::SWATCH, stage);
    let base = text::ResultBaseColour { colour: stage.base.to_string() };
    canvas.text(&base.text(), layout::BASE_COLOUR_NAME, CAPTION.centered());
    let odd = text::ResultOddColour { colour: stage.odd.to_string() };
    canvas.text(&odd.text(), layout::ODD_COLOUR_NAME, CAPTION.centered());
}

fn draw_figures(rules: &Shades, canvas: &mut Canvas) {
    let figures = [
        (text::RESULT_STAGE, text::ResultStageReached { stage: rules.stage_number(), stages: STAGES }.text(), WHITE),
        (text::RESULT_SCORE, format::thousands(rules.score()), GOLD),
        (text::RESULT_FINEST, finest_difference(rules).unwrap_or_else(|| text::RESULT_NONE_FOUND.into()), BLUSH),
        (text::RESULT_TIME, format::clock(rules.outcome().map_or(0, |outcome| outcome.ticks)), CLOUD),
        (text::RESULT_MISSES, rules.misses().to_string(), CLOUD),
        (text::RESULT_VISION, wording::vision(rules), CLOUD),
    ];
    theme::well(canvas, layout::FIGURES);
    for (index, (caption, figure, color)) in (0..).zip(figures) {
        theme::stat(canvas, layout::figure(index), &caption, &figure, color);
    }
}

/// A column for the time that each stage took.
fn draw_chart(rules: &Shades, canvas: &mut Canvas) {
    canvas.text(&text::CHART_TITLE, layout::CHART_TITLE, CAPTION.color(CLOUD));
    if rules.misses() > 0 {
        canvas.text(&text::CHART_LEGEND, layout::CHART_LEGEND, CAPTION.right());
    }
    let longest = rules.efforts().map(|effort| effort.ticks).fold(STAGE_TICKS, u32::max);
    let seconds = u64::from(longest.div_ceil(TICKS_PER_SECOND));
    let top_label = text::ChartSeconds { seconds: seconds.to_string() }.text();
    let plot = Plot::new(canvas, layout::CHART, seconds * u64::from(TICKS_PER_SECOND), &top_label);
    let columns = rules.stage_number().max(FEWEST_COLUMNS);
    for (number, effort) in (1..).zip(rules.efforts()) {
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
