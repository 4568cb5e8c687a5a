//! The gallery: the frame, the board in it, and what moves round them.

use super::{placards, tiles};
use crate::{
    games::{
        Audience, View,
        shades::{
            assets::{CURTAIN, FRAME_POSTS, FRAME_RAILS, GALLERY},
            controls::Cursor,
            cues::Effects,
            layout::{
                grid::Grid,
                stage::{self as layout, BOARD, LEFT_WALL, RIGHT_WALL},
            },
        },
    },
    input::Device,
    raster::{Canvas, Point, Rect, ease, palette::*},
    rules::{Ending, Rules, shades::Shades},
    ui::{STAGE, theme},
};

/// The crosshairs take this part of the finale to close on the odd tile.
const REVEAL_PART: f32 = 0.15;

pub fn draw(cursor: &Cursor, effects: &Effects, view: &View<Shades>, canvas: &mut Canvas) {
    theme::scenery(canvas, &GALLERY, STAGE);
    draw_frame(canvas);
    placards::draw(effects, view, canvas);
    if view.audience == Audience::Paused {
        return draw_curtain(canvas);
    }
    let (grid, ending) = (Grid::of(view.rules), view.rules.outcome().map(|outcome| outcome.ending));
    tiles::draw(canvas, BOARD, grid, view.rules.stage());
    if ending.is_none() {
        draw_cursor(cursor, view, grid, canvas);
    }
    if let Some(tile) = effects.missed_tile() {
        tiles::draw_dashed_ring(canvas, grid, tile);
    }
    if ending == Some(Ending::Lost) {
        reveal_odd_tile(effects, view, grid, canvas);
    }
    // Only a win leaves no tile to look at, so only then may things fly over the board.
    let areas: &[Rect] = if ending == Some(Ending::Won) { &[STAGE] } else { &[LEFT_WALL, RIGHT_WALL] };
    for &area in areas {
        let canvas = &mut canvas.clipped(area);
        effects.particles.draw(canvas);
        effects.flying_texts().for_each(|text| text.draw(canvas));
    }
    if let Some(banner) = &effects.banner {
        banner.draw(canvas, BOARD.center());
    }
}

pub fn draw_frame(canvas: &mut Canvas) {
    for (index, rail) in (0..).zip(layout::FRAME_RAILS) {
        canvas.sprite(FRAME_RAILS.cell(rail.w, rail.h, 0, index), rail.origin());
    }
    for (index, post) in (0..).zip(layout::FRAME_POSTS) {
        canvas.sprite(FRAME_POSTS.cell(post.w, post.h, index, 0), post.origin());
    }
}

pub fn draw_curtain(canvas: &mut Canvas) {
    let fold = CURTAIN.whole();
    for x in (BOARD.x..BOARD.right()).step_by(fold.width() as usize) {
        canvas.clipped(BOARD).sprite(fold, Point::new(x, BOARD.y));
    }
}

fn draw_cursor(cursor: &Cursor, view: &View<Shades>, grid: Grid, canvas: &mut Canvas) {
    if view.device == Device::Pointer && view.audience == Audience::Player {
        if let Some(tile) = grid.tile_at(cursor.aim()) {
            tiles::draw_ring(canvas, grid, tile, WHITE);
        }
    } else {
        let tile = grid.nearest(cursor.aim());
        tiles::draw_ring(canvas, grid, tile, WHITE);
        tiles::draw_pointers(canvas, BOARD, grid, tile);
    }
}

/// Shows a player who has lost where the odd tile was.
fn reveal_odd_tile(effects: &Effects, view: &View<Shades>, grid: Grid, canvas: &mut Canvas) {
    let progress = if view.is_calm() { 1.0 } else { (effects.finale.progress() / REVEAL_PART).min(1.0) };
    let tile = view.rules.stage().tile;
    tiles::draw_crosshairs(canvas, BOARD, grid, tile, ease::ease_out(progress));
    tiles::draw_ring(canvas, grid, tile, GOLD);
    tiles::draw_pointers(canvas, BOARD, grid, tile);
}
