//! The coach's pages of the result: a table with a row for each guess, and one with a row for each opening word.

use super::tiles::SMALL;
use crate::raster::{Point, Rect};

/// The left edges of the columns.
pub const GUESS_X: i32 = 20;
pub const WORDS_LEFT_X: i32 = 154;
pub const ADVICE_X: i32 = 234;
pub const SKILL_X: i32 = 298;
pub const LUCK_X: i32 = 372;
const RATING_WIDTH: i32 = 62;

/// Those of the openers' table, after its first.
pub const OPENER_COLUMNS_X: [i32; 3] = [154, 210, 266];

pub const HEADINGS: Rect = Rect::new(16, 16, 420, 18);
const TABLE_HEIGHT: i32 = 162;
pub const FEWEST_ROWS: usize = 6;
pub const MOST_ROWS: usize = 9;
/// The round's own figures stand under the table, and a line of help under them.
pub const TOTALS: Rect = Rect { y: HEADINGS.bottom() + TABLE_HEIGHT + 1, h: 18, ..HEADINGS };
pub const EXPLANATION: Rect = Rect { y: TOTALS.bottom() + 3, h: 9, ..HEADINGS };

/// One of `count` rows, from [`FEWEST_ROWS`] to [`MOST_ROWS`].
pub const fn row(index: usize, count: usize) -> Rect {
    let pitch = TABLE_HEIGHT / count as i32;
    Rect { y: HEADINGS.bottom() + 1 + index as i32 * pitch, h: pitch, ..HEADINGS }
}

pub const fn rule(row: Rect) -> Rect {
    Rect { y: row.bottom() - 1, h: 1, ..row }
}

/// The top left of the tiles of a row's guess.
pub const fn guess(row: Rect) -> Point {
    Point::new(GUESS_X, row.y + (row.h - 1 - SMALL.h) / 2)
}

/// The words and the figure of a cell of skill or luck, and its meter.
pub const fn rating(cell: Rect) -> [Rect; 2] {
    let (gap, meter) = if cell.h > 22 { (3, 7) } else { (1, 4) };
    let top = cell.y + (cell.h - 9 - gap - meter) / 2;
    [Rect::new(cell.x, top, RATING_WIDTH, 9), Rect::new(cell.x, top + 9 + gap, RATING_WIDTH, meter)]
}
