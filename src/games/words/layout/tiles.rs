//! The sizes of tiles, wherever they are drawn.

use crate::raster::Rect;

/// The side of a tile on the board.
pub const TILE: i32 = 32;
pub const TILE_PITCH: i32 = TILE + 2;

/// Each smaller size lies at the top left of a cell this wide and tall, in the sheet of blanks.
pub const BLANK_CELL: i32 = 26;

pub const KEY: Rect = Rect::new(0, 0, 26, 25);
pub const KEY_LETTER_TOP: i32 = 6;

pub const SMALL: Rect = Rect::new(0, 0, 15, 16);
pub const SMALL_PITCH: i32 = SMALL.w + 1;
pub const SMALL_LETTER_TOP: i32 = 3;

pub const TINY: Rect = Rect::new(0, 0, 11, 11);
pub const TINY_PITCH: i32 = TINY.w + 1;
pub const TINY_LETTER_TOP: i32 = 2;

/// The length of a row or a column of full tiles.
pub const fn span(tiles: usize) -> i32 {
    (tiles as i32 - 1) * TILE_PITCH + TILE
}
