//! The page of the painting that the round has worked on.

use crate::{
    games::shades::{
        layout::paintings as layout,
        paintings::{MASTERPIECE, Work},
        view::paintings,
        wording,
    },
    raster::{Canvas, palette::*},
    rules::shades::STAGES,
    text::shades as text,
    ui::theme::{self, BODY, HEADING},
};

/// For a round that has `cleared` stages, which are among the `total`. A painting that it finished comes first.
pub fn draw(total: u32, cleared: usize, canvas: &mut Canvas) {
    let work = match cleared {
        STAGES => Work::whole(MASTERPIECE),
        _ => Work::finished_by(cleared as u32, total).unwrap_or(Work::on_easel(total, cleared)),
    };
    let news = match (work.index, work.is_finished()) {
        (MASTERPIECE, true) => text::NEWS_MASTERPIECE.into(),
        (MASTERPIECE, false) => text::NEWS_MASTERPIECE_FADES.into(),
        (_, true) => text::NEWS_RESTORED.into(),
        (_, false) => text::NewsStagesLeft { stages: work.painting().stages - work.done }.text(),
    };
    paintings::draw_framed(canvas, work, layout::ON_PAGE);
    canvas.label(&work.painting().name, layout::PAGE_NAME, HEADING.color(CRIMSON).plain());
    canvas.paragraph(&work.painting().note, layout::PAGE_NOTE, BODY.color(WALNUT));
    theme::meter(canvas, layout::PAGE_METER, work.fraction(), REDS);
    canvas.label(&wording::restoration(work), layout::PAGE_COUNT, BODY.color(COCOA));
    canvas.paragraph(&news, layout::PAGE_NEWS, BODY.color(COCOA));
}
