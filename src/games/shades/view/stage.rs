//! The gallery: the frame, the board in it, and what moves round them.

use super::{paintings, placards, tiles};
use crate::{
    games::{
        Audience, Context, event,
        shades::{
            assets::{CURTAIN, FRAME_POSTS, FRAME_RAILS, GALLERY},
            controls::Cursor,
            cues::Effects,
            easel::{Easel, Round},
            layout::{
                grid::Grid,
                paintings::{FINALE, FINALE_BANNER},
                stage::{self as layout, BOARD, LEFT_WALL, RIGHT_WALL},
            },
            paintings::{MASTERPIECE, Work},
        },
    },
    input::Device,
    raster::{Canvas, Point, Rect, ease, palette::*},
    rules::{Ending, Rules, shades::STAGES},
    ui::{STAGE, theme},
};

/// The crosshairs take this part of the finale to close on the odd tile.
const REVEAL_PART: f32 = 0.15;
/// The masterpiece takes this part of it to be painted.
const PAINTING_PART: f32 = 0.4;

pub fn draw(cursor: &Cursor, effects: &Effects, easel: &Easel, view: &Round, canvas: &mut Canvas) {
    draw_room(canvas);
    placards::draw(effects, view, canvas);
    if !event::is_heat(view.mode) {
        let shine = ease::mix(230, 0, ease::ease_out(effects.drying.progress()));
        paintings::draw_easel(canvas, effects.unveiled().unwrap_or_else(|| easel.work(view)), shine as u8);
    }
    if view.audience == Audience::Paused {
        return draw_curtain(canvas);
    }
    let (grid, ending) = (Grid::of(view.rules), view.rules.outcome().map(|outcome| outcome.ending));
    if ending == Some(Ending::Won) {
        draw_masterpiece(effects, view, canvas);
    } else {
        tiles::draw(canvas, BOARD, grid, view.rules.stage());
    }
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
        banner.draw(canvas, FINALE_BANNER);
    }
}

/// It takes the tiles' place, and gains its colour before the winner's eyes.
fn draw_masterpiece(effects: &Effects, view: &Round, canvas: &mut Canvas) {
    let progress = if view.is_calm() { 1.0 } else { (effects.finale.progress() / PAINTING_PART).min(1.0) };
    canvas.fill(BOARD, NIGHT);
    paintings::draw_framed(canvas, Work { index: MASTERPIECE, done: (progress * STAGES as f32) as u32 }, FINALE);
}

/// The walls and the frame. The board is left for its caller to cover.
pub fn draw_room(canvas: &mut Canvas) {
    layout::ROUND_THE_FRAME.into_iter().for_each(|area| theme::scenery(canvas, &GALLERY, area));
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

pub fn draw_cursor(cursor: &Cursor, view: &Context, grid: Grid, canvas: &mut Canvas) {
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
fn reveal_odd_tile(effects: &Effects, view: &Round, grid: Grid, canvas: &mut Canvas) {
    let progress = if view.is_calm() { 1.0 } else { (effects.finale.progress() / REVEAL_PART).min(1.0) };
    let tile = view.rules.stage().tile;
    tiles::draw_crosshairs(canvas, BOARD, grid, tile, ease::ease_out(progress));
    tiles::draw_ring(canvas, grid, tile, GOLD);
    tiles::draw_pointers(canvas, BOARD, grid, tile);
}
