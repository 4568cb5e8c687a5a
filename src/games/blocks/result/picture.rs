//! The picture on the first page: each field as it was left.

use crate::{
    games::blocks::{
        journey,
        layout::{
            grid::{Grid, TileSize},
            result as layout,
        },
        view::{city, panels::TEAMS, tiles},
    },
    raster::{Canvas, palette::*},
    rules::blocks::Blocks,
};

pub fn draw(game: &Blocks, canvas: &mut Canvas) {
    if journey::is_complete(game) {
        city::draw_morning(canvas);
    }
    for ((player, field), team) in game.players().iter().zip(layout::FIELDS).zip(TEAMS) {
        for (inset, color) in [(-3, VOID), (-2, team.base), (-1, team.dark)] {
            canvas.outline(field.inset(inset), color);
        }
        canvas.fill(field, VOID);
        layout::columns(field).for_each(|line| canvas.fill(line, NIGHT));
        tiles::draw_stack(&mut canvas.clipped(field), Grid::over(field, TileSize::Small), player.rows());
    }
}
