//! The picture on the first page: the last board, with its odd tile pointed out.

use crate::{
    games::shades::{
        layout::{grid::Grid, result::BOARD},
        view::tiles,
    },
    raster::{Canvas, palette::*},
    rules::shades::Stage,
};

pub fn draw(stage: &Stage, side: usize, canvas: &mut Canvas) {
    let grid = Grid::new(BOARD, side);
    for (inset, color) in [(-3, VOID), (-2, GOLD), (-1, RUST)] {
        canvas.outline(BOARD.inset(inset), color);
    }
    tiles::draw(canvas, BOARD, grid, stage);
    let canvas = &mut canvas.clipped(BOARD);
    tiles::draw_crosshairs(canvas, BOARD, grid, stage.tile, 1.0);
    tiles::draw_ring(canvas, grid, stage.tile, GOLD);
}
