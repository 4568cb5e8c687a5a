//! Where things are, for both drawing and pointing.

use crate::{
    raster::{Point, Rect},
    rules::sudoku::{Cell, Digit},
};

pub const PAPER: Point = Point::new(153, 6);
/// With its outer line.
pub const GRID: Rect = Rect::new(PAPER.x + 15, PAPER.y + 15, 311, 311);
pub const CELL: i32 = 33;

pub const STATUS: Rect = Rect::new(9, 124, 136, 170);
pub const KEYPAD: Rect = Rect::new(496, 8, 138, 258);

/// The most room that a lesson's card may take. Its buttons go under it.
pub const LESSON: Rect = Rect::new(493, 6, 145, 306);
pub const LESSON_TEXT: Rect = Rect::new(LESSON.x + 7, LESSON.y + 44, LESSON.w - 15, LESSON.h - 50);

pub const fn cell(cell: Cell) -> Rect {
    /// Lines are one pixel wide, and two around a box.
    const fn offset(index: usize) -> i32 {
        2 + index as i32 * (CELL + 1) + index as i32 / 3
    }
    Rect::new(GRID.x + offset(cell.column()), GRID.y + offset(cell.row()), CELL, CELL)
}

/// A point on a line counts for a cell beside it.
pub fn cell_at(point: Point) -> Option<Cell> {
    Cell::all().find(|&candidate| cell(candidate).inset(-1).contains(point))
}

/// The middle of the fixed place of one note.
pub const fn note(within: Cell, digit: Digit) -> Point {
    let index = digit.index() as i32;
    cell(within).origin().offset(6 + index % 3 * 10, 6 + index / 3 * 10)
}
