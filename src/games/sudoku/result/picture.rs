//! The picture of the grid on a result.

use crate::{
    games::sudoku::{layout::result as layout, view::parts},
    raster::{Canvas, Font, TextStyle, palette::*},
    rules::sudoku::{Cell, Grid, Sudoku},
};

/// A lost game may still go on, so its solution waits on a later page.
pub fn draw(game: &Sudoku, canvas: &mut Canvas) {
    draw_grid(game, &game.right_entries(), canvas);
}

/// Those of `digits` that the player did not reach are small, and each mistake is boxed.
pub fn draw_grid(game: &Sudoku, digits: &Grid, canvas: &mut Canvas) {
    parts::small_grid(canvas, layout::SOLUTION);
    for cell in Cell::all() {
        let area = layout::SOLUTION.cell(cell);
        let style = if game.givens().get(cell).is_some() {
            canvas.blend(area, TAN, 105);
            TextStyle::new(Font::Bold, COCOA)
        } else if game.is_solved(cell) {
            TextStyle::new(Font::Large, NAVY)
        } else {
            TextStyle::new(Font::Small, COCOA)
        };
        if game.mistakes().iter().any(|&(mistaken, _)| mistaken == cell) {
            canvas.fill(area, BLUSH);
            canvas.outline(area, CRIMSON);
        }
        digits.get(cell).into_iter().for_each(|digit| canvas.label(parts::numeral(digit), area, style.centered()));
    }
}
