//! A card and the marks around it, each placed from the card's centre.

use crate::raster::{Point, Rect};

/// The side of a card at rest.
pub const SIZE: i32 = 36;
/// How many pixels of a lit edge are left out, under the card that it starts from.
pub const LIT_EDGE_START: usize = 12;
pub const LESSON_ARROW_HEIGHT: i32 = 8;
pub const OPEN_END_RADIUS: i32 = 11;
/// How far from its star the phase at an open end lies, so that several can share one.
const OPEN_END_SHIFT: i32 = 14;

pub const fn area(center: Point) -> Rect {
    Rect::around(center, SIZE, SIZE)
}

/// What a pointer must hit: a little more than the card, for fingers.
pub const fn target(center: Point) -> Rect {
    area(center).inset(-5)
}

/// The part that hides an edge, whether a card lies there or not.
pub const fn core(center: Point) -> Rect {
    area(center).inset(5)
}

/// The pixels of the line between two cards that neither hides.
pub fn between(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let hidden = core(from).w as usize / 2;
    let length = (to.x - from.x).abs().max((to.y - from.y).abs()) as usize + 1;
    from.line_to(to).take(length.saturating_sub(hidden)).skip(hidden)
}

/// The centre of the phase that would extend a chain from the card at `end` to `star`.
pub fn open_end(star: Point, end: Point) -> Point {
    star.line_to(end).nth(OPEN_END_SHIFT as usize).unwrap_or(star)
}

/// Goes round the star that is aimed at, and round each card that the move would take.
pub const fn outline(center: Point) -> Rect {
    area(center).inset(-3)
}

/// The dot that marks the card played last.
pub const fn latest_marker(center: Point) -> Point {
    center.offset(0, SIZE / 2)
}

pub const fn preview_badge(center: Point) -> Point {
    center.offset(0, -SIZE / 2 - 6)
}

pub const fn lesson_arrow_tip(center: Point) -> Point {
    center.offset(0, -SIZE / 2 - 8)
}

/// Where the card that it would become is shown.
pub const fn above(center: Point) -> Point {
    center.offset(0, -SIZE - 8)
}

/// Where the wildcard that is aimed at it is shown.
pub const fn corner(center: Point) -> Point {
    center.offset(-SIZE * 2 / 3, -SIZE * 2 / 3)
}

/// Where the points that a card scored start their flight.
pub const fn points_start(center: Point) -> Point {
    center.offset(0, -14)
}

/// The tag that holds a number of points.
pub const fn badge(center: Point, text_width: i32) -> Rect {
    Rect::around(center, text_width + 8, 15)
}
