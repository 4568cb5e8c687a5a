//! The picture on the first page: the last board, hung in the gallery with its odd tile pointed out.

use crate::{
    games::shades::{
        layout::{
            grid::Grid,
            paintings::{ON_RESULT, RESULT_CARD},
            result::{BOARD, DABS, dab_name},
        },
        paintings::{MASTERPIECE, Work},
        view::{paintings, tiles},
    },
    raster::{Canvas, Rect, palette::*},
    rules::shades::Stage,
    text::shades as text,
    ui::theme::BODY,
};

/// A smaller tile would be all edge.
const SMALLEST_GLAZED: i32 = 6;

pub fn draw(stage: &Stage, side: usize, canvas: &mut Canvas) {
    let grid = Grid::new(BOARD, side);
    tiles::draw(canvas, BOARD, grid, stage);
    grid.tiles().for_each(|tile| glaze(grid.rect(tile), canvas));
    for (distance, color) in (1..).zip([VOID, CREAM, GOLD, RUST, VOID]) {
        canvas.outline(grid.rect(stage.tile).inset(-distance), color);
    }
    tiles::draw_pointers(canvas, BOARD, grid, stage.tile);
    for (dab, (shade, name)) in DABS.into_iter().zip([(stage.base, text::DAB_OTHERS), (stage.odd, text::DAB_ODD)]) {
        canvas.fill_rounded(dab.inset(-1), COCOA);
        canvas.fill(dab, tiles::paint(shade));
        glaze(dab, canvas);
        canvas.label(&name, dab_name(dab), BODY.color(COCOA));
    }
}

/// After a perfect game, that hangs there instead.
pub fn draw_masterpiece(canvas: &mut Canvas) {
    let work = Work::whole(MASTERPIECE);
    canvas.fill(BOARD, PAPER);
    canvas.outline(ON_RESULT.inset(-1), COCOA);
    paintings::draw(canvas, work, ON_RESULT);
    canvas.label(&work.painting().name, RESULT_CARD, BODY.color(COCOA).centered());
}

/// Lights a tile's edges from the top left. Its middle keeps its exact colour.
fn glaze(tile: Rect, canvas: &mut Canvas) {
    if tile.w < SMALLEST_GLAZED {
        return;
    }
    let edge = 1 + tile.w / 24;
    for depth in 0..edge {
        let ring = tile.inset(depth);
        canvas.blend(Rect { w: ring.w - 1, h: 1, ..ring }, WHITE, 90);
        canvas.blend(Rect::new(ring.x, ring.y + 1, 1, ring.h - 2), WHITE, 55);
        canvas.blend(Rect { y: ring.bottom() - 1, h: 1, ..ring }, VOID, 100);
        canvas.blend(Rect::new(ring.right() - 1, ring.y, 1, ring.h - 1), VOID, 65);
    }
    let gleam = tile.inset(2 * edge + 1);
    canvas.blend(Rect { w: tile.w / 5, h: edge, ..gleam }, WHITE, 120);
    canvas.blend(Rect::new(gleam.x, gleam.y + edge, edge, tile.w / 10), WHITE, 120);
}
