//! The lobby's small picture of a game.

use super::tiles::{self, Paint};
use crate::{
    games::blocks::{assets::MINIATURE_GROUND, layout::miniature as layout},
    raster::{Canvas, Point, palette::*},
    rules::blocks::Blocks,
};

pub fn draw(game: &Blocks, canvas: &mut Canvas) {
    let player = &game.players()[0];
    canvas.sprite(MINIATURE_GROUND.whole(), Point::default());
    canvas.fill(layout::OUTER_WALL, TEAL);
    canvas.fill(layout::INNER_WALL, CYAN);
    canvas.fill(layout::FIELD, VOID);
    tiles::draw_stack(canvas, layout::GRID, player.rows());
    tiles::draw_ghost(canvas, layout::GRID, player);
    tiles::draw_falling(canvas, layout::GRID, player);
    canvas.fill_rounded(layout::HOLD_PANEL, VOID);
    canvas.fill_rounded(layout::NEXT_PANEL, VOID);
    let held = player.hold().map(|kind| (kind, layout::HELD_PIECE));
    for (kind, center) in held.into_iter().chain(player.previews().iter().copied().zip(layout::NEXT_PIECES)) {
        tiles::draw_preview(canvas, kind, center, layout::GRID.size, Paint::of(kind));
    }
}
