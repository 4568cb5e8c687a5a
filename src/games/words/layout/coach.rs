//! The coach's page of the result: a table with a row for each guess.

use crate::raster::{Point, Rect};

/// The left edges of the columns.
pub const GUESS_X: i32 = 20;
pub const ANSWERS_LEFT_X: i32 = 154;
pub const ADVICE_X: i32 = 230;
pub const SKILL_X: i32 = 294;
pub const LUCK_X: i32 = 372;
const RATING_WIDTH: i32 = 62;

pub const HEADINGS: Rect = Rect::new(16, 16, 420, 18);
pub const EXPLANATION: Rect = Rect { y: 201, h: 26, ..HEADINGS };

pub const fn row(index: usize) -> Rect {
    Rect { y: HEADINGS.bottom() + 3 + index as i32 * 26, h: 26, ..HEADINGS }
}

/// The top left of the tiles of a row's guess.
pub const fn guess(row: Rect) -> Point {
    Point::new(GUESS_X, row.y + 5)
}

/// The words and the figure of a cell of skill or luck, and its meter.
pub const fn rating(cell: Rect) -> [Rect; 2] {
    [Rect::new(cell.x, cell.y + 3, RATING_WIDTH, 9), Rect::new(cell.x, cell.y + 16, RATING_WIDTH, 7)]
}
