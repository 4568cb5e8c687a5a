//! The board, and what appears over and under it. Each `length` is that of the answer.

use super::tiles::{TILE, TILE_PITCH, span};
use crate::{
    raster::{Point, Rect, WIDTH},
    rules::words::TRIES,
};

pub const MIDDLE: i32 = WIDTH / 2;
const BOARD_TOP: i32 = 13;
/// The width of the iron frame round a block of tiles.
pub const FRAME_WIDTH: i32 = 10;

/// A replay's inputs.
pub const INPUTS: Rect = Rect::new(6, 247, 128, 91);

/// How far a tile swells on each side as it is typed.
pub const SWELL: i32 = 3;
/// How high the tiles of a winning row jump.
pub const HOP_HEIGHT: i32 = 12;
/// How far a refused row shakes to each side.
pub const SHAKE_REACH: i32 = 6;

/// The middle of the slip of paper that holds the meaning.
pub const MEANING: Point = Point::new(MIDDLE, 237);
/// The width of that slip before it unrolls.
pub const ROLLED_MEANING_WIDTH: i32 = 16;

pub const fn board(length: usize) -> Rect {
    Rect::new(MIDDLE - span(length) / 2, BOARD_TOP, span(length), span(TRIES))
}

pub const fn tile(length: usize, row: usize, place: usize) -> Rect {
    Rect { w: TILE, h: TILE, ..board(length) }.offset(place as i32 * TILE_PITCH, row as i32 * TILE_PITCH)
}

pub const fn row(length: usize, row: usize) -> Rect {
    Rect { w: span(length), ..tile(length, row, 0) }
}

/// The underline in the tile that the next letter will fill.
pub const fn caret(tile: Rect) -> Rect {
    Rect::new(tile.x + 8, tile.bottom() - 4, tile.w - 16, 2)
}

pub const fn meaning_slip(text_width: i32) -> Rect {
    Rect::around(MEANING, text_width + 20, 21)
}

/// The dash that stands for a gap.
pub const fn gap(tile: Rect) -> Rect {
    Rect::around(tile.center(), tile.w - 18, 3)
}

/// The plate that says why a `row` was refused. It goes under the row, unless it would hide the meaning there.
pub const fn refusal_plate(row: Rect, text_width: i32) -> Rect {
    let y = if row.bottom() + TILE > MEANING.y { row.y - 16 } else { row.bottom() + 16 };
    Rect::around(Point::new(MIDDLE, y), text_width + 24, 23)
}
