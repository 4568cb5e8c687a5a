//! The picture on the first page: the whole solution.

use crate::{
    games::sudoku::{layout::result as layout, view::parts},
    raster::{Canvas, Font, TextStyle, palette::*},
    rules::sudoku::{Cell, Sudoku},
};

/// Digits that the player did not reach are small, and each mistake is boxed.
pub fn draw(game: &Sudoku, canvas: &mut Canvas) {
    parts::small_grid(canvas, layout::SOLUTION);
    for cell in Cell::all() {
        let area = layout::SOLUTION.cell(cell);
        let Some(digit) = game.solution().and_then(|solution| solution.get(cell)) else { continue };
        let style = if game.givens().get(cell).is_some() {
            canvas.blend(area, TAN, 105);
            TextStyle::new(Font::Bold, COCOA)
        } else if game.entries().get(cell) == Some(digit) {
            TextStyle::new(Font::Large, NAVY)
        } else {
            TextStyle::new(Font::Small, COCOA)
        };
        if game.mistakes().iter().any(|&(mistaken, _)| mistaken == cell) {
            canvas.fill(area, BLUSH);
            canvas.outline(area, CRIMSON);
        }
        canvas.label(parts::numeral(digit), area, style.centered());
    }
}
