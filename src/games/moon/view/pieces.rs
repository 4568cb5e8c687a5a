//! Cards, edges and badges, which the stage, the help and the result share.

use crate::{
    games::moon::{
        assets::{self, CardLayer},
        layout::card as layout,
    },
    raster::{Canvas, Point, Rect, TextStyle, palette::*},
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

/// One that was there before the game, and that nobody has taken.
pub fn laid_card(canvas: &mut Canvas, phase: Phase, center: Point) {
    [CardLayer::Laid, CardLayer::Face(phase)]
        .into_iter()
        .for_each(|layer| canvas.sprite_centered(layer.sprite(AT_REST), center));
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
    let (dx, dy) = sideways(from, to);
    for point in layout::between(from, to) {
        canvas.plot(point.offset(-dx, -dy), MIST);
        canvas.plot(point, IRIS);
        canvas.plot(point.offset(dx, dy), VOID);
    }
}

pub fn lit_edge(canvas: &mut Canvas, from: Point, to: Point) {
    let (dx, dy) = sideways(from, to);
    for point in from.line_to(to).skip(layout::LIT_EDGE_START) {
        for (aside, color) in (-3..).zip([RUST, ORANGE, CREAM, CREAM, ORANGE, RUST]) {
            canvas.plot(point.offset(dx * aside, dy * aside), color);
        }
    }
}

/// A step across the line between two points.
pub fn sideways(from: Point, to: Point) -> (i32, i32) {
    if (to.x - from.x).abs() > (to.y - from.y).abs() { (0, 1) } else { (1, 0) }
}

/// A gold arrowhead that points down at `tip`.
pub fn arrow(canvas: &mut Canvas, tip: Point) {
    let row = |above_tip: i32| Rect::new(tip.x - above_tip, tip.y - above_tip, 2 * above_tip + 1, 1);
    for (margin, color) in [(1, VOID), (0, GOLD)] {
        (0..layout::LESSON_ARROW_HEIGHT).for_each(|above_tip| canvas.fill(row(above_tip).inset(-margin), color));
    }
    canvas.fill(row(layout::LESSON_ARROW_HEIGHT - 1), CREAM);
}

/// A paragraph halfway down `area`.
pub fn centred_lines(canvas: &mut Canvas, text: &str, area: Rect, style: TextStyle) {
    let lines = style.wrap(text, area.w);
    let top = area.center().y - lines.len() as i32 * style.line_height() / 2;
    for (row, line) in (0..).zip(lines) {
        canvas.label(line, Rect { y: top + row * style.line_height(), h: style.line_height(), ..area }, style);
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
