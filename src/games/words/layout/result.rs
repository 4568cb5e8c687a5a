//! The result's picture, and its page of wins.

use super::tiles::{SMALL, SMALL_PITCH};
use crate::{
    games::{RESULT_PICTURE, page_board::TITLE},
    raster::{Point, Rect},
};

/// The middle of the top edge of the answer's tiles.
pub const ANSWER_TILES: Point = Point::new(RESULT_PICTURE.center().x, 5);
pub const MEANING_TEXT: Rect = Rect::new(4, 46, 280, 38);
/// Beside the owl that is painted in the scene.
const GUESSES: Point = Point::new(74, 141);

/// The inside of the owl's bubble.
pub const BUBBLE: Rect = Rect::new(458, 12, 88, 76);
pub const MOST_WIN_TILES: u64 = 17;

/// The top left of one of `rows` guesses.
pub fn guess(row: usize, rows: usize, letters: usize) -> Point {
    let pitch = SMALL.h + 1;
    GUESSES.offset(-(letters as i32) * SMALL_PITCH / 2, row as i32 * pitch - rows as i32 * pitch / 2)
}

/// The row of the wins in so many guesses.
pub struct WinsRow {
    pub arrow: Point,
    pub label: Rect,
    pub rule: Rect,
}

impl WinsRow {
    pub const fn tile(&self, index: i32) -> Point {
        Point::new(self.label.right() + index * SMALL_PITCH, self.label.y)
    }
}

pub const fn wins_row(guesses: u32) -> WinsRow {
    let label = Rect::new(TITLE.x + 14, 17 + 27 * guesses as i32, 68, SMALL.h);
    WinsRow {
        arrow: Point::new(TITLE.x + 4, label.center().y),
        label,
        rule: Rect { y: label.bottom() + 5, h: 1, ..TITLE },
    }
}
