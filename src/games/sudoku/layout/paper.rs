//! The sheet of paper in the middle of the stage, and what is written on it.

use crate::{
    raster::{Point, Rect},
    rules::sudoku::{Cell, Digit},
};

/// The top left of the sheet.
pub const CORNER: Point = Point::new(153, 6);
/// With its outer line.
pub const GRID: Rect = Rect::new(CORNER.x + 15, CORNER.y + 15, 311, 311);
/// The side of a cell.
pub const CELL: i32 = 33;
pub const NOTE_DISC_RADIUS: i32 = 5;
pub const CONFETTI: Rect = Rect::around(GRID.center(), 220, 40);

/// How far into the grid a row or a column begins. Lines are one pixel wide, and two around a box.
const fn offset(index: usize) -> i32 {
    2 + index as i32 * (CELL + 1) + index as i32 / 3
}

pub const fn cell(cell: Cell) -> Rect {
    Rect::new(GRID.x + offset(cell.column()), GRID.y + offset(cell.row()), CELL, CELL)
}

/// The margin's places for the number over a column, and the letter before a row.
pub const fn column_label(of: Cell) -> Rect {
    Rect { y: CORNER.y + 1, h: GRID.y - CORNER.y - 1, ..cell(of) }
}

pub const fn row_label(of: Cell) -> Rect {
    Rect { x: CORNER.x + 1, w: GRID.x - CORNER.x - 1, ..cell(of) }
}

/// A point on a line counts for a cell beside it.
pub fn cell_at(point: Point) -> Option<Cell> {
    let index_at = |along: i32| (0..9).find(|&index| (-1..=CELL).contains(&(along - offset(index))));
    Some(Cell::at(index_at(point.y - GRID.y)?, index_at(point.x - GRID.x)?))
}

/// Clear of the lines, so that a drag along a diagonal takes in no cell beside it.
pub fn cell_well_within(point: Point) -> Option<Cell> {
    cell_at(point).filter(|&found| cell(found).inset(4).contains(point))
}

/// Where sparks fly from when a cell gets its right digit.
pub const fn sparks(within: Cell) -> Rect {
    cell(within).inset(8)
}

/// The middle of the fixed place of one note.
pub const fn note(within: Cell, digit: Digit) -> Point {
    let index = digit.index() as i32;
    cell(within).origin().offset(6 + index % 3 * 10, 5 + index / 3 * 11)
}

/// The patch of colour behind a note that stands out.
pub const fn note_patch(within: Cell, digit: Digit) -> Rect {
    Rect::around(note(within, digit), 9, 11)
}

/// The ends of the line that strikes a note out.
pub const fn note_strike(within: Cell, digit: Digit) -> (Point, Point) {
    (note(within, digit).offset(-6, 6), note(within, digit).offset(6, -6))
}

/// The ends of the line from a placed digit to a blank that it rules out. The line
/// starts at the edge of the digit's cell, and stops short of the blank's cross.
pub const fn blocking_line(holder: Cell, blank: Cell) -> (Point, Point) {
    let (from, to) = (cell(holder).center(), cell(blank).center());
    let (dx, dy) = ((to.x - from.x).signum(), (to.y - from.y).signum());
    (from.offset(15 * dx, 15 * dy), to.offset(-8 * dx, -8 * dy))
}

/// The tip of an arrow between two notes, which stops at the edge of the second, and the ends of its barbs.
pub fn arrow_head(from: Point, to: Point) -> (Point, [Point; 2]) {
    let (dx, dy) = (from.x - to.x, from.y - to.y);
    let length = (dx * dx + dy * dy).isqrt().max(1);
    let at = |back: i32, aside: i32| to.offset((back * dx - aside * dy) / length, (back * dy + aside * dx) / length);
    (at(NOTE_DISC_RADIUS + 2, 0), [-4, 4].map(|aside| at(NOTE_DISC_RADIUS + 8, aside)))
}
