//! A quad's four boards, side by side, and its result.

use super::{
    keyboard::WIDEST_TRAY,
    stage::{FRAME_WIDTH, MIDDLE},
    tiles::{KEY, SMALL, SMALL_PITCH, TINY_PITCH},
};
use crate::{
    games::{MINIATURE, page_board::TITLE},
    raster::{Point, Rect},
    rules::words::variant::{QUAD_BOARDS, QUAD_TRIES, VARIANT_LENGTH},
};

const LETTERS: i32 = VARIANT_LENGTH as i32;
const TILE_PITCH: i32 = KEY.w + 1;
const BOARD: Rect = Rect::new(0, 12, LETTERS * TILE_PITCH - 1, QUAD_TRIES as i32 * KEY.h);
const BOARD_PITCH: i32 = BOARD.w + 2 * FRAME_WIDTH + 4;

/// Beside the keyboard: the try, and the words found.
pub const SLIP: Rect = Rect::new(30, WIDEST_TRAY.y + 4, 98, WIDEST_TRAY.h - 8);
pub const SLIP_ENTRIES: [Point; 2] =
    [Point::new(SLIP.center().x, SLIP.y + 11), Point::new(SLIP.center().x, SLIP.y + 44)];

pub const fn board(board: usize) -> Rect {
    BOARD.offset(MIDDLE + (2 * board as i32 + 1 - QUAD_BOARDS as i32) * BOARD_PITCH / 2 - BOARD.w / 2, 0)
}

pub const fn tile(on_board: usize, row: usize, place: usize) -> Rect {
    Rect { w: KEY.w, h: KEY.h, ..board(on_board) }.offset(place as i32 * TILE_PITCH, row as i32 * KEY.h)
}

pub const fn row(on_board: usize, row: usize) -> Rect {
    Rect { w: BOARD.w, ..tile(on_board, row, 0) }
}

/// The slip that names a word which was not found.
pub const fn missed_word(on_board: usize) -> Rect {
    Rect::around(Point::new(board(on_board).center().x, BOARD.bottom() + 8), 70, 21)
}

/// A key has a pip for each board under its letter, in the boards' order.
pub const fn pip(key: Rect, on_board: usize) -> Rect {
    let side = if key.w < KEY.w { 4 } else { 5 };
    let left = key.center().x - (QUAD_BOARDS as i32 * (side + 1) - 1) / 2;
    Rect::new(left + on_board as i32 * (side + 1), key.y + 17, side, side)
}

/// What they leave for the letter.
pub const fn over_pips(key: Rect) -> Rect {
    Rect { h: 18, ..key }
}

/// On the lobby's screen.
pub const fn miniature_pip(on_board: usize, row: usize, place: usize) -> Rect {
    let left = MINIATURE.w * on_board as i32 / QUAD_BOARDS as i32 + 1;
    Rect::new(left + 4 * place as i32, 1 + row as i32 * 6 * TINY_PITCH / QUAD_TRIES as i32, 3, 6)
}

/// On the result's picture: the top left of a word, two to a line.
pub const fn result_word(on_board: usize) -> Point {
    Point::new(40 + 118 * (on_board as i32 % 2), 4 + (SMALL.h + 2) * (on_board as i32 / 2))
}

/// The try that found it.
pub const fn result_tries(on_board: usize) -> Point {
    result_word(on_board).offset(LETTERS * SMALL_PITCH + 8, 2)
}

/// The ground of a board's marks, beside the owl.
pub const fn result_board(on_board: usize) -> Rect {
    Rect::new(6 + 35 * on_board as i32, 103, 33, 75)
}

pub const fn result_pip(on_board: usize, row: usize, place: usize) -> Rect {
    Rect { w: 5, h: 5, ..result_board(on_board) }.offset(2 + 6 * place as i32, 3 + 8 * row as i32)
}

/// On the page of meanings: the top left of a word, its meaning, and the rule under them.
pub const fn entry(on_board: usize) -> (Point, Rect, Rect) {
    let line = Rect { y: 40 + 41 * on_board as i32, h: 40, ..TITLE };
    let inset = LETTERS * SMALL_PITCH + 12;
    let meaning = Rect { x: line.x + inset, w: line.w - inset, ..line };
    (line.origin().offset(2, (line.h - SMALL.h) / 2), meaning, Rect { y: line.bottom(), h: 1, ..line })
}
