//! The result's picture, and its page of wins.

use super::tiles::{SMALL, SMALL_PITCH};
use crate::{
    games::{RESULT_PAGE, RESULT_PICTURE},
    raster::{Point, Rect},
};

/// The middle of the top edge of the answer's tiles.
pub const ANSWER_TILES: Point = Point::new(RESULT_PICTURE.center().x, 5);
pub const MEANING_TEXT: Rect = Rect::new(4, 46, 280, 38);
/// Beside the owl that is painted in the scene.
const GUESSES: Point = Point::new(74, 141);

pub const WINS_TITLE: Rect = Rect { y: 4, h: 9, ..RESULT_PAGE };

/// The top left of one of `rows` guesses.
pub fn guess(row: usize, rows: usize, letters: usize) -> Point {
    let pitch = SMALL.h + 1;
    GUESSES.offset(-(letters as i32) * SMALL_PITCH / 2, row as i32 * pitch - rows as i32 * pitch / 2)
}

/// The label, the bar and the count of the wins in so many guesses.
pub fn wins_row(guesses: u32) -> [Rect; 3] {
    [(0, 80), (90, 350), (450, 50)].map(|(x, width)| Rect::new(x, 29 * guesses as i32 - 4, width, 22))
}
