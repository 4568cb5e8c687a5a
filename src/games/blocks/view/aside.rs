//! Drawing the panels that only some games have: a race's ghost, master's grade, and classic's preview and figures.

use std::cmp::Ordering;

use super::{
    panels::draw_captioned,
    tiles::{self, Paint},
};
use crate::{
    games::{
        Audience, View,
        blocks::{
            info::settings::GHOST_RACE,
            layout::{
                aside as layout,
                grid::{Grid, TileSize},
                stage::{PROGRESS_METER, Side, under_caption},
            },
            memory::{Ghost, Memory},
            wording,
        },
    },
    raster::{Canvas, Ramp, palette::*},
    rules::{
        Rules,
        blocks::{
            Blocks, COLUMNS, Facing, Goal, Kind, Piece, Tile, VISIBLE_ROWS,
            ghost::Moment,
            master::{self, Grade},
        },
    },
    text::{blocks as text, thousands},
    ui::{
        format,
        theme::{self, BODY, FIGURE, TITLE},
    },
};

/// A wait of more pieces than this for an I is shown in red.
const LONG_DROUGHT: u32 = 12;

pub fn draw(view: &View<Blocks, Memory>, canvas: &mut Canvas) {
    let game = view.rules;
    if game.terms().goal == Goal::Master {
        draw_grade(game, canvas);
    } else if let Some(ghost) = view.memory.ghost(game.terms()).filter(|_| view.settings.is_on(&GHOST_RACE)) {
        draw_ghost(ghost, game, canvas);
    }
}

fn draw_ghost(ghost: &Ghost, game: &Blocks, canvas: &mut Canvas) {
    let ((moment, its), (own, all)) = (ghost.beside(game), game.race_progress());
    draw_captioned(canvas, layout::GHOST_PANEL, text::PANEL_GHOST, VIOLETS);
    canvas.label(&format::stopwatch(ghost.ticks), layout::GHOST_TIME, BODY.centered());
    draw_ghost_field(&moment, canvas);
    let by = own.min(all).abs_diff(its.min(all));
    let (lead, color) = match own.min(all).cmp(&its.min(all)) {
        _ if game.ticks() > ghost.ticks => (text::GHOST_FINISHED.into(), BLUSH),
        Ordering::Greater => (text::GhostAhead { by }.text(), LIME),
        Ordering::Less => (text::GhostBehind { by }.text(), BLUSH),
        Ordering::Equal => (text::GHOST_LEVEL.into(), WHITE),
    };
    canvas.label(&lead, layout::GHOST_LEAD, FIGURE.color(color).centered());
    let mark = layout::ghost_mark(PROGRESS_METER, its, all);
    canvas.fill(mark, PLUM);
    canvas.fill(mark.inset(1), PINK);
}

fn draw_ghost_field(moment: &Moment, canvas: &mut Canvas) {
    let grid = Grid::over(layout::GHOST_FIELD, TileSize::Small);
    canvas.outline(layout::GHOST_FIELD.inset(-1), DUSK);
    canvas.fill(layout::GHOST_FIELD, VOID);
    let canvas = &mut canvas.clipped(layout::GHOST_FIELD);
    for y in 0..VISIBLE_ROWS {
        let paint = if (y as u32) < moment.garbage_rows { Paint::Solid(Tile::Garbage) } else { Paint::Stone };
        for x in (0..COLUMNS as i8).filter(|&x| moment.board.is_filled(x, y)) {
            tiles::draw_tile(canvas, grid.cell(x, y), grid.size, paint);
        }
    }
    if let Some(piece) = moment.coming {
        tiles::draw_piece(canvas, grid, piece, Paint::Ghost(Kind::T));
    }
}

fn ramp_of(grade: Grade) -> Ramp {
    match grade {
        Grade::Numbered(_) => CYANS,
        Grade::Senior(_) => VIOLETS,
        Grade::Master => GOLDS,
    }
}

fn draw_grade(game: &Blocks, canvas: &mut Canvas) {
    let (grade, points) = (game.grade(), game.score());
    let ramp = ramp_of(grade);
    draw_captioned(canvas, layout::GRADE_PANEL, text::PANEL_GRADE, ramp);
    theme::well(canvas, layout::GRADE);
    canvas.label(&wording::grade(grade), layout::GRADE, TITLE.scale(3).color(ramp.light).shadow(ramp.dark));
    let (caption, figure, fraction) = match master::grade_span(points) {
        Some((from, to)) => (text::STAT_NEXT_GRADE, thousands(to), (points - from) as f32 / (to - from) as f32),
        None => (text::STAT_FINISH_BY, format::clock(master::TOP_GRADE_TICKS), 1.0),
    };
    theme::stat(canvas, layout::NEXT_GRADE, &caption, &figure, WHITE);
    theme::meter(canvas, layout::GRADE_METER, fraction, ramp);
}

/// The next piece as it will appear, the share of quads, and the wait for an I.
pub fn draw_classic(view: &View<Blocks, Memory>, canvas: &mut Canvas) {
    let (player, side) = (&view.rules.players()[0], Side::of(view.rules, 0));
    draw_captioned(canvas, side.next, text::PANEL_NEXT, CYANS);
    if view.audience != Audience::Paused {
        let kind = player.previews()[0];
        // Turned over, it covers the same box as a piece that faces north at (0, 0).
        let (x, y) = (matches!(kind, Kind::I | Kind::O).into(), (kind != Kind::I).into());
        let grid = Grid::centering(kind, under_caption(side.next).center(), side.preview_size);
        tiles::draw_piece(canvas, grid, Piece { kind, facing: Facing::South, x, y }, Paint::of(kind));
    }
    let drought = player.classic.map_or(0, |counters| counters.drought);
    let color = if drought > LONG_DROUGHT { BLUSH } else { WHITE };
    theme::panel(canvas, layout::CLASSIC_PANEL, CYANS);
    theme::stat(canvas, layout::classic_figure(0), &text::STAT_QUAD_SHARE, &wording::quad_share(view.rules), WHITE);
    theme::stat(canvas, layout::classic_figure(1), &text::STAT_DROUGHT, &thousands(drought.into()), color);
}
