//! Drawing one player's well, and all that is in it.

use super::tiles::{self, Paint};
use crate::{
    games::{
        Audience, View,
        blocks::{
            assets::WELLS,
            cues::effects::{
                Aged, FALL_TICKS, FieldEffects, GLINT_TICKS, JOLT_TICKS, RISE_TICKS, STONE_TICKS_A_ROW, TRAIL_TICKS,
                WIPE_TICKS, is_in_danger,
            },
            info::settings::GHOST,
            layout::{grid::Grid, stage::Side},
            memory::Memory,
        },
    },
    raster::{Canvas, Rect, ease, palette::*},
    rules::blocks::{Blocks, Goal, Piece, Player, Row},
    text::blocks as text,
    ui::theme::{self, Icon, LABEL},
};

/// The longest streak behind a hard drop, in rows.
const TRAIL_ROWS: u8 = 8;

pub fn draw(view: &View<Blocks, Memory>, seat: usize, effects: &FieldEffects, canvas: &mut Canvas) {
    let has_ghost = view.seat(seat).settings.is_on(&GHOST) && view.rules.players()[seat].classic.is_none();
    draw_well(view, seat, effects, has_ghost, canvas);
}

/// For a field that is being painted, where the ghost would look like paint.
pub fn draw_without_ghost(view: &View<Blocks, Memory>, seat: usize, effects: &FieldEffects, canvas: &mut Canvas) {
    draw_well(view, seat, effects, false, canvas);
}

fn draw_well(view: &View<Blocks, Memory>, seat: usize, effects: &FieldEffects, has_ghost: bool, canvas: &mut Canvas) {
    let (player, side) = (&view.rules.players()[seat], Side::of(view.rules, seat));
    let (field, is_hidden) = (side.field, view.audience == Audience::Paused);
    let jolt = effects.jolt.as_ref().filter(|_| !view.is_calm());
    let jolt = jolt.map_or(0, |jolt| ease::mix(jolt.value, 0, ease::ease_out(ease::progress(jolt.age, JOLT_TICKS))));
    let mut canvas = canvas.shifted(0, jolt);
    let is_warning = is_in_danger(player) && !is_hidden;
    let well = side.well();
    canvas.sprite(WELLS.cell(well.w, well.h, i32::from(is_warning), 0), well.origin());
    if is_hidden {
        return;
    }
    if is_warning {
        for center in side.warning_icons() {
            theme::icon(&mut canvas, Icon::Warning, center, GOLD);
        }
    }
    // Behind the pieces, so that it never hides one.
    if let Some(banner) = &effects.banner {
        banner.draw(&mut canvas, side.banner());
    }
    // Pieces above the field show too, up to the top of the screen.
    let mut canvas = canvas.clipped(Rect::new(field.x, -jolt, field.w, field.bottom() + jolt));
    let grid = side.grid();
    if let Some(trail) = effects.trail.as_ref().filter(|_| !view.is_calm()) {
        draw_trail(trail, grid, &mut canvas);
    }
    draw_stack(view, player, effects, grid, &mut canvas);
    if let Some(Aged { value: piece, age }) = effects.glint {
        let alpha = ease::mix(150, 0, ease::progress(age, GLINT_TICKS)) as u8;
        tiles::whiten_piece(&mut canvas, grid, piece, alpha);
    }
    if has_ghost {
        tiles::draw_ghost(&mut canvas, grid, player);
    }
    // Master's piece waits a tick for an early turn before it lands, and would flicker at the top.
    let grounded = player.piece().filter(|_| view.rules.terms().goal == Goal::Master);
    let rows_to_fall = grounded.map_or(0, |piece| piece.y - player.board().dropped(piece).y);
    tiles::draw_falling(&mut canvas, grid.lowered(i32::from(rows_to_fall) * grid.size.side()), player);
    if let Some(piece) = effects.suggestion {
        draw_suggestion(piece, player, side, &mut canvas);
    }
}

fn draw_stack(view: &View<Blocks, Memory>, player: &Player, effects: &FieldEffects, grid: Grid, canvas: &mut Canvas) {
    let side = grid.size.side();
    let rise = effects.rise.as_ref().filter(|_| !view.is_calm()).map_or(0, |rise| {
        ease::mix(i32::from(rise.value) * side, 0, ease::ease_out(ease::progress(rise.age, RISE_TICKS)))
    });
    let stone_rows = match &effects.turning_to_stone {
        Some(turning) => (turning.age / STONE_TICKS_A_ROW) as i8,
        None => i8::MAX * i8::from(player.topped_out),
    };
    // While the next piece waits, the stack can hang over its gaps. Once one is in play, it must be seen as it is.
    let hanging = effects.cleared.as_ref().filter(|_| view.rules.terms().goal.has_levels() && player.falling.is_none());
    for (y, row) in (0..).zip(player.rows()) {
        let lift = hanging.map_or(0, |cleared| {
            let was_at = cleared.value.iter().fold(y, |at, &(gap, _)| at + i8::from(gap <= at));
            let fallen = ease::progress(cleared.age.saturating_sub(WIPE_TICKS), FALL_TICKS);
            ease::mix(
                i32::from(was_at - y) * side,
                0,
                if view.is_calm() { fallen.floor() } else { ease::ease_in(fallen) },
            )
        });
        let paint = |tile| if y < stone_rows { Paint::Stone } else { Paint::Solid(tile) };
        tiles::draw_row(canvas, grid.lowered(rise - lift), y, row, paint);
    }
    let shows_wipe = hanging.is_some() || !view.is_calm();
    if let Some(cleared) = effects.cleared.as_ref().filter(|cleared| shows_wipe && cleared.age < WIPE_TICKS) {
        for (y, row) in &cleared.value {
            draw_wipe(*y, hanging.map(|_| row), ease::progress(cleared.age, WIPE_TICKS), grid, canvas);
        }
    }
}

/// A cleared row goes from its middle outwards, or as a thinning beam if the stack has already closed over it.
fn draw_wipe(y: i8, row: Option<&Row>, progress: f32, grid: Grid, canvas: &mut Canvas) {
    let area = grid.row(y);
    let Some(row) = row else {
        let beam = Rect::around(area.center(), area.w, ease::mix(area.h, 1, ease::ease_out(progress)));
        return canvas.blend(beam, ICE, ease::mix(190, 40, progress) as u8);
    };
    let left = ease::mix(area.w / 2, 0, ease::ease_in(progress));
    for part in [Rect { w: left, ..area }, Rect { x: area.right() - left, w: left, ..area }] {
        tiles::draw_row(&mut canvas.clipped(part), grid, y, row, Paint::Solid);
        canvas.blend(part, WHITE, ease::mix(90, 230, ease::ease_out(progress)) as u8);
    }
}

/// Streaks above a piece that was hard dropped, fading upwards.
fn draw_trail(&Aged { value: (piece, rows), age }: &Aged<(Piece, u8)>, grid: Grid, canvas: &mut Canvas) {
    let (cells, length) = (piece.cells(), rows.min(TRAIL_ROWS) as i8);
    let strength = ease::mix(80, 0, ease::progress(age, TRAIL_TICKS));
    for (x, y) in cells.into_iter().filter(|&(x, y)| !cells.contains(&(x, y + 1))) {
        for up in 1..=length {
            let alpha = strength * i32::from(length + 1 - up) / i32::from(length);
            canvas.blend(grid.cell(x, y + up), tiles::ramp(piece.kind).base, alpha as u8);
        }
    }
}

fn draw_suggestion(piece: Piece, player: &Player, side: Side, canvas: &mut Canvas) {
    for (x, y) in piece.cells() {
        let cell = side.grid().cell(x, y);
        canvas.outline(cell, WHITE);
        theme::icon(canvas, Icon::Star, cell.center(), tiles::ramp(piece.kind).base);
    }
    if player.piece().is_some_and(|falling| falling.kind != piece.kind) {
        canvas.text(&text::HOLD_FIRST, side.hold_advice(), LABEL.color(CREAM).centered().outline(VOID));
    }
}
