//! Draws the grid in small, on the lobby's cabinet.

use super::parts;
use crate::{
    games::{
        MINIATURE,
        sudoku::{assets, cues::effects::Effects, layout::miniature as layout},
    },
    raster::{Canvas, palette::*},
    rules::{
        Rules,
        sudoku::{Cell, Sudoku},
    },
};

pub fn draw(cursor: Cell, effects: &Effects, game: &Sudoku, canvas: &mut Canvas) {
    canvas.sprite(assets::MINIATURE_GROUND.whole(), MINIATURE.origin());
    parts::small_grid(canvas, layout::GRID);
    for cell in Cell::all() {
        let area = layout::GRID.cell(cell);
        if cell == cursor && game.outcome().is_none() {
            canvas.fill(area, ORANGE);
        } else if cursor.peers().has(cell) {
            canvas.fill(area, CREAM);
        }
        canvas.blend(area, GOLD, (effects.glow(cell) * 255.0) as u8);
        if let Some(digit) = game.entries().get(cell) {
            let ink = if game.givens().get(cell).is_some() { COCOA } else { BLUE };
            canvas.silhouette(assets::tiny_digit(digit), area.origin().offset(2, 1), ink, 255);
        }
    }
}
