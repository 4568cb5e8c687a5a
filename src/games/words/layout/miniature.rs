//! The small screen of the lobby's cabinet. Each `length` is that of the answer.

use super::tiles::TINY_PITCH;
use crate::{
    games::MINIATURE,
    raster::{Point, Rect},
};

/// A winning row jumps this many times less high than on the full board.
pub const HOP_DIVISOR: i32 = 4;

/// The dark ground behind the tiles.
pub fn board(length: usize) -> Rect {
    Rect { x: left(length) - 2, w: pitch(length) * length as i32 + 3, ..MINIATURE }
}

/// The board with a rail on each side.
pub fn frame(length: usize) -> Rect {
    let board = board(length);
    Rect { x: board.x - 3, w: board.w + 6, ..board }
}

/// The top left of a tile.
pub fn tile(length: usize, row: usize, place: usize) -> Point {
    Point::new(left(length) + place as i32 * pitch(length), row as i32 * TINY_PITCH)
}

fn left(length: usize) -> i32 {
    (MINIATURE.w - pitch(length) * length as i32) / 2
}

/// The tiles of the longest words close up to fit.
fn pitch(length: usize) -> i32 {
    TINY_PITCH.min(MINIATURE.w / length as i32)
}
