//! The picture of a review: two wells, with the pieces that were in sight between them.

use super::grid::{TileSize, field};
use crate::{
    games::review::REVIEW_PICTURE,
    raster::{Point, Rect},
    rules::blocks::VISIBLE_ROWS,
};

const WALL: i32 = 6;
const FIELD: Rect = field(Point::new(WALL, REVIEW_PICTURE.h - WALL), VISIBLE_ROWS as i32, TileSize::Large);
/// What was played, and what was better.
pub const FIELDS: [Rect; 2] = [FIELD, FIELD.offset(REVIEW_PICTURE.w - FIELD.w - 2 * WALL, 0)];

pub const IN_HAND: Rect = Rect::new(165, FIELD.y, 50, 48);
pub const HOLD: Rect = IN_HAND.offset(0, 52);
pub const NEXT: Rect = Rect { h: 156, ..HOLD.offset(0, 52) };
const NEXT_PITCH: i32 = 27;

pub fn well(field: Rect) -> Rect {
    Rect::new(field.x - WALL, field.y, field.w + 2 * WALL, field.h + WALL)
}

pub fn caption(field: Rect) -> Rect {
    Rect { y: 0, h: 22, ..well(field) }
}

/// The field and the row above it, where a piece may lock.
pub fn in_view(field: Rect) -> Rect {
    Rect { y: 0, h: field.bottom(), ..field }
}

/// The middle of a panel's piece.
pub fn piece(panel: Rect, index: i32) -> Point {
    Point::new(panel.center().x, panel.y + 30 + index * NEXT_PITCH)
}
