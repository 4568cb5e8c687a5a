//! Drawing the gallery, and the lobby's miniature of it.

use super::{
    OddShade,
    assets::{CURTAIN, FRAME_POSTS, FRAME_RAILS, GALLERY, MINIATURE_WALL, POINTERS},
    board,
    layout::{BOARD, FRAME, FRAME_WIDTH, Grid, LEFT_WALL, RIGHT_WALL},
    placards,
};
use crate::{
    games::{Audience, ViewOf},
    input::Device,
    raster::{Canvas, Point, Rect, ease, palette::*},
    rules::{Ending, Rules, shades::STAGE_TICKS},
    ui::{
        STAGE,
        theme::{self, CAPTION},
    },
};

const POINTER_SIDE: i32 = 13;
/// The crosshairs take this part of the finale to close on the odd tile.
const REVEAL_PART: f32 = 0.15;

const SMALL_BOARD: Rect = Rect::new(4, 4, 64, 64);
const SMALL_NUMBER: Rect = Rect::new(72, 3, 16, 11);
const SMALL_CLOCK: Rect = Rect::new(77, 18, 6, 50);

pub fn draw(game: &OddShade, view: &ViewOf<OddShade>, canvas: &mut Canvas) {
    canvas.sprite(GALLERY.whole(), Point::default());
    draw_frame(canvas);
    placards::draw(&game.effects, view, canvas);
    if view.audience == Audience::Paused {
        return draw_curtain(canvas);
    }
    let grid = Grid::of_stage(view.rules.stage_number());
    board::tiles(canvas, BOARD, grid, view.rules.stage());
    let (effects, ending) = (&game.effects, view.rules.outcome().map(|outcome| outcome.ending));
    if ending.is_none() {
        draw_cursor(game, view, grid, canvas);
    }
    if effects.miss.is_running() {
        board::broken_ring(canvas, grid, effects.missed_tile);
    }
    if ending == Some(Ending::Lost) {
        let progress = if view.is_calm() { 1.0 } else { (effects.finale.progress() / REVEAL_PART).min(1.0) };
        let tile = view.rules.stage().tile;
        board::crosshairs(canvas, BOARD, grid, tile, ease::ease_out(progress));
        board::ring(canvas, grid, tile, GOLD);
        draw_pointers(grid.rect(tile).center(), canvas);
    }
    let open_air: &[Rect] = if ending == Some(Ending::Won) { &[STAGE] } else { &[LEFT_WALL, RIGHT_WALL] };
    for &area in open_air {
        let canvas = &mut canvas.clipped(area);
        effects.particles.draw(canvas);
        for text in effects.flights.iter().map(|(text, _)| text).chain(&effects.penalties) {
            text.draw(canvas);
        }
    }
    if let Some(banner) = &effects.banner {
        banner.draw(canvas, BOARD.center());
    }
}

fn draw_frame(canvas: &mut Canvas) {
    for (index, offset) in [(0, 0), (1, FRAME.w - FRAME_WIDTH)] {
        canvas.sprite(FRAME_RAILS.cell(FRAME.w, FRAME_WIDTH, 0, index), FRAME.origin().offset(0, offset));
        canvas.sprite(FRAME_POSTS.cell(FRAME_WIDTH, BOARD.h, index, 0), FRAME.origin().offset(offset, FRAME_WIDTH));
    }
}

fn draw_curtain(canvas: &mut Canvas) {
    let fold = CURTAIN.whole();
    for x in (BOARD.x..BOARD.right()).step_by(fold.width() as usize) {
        canvas.clipped(BOARD).sprite(fold, Point::new(x, BOARD.y));
    }
}

fn draw_cursor(game: &OddShade, view: &ViewOf<OddShade>, grid: Grid, canvas: &mut Canvas) {
    if view.device == Device::Pointer && view.audience == Audience::Player {
        if let Some(tile) = grid.tile_at(game.cursor.aim) {
            board::ring(canvas, grid, tile, WHITE);
        }
    } else {
        let tile = grid.nearest(game.cursor.aim);
        board::ring(canvas, grid, tile, WHITE);
        draw_pointers(grid.rect(tile).center(), canvas);
    }
}

/// Four arrowheads on the frame, in line with `target`: a small ring is easily lost among 961 tiles.
fn draw_pointers(target: Point, canvas: &mut Canvas) {
    let track = BOARD.inset(-POINTER_SIDE / 2 - 1);
    let places =
        [(target.x, track.y), (target.x, track.bottom() - 1), (track.x, target.y), (track.right() - 1, target.y)];
    for (index, (x, y)) in (0..).zip(places) {
        canvas.sprite_centered(POINTERS.cell(POINTER_SIDE, POINTER_SIDE, index, 0), Point::new(x, y));
    }
}

pub fn draw_miniature(game: &OddShade, view: &ViewOf<OddShade>, canvas: &mut Canvas) {
    let rules = view.rules;
    canvas.sprite(MINIATURE_WALL.whole(), Point::default());
    let grid = Grid::new(SMALL_BOARD, rules.side());
    board::tiles(canvas, SMALL_BOARD, grid, rules.stage());
    let aimed = Grid::of_stage(rules.stage_number()).nearest(game.cursor.aim);
    canvas.outline(grid.rect(aimed).inset(-1), WHITE);
    canvas.label(&rules.stage_number().to_string(), SMALL_NUMBER, CAPTION.color(CREAM).centered().shadow(VOID));
    if let Some(ticks) = rules.ticks_left() {
        let height = ease::mix(2, SMALL_CLOCK.h, ease::progress(ticks, STAGE_TICKS));
        canvas.fill_rounded(SMALL_CLOCK, VOID);
        theme::meter(canvas, Rect { y: SMALL_CLOCK.bottom() - height, h: height, ..SMALL_CLOCK }, 1.0, GOLDS);
    }
}
