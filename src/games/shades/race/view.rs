//! The board of a race. As in the solo game, nothing is drawn over a tile until the race is over.

use super::{cues::Effects, placards};
use crate::{
    games::{
        Audience, View,
        shades::{
            assets::MINIATURE_WALL,
            layout::{
                grid::Grid,
                miniature,
                stage::{BOARD, LEFT_WALL, RIGHT_WALL},
            },
            view::{
                cursors,
                stage::{draw_curtain, draw_room},
                tiles,
            },
        },
    },
    raster::{
        Canvas, Point, Rect, ease,
        palette::{GOLD, VOID},
    },
    rules::{
        Rules,
        shades::race::{Phase, Race},
    },
    ui::STAGE,
};

pub fn draw(effects: &Effects, view: &View<Race>, canvas: &mut Canvas) {
    let race = view.rules;
    draw_room(canvas);
    placards::draw(effects, view, canvas);
    if view.audience == Audience::Paused {
        return draw_curtain(canvas);
    }
    let (grid, cursors) = (Grid::for_race(BOARD, race.side()), cursor_tiles(race));
    match race.phase() {
        Phase::Hidden { .. } => tiles::draw_blank(canvas, BOARD, grid),
        Phase::Seeking { .. } | Phase::Showing { .. } => tiles::draw(canvas, BOARD, grid, race.stage()),
    }
    cursors::draw_rings(canvas, grid, &cursors);
    draw_frozen(race, grid, canvas);
    if let Phase::Showing { .. } = race.phase() {
        reveal_odd_tile(effects, view, grid, canvas);
    }
    cursors::draw_badges(canvas, BOARD, grid, &cursors);
    let areas: &[Rect] = if race.outcome().is_some() { &[STAGE] } else { &[LEFT_WALL, RIGHT_WALL] };
    for &area in areas {
        let canvas = &mut canvas.clipped(area);
        effects.particles.draw(canvas);
        effects.flights.iter().for_each(|(flight, _)| flight.draw(canvas));
    }
    if let Some(banner) = &effects.banner {
        banner.draw(canvas, BOARD.center());
    }
}

pub fn draw_miniature(race: &Race, canvas: &mut Canvas) {
    canvas.sprite(MINIATURE_WALL.whole(), Point::default());
    let grid = Grid::new(miniature::BOARD, race.side());
    tiles::draw(canvas, miniature::BOARD, grid, race.stage());
    cursors::draw_rings(canvas, grid, &cursor_tiles(race));
}

fn cursor_tiles(race: &Race) -> Vec<usize> {
    race.cursors().iter().map(|cursor| cursor.tile).collect()
}

/// A frozen ring is broken, and keeps its colour. A cursor that can still move keeps a whole one, even on the tile of one that cannot.
fn draw_frozen(race: &Race, grid: Grid, canvas: &mut Canvas) {
    for frozen in race.cursors().iter().filter(|cursor| cursor.frozen > 0) {
        if race.cursors().iter().all(|other| other.tile != frozen.tile || other.frozen > 0) {
            tiles::draw_dashes(canvas, grid, frozen.tile, VOID);
        }
    }
}

fn reveal_odd_tile(effects: &Effects, view: &View<Race>, grid: Grid, canvas: &mut Canvas) {
    let (tile, progress) = (view.rules.stage().tile, if view.is_calm() { 1.0 } else { effects.reveal.progress() });
    tiles::draw_crosshairs(canvas, BOARD, grid, tile, ease::ease_out(progress));
    tiles::draw_ring(canvas, grid, tile, GOLD);
    view.rules.heats().last().into_iter().for_each(|heat| cursors::draw_shared_ring(canvas, grid, tile, &heat.takers));
}
