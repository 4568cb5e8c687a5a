//! A wildcard's picture with its price, and the panel that explains it.

use crate::{
    games::moon::{assets, layout::wildcards as layout, wording},
    raster::{Canvas, Rect, palette::*},
    rules::moon::Wildcard,
    text::moon as text,
    ui::theme::{self, BODY, HEADING},
};

pub fn draw(canvas: &mut Canvas, wildcard: Wildcard, place: Rect) {
    canvas.sprite(assets::wildcard(Some(wildcard)), place.origin());
    if wildcard.price() > 0 {
        let tag = layout::price_tag(place);
        canvas.fill_rounded(tag.inset(-1), VOID);
        canvas.fill_rounded(tag, WINE);
        canvas.label(&format!("−{}", wildcard.price()), tag, BODY.color(WHITE).centered());
    }
}

/// With its whole rule.
pub fn explain(canvas: &mut Canvas, wildcard: Wildcard, panel: Rect) {
    draw_panel(canvas, wildcard, &wording::wildcard(wildcard).title, &wording::wildcard_rule(wildcard), panel);
}

/// As a prize, with its power in one line.
pub fn announce(canvas: &mut Canvas, wildcard: Wildcard, panel: Rect) {
    let caption = wording::wildcard(wildcard);
    draw_panel(canvas, wildcard, &text::NewWildcard { wildcard: caption.title }.text(), &caption.detail, panel);
}

fn draw_panel(canvas: &mut Canvas, wildcard: Wildcard, heading: &str, words: &str, panel: Rect) {
    let place = layout::explanation(panel);
    theme::panel(canvas, panel, GOLDS);
    canvas.sprite(assets::wildcard(Some(wildcard)), place.picture.origin());
    canvas.label(heading, place.heading, HEADING.color(GOLD));
    canvas.label(&text::Price { points: wildcard.price() }.text(), place.heading, BODY.color(BLUSH).right());
    canvas.paragraph(words, place.rule, BODY.color(WHITE));
}
