//! The later pages: the painting, the title, the last two colours, and the time that each stage took.

use super::{painting, strokes, title};
use crate::{
    games::{
        Inks, Page, page_board as board,
        shades::{assets::LATER_PAGE, layout::result as layout, view::tiles, wording},
    },
    raster::{Canvas, palette::*},
    rules::shades::{Effort, Shades, Stage},
    text::shades as text,
    ui::theme::{BODY, HEADING},
};

/// `total` is the stages cleared in all games, with this one's.
pub fn of(rules: &Shades, total: u32) -> Vec<Page<'_>> {
    let cleared = Some(rules.stages_cleared()).filter(|&cleared| cleared > 0);
    let pages = [
        Page::of(text::PAGE_PAINTING, cleared, move |cleared, canvas| painting::draw(total, cleared, canvas)),
        Page::of(text::PAGE_TITLE, cleared.and(Some(rules)), title::draw),
        Page::of(text::PAGE_COLOURS, Some(rules.stage()), |stage, canvas| draw_colours(stage, rules, canvas)),
        Page::comparing(text::PAGE_TIMES, rules.efforts().collect(), |efforts, canvas| {
            draw_times(efforts, rules, canvas)
        }),
    ];
    pages.into_iter().flatten().map(|page| page.on(&LATER_PAGE)).collect()
}

fn draw_colours(stage: &Stage, rules: &Shades, canvas: &mut Canvas) {
    let title = text::ResultLastStage { stage: rules.stage_number(), closeness: wording::closeness(rules, stage) };
    let foot = text::ResultDifference { difference: wording::difference(rules, stage) };
    board::caption(canvas, Inks::ON_PAPER, &title.text(), &foot.text());
    tiles::draw_swatch(canvas, layout::SWATCH, stage);
    let base = text::ResultBaseColour { colour: stage.base.to_string() };
    canvas.text(&base.text(), layout::BASE_COLOUR_NAME, BODY.color(WALNUT).centered());
    let odd = text::ResultOddColour { colour: stage.odd.to_string() };
    canvas.text(&odd.text(), layout::ODD_COLOUR_NAME, BODY.color(WALNUT).centered());
}

/// A stroke for each stage, in that stage's paint.
fn draw_times(efforts: &[Effort], rules: &Shades, canvas: &mut Canvas) {
    let is_marked = |index: usize| efforts[index].misses > 0 || index >= rules.stages_cleared();
    let foot =
        if (0..efforts.len()).any(is_marked) { text::CHART_EXPLAINED_WITH_MISSES } else { text::CHART_EXPLAINED };
    board::caption(canvas, Inks::ON_PAPER, &text::CHART_TITLE, &foot);
    let times = efforts.iter().zip(rules.stages()).map(|(effort, stage)| (effort.ticks, tiles::paint(stage.base)));
    for (index, stroke) in strokes::draw(canvas, &Vec::from_iter(times)).into_iter().enumerate() {
        if is_marked(index) {
            canvas.text("×", layout::miss_mark(stroke), HEADING.color(CRIMSON).plain().centered());
        }
    }
}
