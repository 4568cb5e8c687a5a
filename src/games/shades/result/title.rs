//! The page that says what the round's figures mean: the title earned, and the way to the next.

use crate::{
    games::{
        Inks, page_board as board,
        shades::{
            layout::result as layout,
            titles::{self, TITLES},
            view::tiles,
        },
    },
    raster::{Canvas, palette::*},
    rules::{Rules, shades::Shades},
    text::shades as text,
    ui::theme::{self, BODY, HEADING, Icon, TITLE},
};

pub fn draw(rules: &Shades, canvas: &mut Canvas) {
    let cleared = rules.stages_cleared();
    let (earned, next) = (titles::earned_by(cleared), titles::next_after(cleared));
    let foot = next.map_or(text::NO_HIGHER_TITLE.into(), |next| {
        text::NextTitle { more: next.stages - cleared, title: next.name }.text()
    });
    board::caption(canvas, Inks::ON_PAPER, &text::TitleEarned { stages: cleared }.text(), &foot);
    canvas.label(&earned.name, layout::TITLE_NAME, TITLE.color(CRIMSON).shadow(TAN));
    canvas.paragraph(&earned.meaning, layout::TITLE_MEANING, BODY.color(COCOA).centered());
    if let Some(stage) = rules.last_found() {
        tiles::draw_swatch(canvas, layout::FINEST_SWATCH, stage);
        let points = text::PointsExplained { last: rules.last_points(), points: rules.score() };
        canvas.paragraph(&points.text(), layout::POINTS_MEANING, BODY.color(WALNUT).centered());
    }
    for (index, title) in TITLES.iter().enumerate() {
        let (rung, is_held) = (layout::rung(index), title.stages == earned.stages);
        if is_held {
            canvas.fill_rounded(rung, WINE);
        }
        let is_reached = title.stages <= cleared;
        let ink = if is_held { HEADING.color(CREAM).plain() } else { BODY.color(COCOA) };
        let (icon, color) =
            if is_reached { (Icon::Check, if is_held { GOLD } else { FERN }) } else { (Icon::Lock, TAN) };
        theme::icon(canvas, icon, layout::rung_icon(rung), color);
        canvas.label(&title.name, layout::rung_text(rung), ink);
        canvas.label(&title.stages.to_string(), layout::rung_text(rung), ink.right());
    }
}
