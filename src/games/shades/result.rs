//! The result: the last two colours, the figures, and the time that each stage took.

use super::{
    board,
    placards::{difference, vision},
};
use crate::{
    games::{Mode, RESULT_PAGE},
    raster::{Canvas, Point, Rect, palette::*},
    rules::{
        Rules, TICKS_PER_SECOND,
        shades::{STAGE_TICKS, STAGES, Shades, Variant, Vision},
    },
    ui::{
        chart::Plot,
        format,
        theme::{self, CAPTION},
    },
};

const PAIR: Rect = Rect::new(0, 12, 190, 60);
const FIGURES: Rect = Rect::new(202, 0, 298, 84);
const CHART: Rect = Rect::new(0, 104, RESULT_PAGE.w, 85);
/// The chart has room for at least this many stages.
const FEWEST_COLUMNS: usize = 18;

pub fn verdict(rules: &Shades) -> &'static str {
    match rules.variant() {
        _ if rules.stages_cleared() == STAGES => "Perfect eye!",
        Variant::Classic => "Time's up",
        Variant::Zen => "Out of lives",
    }
}

pub fn share_text(rules: &Shades, mode: &Mode, seed: u64) -> String {
    let vision = if rules.vision() == Vision::Typical { String::new() } else { format!(", {}", rules.vision().name()) };
    let finest =
        rules.last_found().map(|stage| format!(", down to ΔE {}", difference(rules, stage))).unwrap_or_default();
    let (cleared, points) = (rules.stages_cleared(), format::count_todo(rules.score(), "point"));
    format!("Odd Shade {} {seed}{vision}\n{cleared}/{STAGES} stages, {points}{finest}", mode.title)
}

pub fn draw(rules: &Shades, canvas: &mut Canvas) {
    draw_pair(rules, canvas);
    draw_figures(rules, canvas);
    draw_chart(rules, canvas);
}

fn draw_pair(rules: &Shades, canvas: &mut Canvas) {
    let (stage, style) = (rules.stage(), CAPTION.color(CLOUD).centered());
    let title = format!("Stage {}: a difference of {}", rules.stage_number(), difference(rules, stage));
    canvas.text(&title, Point::new(PAIR.center().x, 1), style);
    board::pair(canvas, PAIR, stage);
    for (quarters, name, shade) in [(1, "Others", stage.base), (3, "Odd", stage.odd)] {
        let at = Point::new(PAIR.x + PAIR.w * quarters / 4, PAIR.bottom() + 4);
        canvas.text(&format!("{name} {shade}"), at, CAPTION.centered());
    }
}

fn draw_figures(rules: &Shades, canvas: &mut Canvas) {
    let finest = rules.last_found().map_or("None".into(), |stage| difference(rules, stage));
    let figures = [
        ("Stage", format!("{} of {STAGES}", rules.stage_number()), WHITE),
        ("Score", format::thousands(rules.score()), GOLD),
        ("Finest difference", finest, BLUSH),
        ("Time", format::clock(rules.outcome().map_or(0, |outcome| outcome.ticks)), CLOUD),
        ("Misses", rules.misses().to_string(), CLOUD),
        ("Colour vision", vision(rules), CLOUD),
    ];
    theme::well(canvas, FIGURES);
    let inside = FIGURES.inset(5);
    let cell = Rect { w: inside.w / 3, h: inside.h / 2, ..inside };
    for (index, (caption, figure, color)) in (0..).zip(figures) {
        theme::stat(canvas, cell.offset(index % 3 * cell.w, index / 3 * cell.h), caption, &figure, color);
    }
}

fn draw_chart(rules: &Shades, canvas: &mut Canvas) {
    canvas.text("Time taken by stage", CHART.origin().offset(2, -11), CAPTION.color(CLOUD));
    if rules.misses() > 0 {
        canvas.text("× marks a miss", Point::new(CHART.right() - 2, CHART.y - 11), CAPTION.right());
    }
    let longest = rules.efforts().map(|effort| effort.ticks).fold(STAGE_TICKS, u32::max);
    let seconds = u64::from(longest.div_ceil(TICKS_PER_SECOND));
    let plot = Plot::new(canvas, CHART, seconds * u64::from(TICKS_PER_SECOND), &format!("{seconds} s"));
    let columns = rules.stage_number().max(FEWEST_COLUMNS);
    for (number, effort) in (1..).zip(rules.efforts()) {
        let ramp = if number > rules.stages_cleared() { REDS } else { GOLDS };
        let column = plot.column(canvas, number - 1, columns, effort.ticks.into(), ramp);
        if effort.misses > 0 {
            canvas.text(
                "×",
                Point::new(column.center().x, (column.y - 8).max(CHART.y + 1)),
                CAPTION.color(BLUSH).centered(),
            );
        }
        if columns == FEWEST_COLUMNS || number == 1 || number.is_multiple_of(5) {
            canvas.text(&number.to_string(), Point::new(column.center().x, CHART.bottom() + 3), CAPTION.centered());
        }
    }
}
