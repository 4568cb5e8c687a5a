//! Cards, edges and badges, which the stage, the help and the result share.

use crate::{
    games::moon::{
        assets::{self, CardLayer},
        layout::card as layout,
    },
    raster::{Canvas, Point, Rect, palette::*},
    rules::moon::{Card, Phase},
    ui::theme::HEADING,
};

/// The size of a card that is not swollen, in per cent.
pub const AT_REST: i32 = 100;

pub fn card(canvas: &mut Canvas, Card { phase, owner }: Card, center: Point, percent: i32) {
    canvas.sprite_centered(CardLayer::Frame(owner).sprite(percent), center);
    canvas.sprite_centered(CardLayer::Face(phase).sprite(percent), center);
}

pub fn unowned_card(canvas: &mut Canvas, phase: Phase, center: Point) {
    card(canvas, Card { phase, owner: None }, center, AT_REST);
}

pub fn card_back(canvas: &mut Canvas, center: Point) {
    canvas.sprite_centered(CardLayer::Back.sprite(AT_REST), center);
}

/// Goes under a card of the same size.
pub fn glow(canvas: &mut Canvas, center: Point, percent: i32, alpha: u8) {
    let glow = CardLayer::Glow.sprite(percent);
    canvas.sprite_faded(glow, Rect::around(center, glow.width(), glow.height()).origin(), alpha);
}

pub fn empty_star(canvas: &mut Canvas, center: Point) {
    canvas.sprite_centered(assets::EMPTY_STAR.whole(), center);
}

/// The line between two stars, without the parts that they cover.
pub fn edge(canvas: &mut Canvas, from: Point, to: Point) {
    let is_level = (to.x - from.x).abs() > (to.y - from.y).abs();
    let (dx, dy) = if is_level { (0, 1) } else { (1, 0) };
    let (start, end) = (layout::core(from), layout::core(to));
    for point in from.line_to(to).skip_while(|&point| start.contains(point)).take_while(|&point| !end.contains(point)) {
        canvas.plot(point.offset(-dx, -dy), MIST);
        canvas.plot(point, IRIS);
        canvas.plot(point.offset(dx, dy), VOID);
    }
}

pub fn lit_edge(canvas: &mut Canvas, from: Point, to: Point) {
    for (width, color) in [(4, ORANGE), (2, CREAM)] {
        for point in from.line_to(to).skip(layout::LIT_EDGE_START) {
            canvas.fill(Rect::around(point, width, width), color);
        }
    }
}

/// Points on a gold tag.
pub fn points_badge(canvas: &mut Canvas, center: Point, points: u32) {
    let figure = format!("+{points}");
    let tag = layout::badge(center, HEADING.width(&figure));
    canvas.fill_rounded(tag.inset(-1), VOID);
    canvas.fill_rounded(tag, GOLD);
    canvas.label(&figure, tag, HEADING.color(NIGHT).shadow(CREAM).centered());
}
