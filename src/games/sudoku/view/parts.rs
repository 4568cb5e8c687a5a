//! Draws the small things that several pictures are made of.

use crate::{
    games::sudoku::{
        assets::{self, Plate},
        layout::{paper, sheets, small_grid::SmallGrid},
    },
    raster::{Canvas, Color, Font, Rect, TextStyle, palette::*},
    rules::sudoku::{Cell, Digit},
};

/// A colour to lay over a cell, and how strongly.
pub type Tint = (Color, u8);

pub fn numeral(digit: Digit) -> &'static str {
    &"123456789"[digit.index()..=digit.index()]
}

pub fn plate(canvas: &mut Canvas, plate: Plate, area: Rect) {
    canvas.nine_slice(assets::plate(plate), sheets::PLATE_CORNER, area);
}

/// A small digit, in its own place in a cell.
pub fn note(canvas: &mut Canvas, cell: Cell, digit: Digit, color: Color) {
    let style = TextStyle::new(Font::Body, color).centered();
    canvas.text(numeral(digit), paper::note(cell, digit).offset(0, -style.height() / 2), style);
}

/// A heavy line round a cell, clear of its notes.
pub fn cursor(canvas: &mut Canvas, cell: Cell) {
    for (inset, color) in [(-2, ORANGES.dark), (-1, ORANGES.base), (0, ORANGES.base)] {
        canvas.outline(paper::cell(cell).inset(inset), color);
    }
}

/// The paper and lines of an empty grid.
pub fn small_grid(canvas: &mut Canvas, grid: SmallGrid) {
    canvas.fill(grid.whole(), PAPER);
    for (color, every) in [(TAN, 1), (COCOA, 3)] {
        for line in (0..=9).step_by(every).flat_map(|index| grid.lines(index)) {
            canvas.fill(line, color);
        }
    }
}
