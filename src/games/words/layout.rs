//! Where things lie on the desk.

use crate::{
    raster::{Point, Rect, WIDTH},
    rules::words::TRIES,
};

pub const MIDDLE: i32 = WIDTH / 2;
pub const TILE: i32 = 32;
pub const TILE_PITCH: i32 = TILE + 2;
const BOARD_TOP: i32 = 13;

pub const TICKET: Rect = Rect::new(34, 42, 116, 148);
pub const LEGEND: Rect = Rect::new(WIDTH - TICKET.right(), TICKET.y, TICKET.w, TICKET.h);
/// The middle of the slip of paper that holds the first hint.
pub const SLIP: Point = Point::new(MIDDLE, 237);
pub const TRAY: Rect = Rect::new(MIDDLE - 182, 250, 364, 92);

pub const KEY: Rect = Rect::new(0, TRAY.y + 6, 26, 25);
pub const KEY_GAP: i32 = 2;
pub const WIDE_KEY: i32 = 46;
pub const HINT_KEY: Rect = Rect::new(TRAY.right() + 10, KEY.y + KEY.h + KEY_GAP, 54, KEY.h);

/// All the tiles of a word of `length` letters.
pub fn board(length: usize) -> Rect {
    let span = |tiles: usize| (tiles as i32 - 1) * TILE_PITCH + TILE;
    Rect::new(MIDDLE - span(length) / 2, BOARD_TOP, span(length), span(TRIES))
}

pub fn tile(length: usize, row: usize, place: usize) -> Rect {
    Rect { w: TILE, h: TILE, ..board(length) }.offset(place as i32 * TILE_PITCH, row as i32 * TILE_PITCH)
}

pub fn row(length: usize, row: usize) -> Rect {
    Rect { w: board(length).w, ..tile(length, row, 0) }
}
