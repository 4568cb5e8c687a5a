//! The coach's page of the result: a table with a row for each guess.

use crate::{
    games::RESULT_PAGE,
    raster::{Point, Rect},
};

/// The left edges of the columns.
pub const GUESS_X: i32 = 7;
pub const ANSWERS_LEFT_X: i32 = 142;
pub const ADVICE_X: i32 = 224;
pub const SKILL_X: i32 = 296;
pub const LUCK_X: i32 = 350;
pub const VERDICT_X: i32 = 404;

pub const HEADINGS_Y: i32 = 2;
const ROW_HEIGHT: i32 = 25;

/// What skill and luck mean, under so many rows.
pub const fn explanation(rows: usize) -> Rect {
    Rect { h: 26, ..row(rows).offset(0, 5) }
}

/// How far down a table of so many rows goes, to be in the middle of the page.
pub const fn drop_to_centre(rows: usize) -> i32 {
    (RESULT_PAGE.h - explanation(rows).bottom()) / 2
}

pub const fn row(index: usize) -> Rect {
    Rect::new(0, 14 + index as i32 * (ROW_HEIGHT + 1), RESULT_PAGE.w, ROW_HEIGHT)
}

/// The top left of the tiles of a row's guess.
pub const fn guess(row: Rect) -> Point {
    Point::new(GUESS_X, row.y + 5)
}

/// The figure of a cell of skill or luck, over its meter.
pub const fn rating_figure(cell: Rect) -> Point {
    cell.origin().offset(1, 5)
}

pub const fn rating_meter(cell: Rect) -> Rect {
    Rect::new(cell.x, cell.y + 14, 44, 7)
}
