//! Drawing one player's well, and all that is in it.

use super::{
    BlocksGame,
    cues::is_in_danger,
    effects::{
        Aged, Effects, FALL_TICKS, GLINT_TICKS, JOLT_TICKS, RISE_TICKS, STONE_TICKS_A_ROW, TRAIL_TICKS, WIPE_TICKS,
    },
    layout::{Side, WALL},
    settings::GHOST,
    tiles::{self, Grid, Paint},
};
use crate::{
    games::{Audience, ViewOf},
    raster::{Canvas, Point, Rect, Sheet, ease, palette::*, sheet},
    rules::blocks::{Piece, Player, Row, falling::LOCK_DELAY},
    ui::theme::{self, CAPTION, Icon},
};

/// The calm well, then the one that warns.
static WELLS: Sheet = sheet!("blocks/wells.png");

pub fn draw(view: &ViewOf<BlocksGame>, seat: usize, effects: &Effects, canvas: &mut Canvas) {
    let (player, side) = (&view.rules.players()[seat], Side::of(view.rules, seat));
    let (field, is_hidden) = (side.field, view.audience == Audience::Paused);
    let jolt = effects.jolt.as_ref().filter(|_| !view.is_calm());
    let jolt = jolt.map_or(0, |jolt| ease::mix(jolt.value, 0, ease::ease_out(ease::progress(jolt.age, JOLT_TICKS))));
    let mut canvas = canvas.shifted(0, jolt);
    let is_warning = is_in_danger(player) && !is_hidden;
    let well = WELLS.cell(field.w + 2 * WALL, field.h + WALL, i32::from(is_warning), 0);
    canvas.sprite(well, field.origin().offset(-WALL, 0));
    if is_hidden {
        return;
    }
    if is_warning {
        for x in [field.x - 3, field.right() + 2] {
            theme::icon(&mut canvas, Icon::Warning, Point::new(x, field.y - 8), GOLD);
        }
    }
    // Behind the pieces, so that it never hides one.
    if let Some(banner) = &effects.banner {
        banner.draw(&mut canvas, Point::new(field.center().x, field.y + 76));
    }
    let mut canvas = canvas.clipped(Rect::new(field.x, -jolt, field.w, field.bottom() + jolt));
    let grid = side.grid();
    if let Some(trail) = effects.trail.as_ref().filter(|_| !view.is_calm()) {
        draw_trail(trail, grid, &mut canvas);
    }
    draw_stack(view, player, effects, grid, &mut canvas);
    if let Some(Aged { value: piece, age }) = effects.glint {
        let alpha = ease::mix(150, 0, ease::progress(age, GLINT_TICKS)) as u8;
        piece.cells().into_iter().for_each(|(x, y)| canvas.blend(grid.cell(x, y), WHITE, alpha));
    }
    draw_falling(player, view.settings.is_on(&GHOST), grid, &mut canvas);
    if let Some(piece) = effects.suggestion {
        draw_suggestion(piece, player, side, &mut canvas);
    }
}

pub fn draw_falling(player: &Player, with_ghost: bool, grid: Grid, canvas: &mut Canvas) {
    let Some(falling) = player.falling else { return };
    let piece = falling.piece;
    if with_ghost {
        grid.piece(canvas, player.board().dropped(piece), Paint::Ghost(piece.kind));
    }
    grid.piece(canvas, piece, Paint::of(piece.kind));
    // It pales as its lock delay runs out.
    let alpha = ease::mix(0, 130, ease::progress(falling.rested.into(), LOCK_DELAY.into())) as u8;
    if alpha > 0 {
        piece.cells().into_iter().for_each(|(x, y)| canvas.blend(grid.cell(x, y), WHITE, alpha));
    }
}

fn draw_stack(view: &ViewOf<BlocksGame>, player: &Player, effects: &Effects, grid: Grid, canvas: &mut Canvas) {
    let side = grid.size.side();
    let rise = effects.rise.as_ref().filter(|_| !view.is_calm()).map_or(0, |rise| {
        ease::mix(i32::from(rise.value) * side, 0, ease::ease_out(ease::progress(rise.age, RISE_TICKS)))
    });
    let stone_rows = match &effects.petrifying {
        Some(petrifying) => (petrifying.age / STONE_TICKS_A_ROW) as i8,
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
        grid.lowered(rise - lift).row(canvas, y, row, paint);
    }
    let shows_wipe = hanging.is_some() || !view.is_calm();
    if let Some(cleared) = effects.cleared.as_ref().filter(|cleared| shows_wipe && cleared.age < WIPE_TICKS) {
        for (y, row) in &cleared.value {
            draw_wipe(*y, hanging.map(|_| row), ease::progress(cleared.age, WIPE_TICKS), grid, canvas);
        }
    }
}

/// A cleared row goes from its middle outwards, or as a thinning beam if the stack has already closed over it.
fn draw_wipe(y: i8, tiles: Option<&Row>, progress: f32, grid: Grid, canvas: &mut Canvas) {
    let area = grid.row_area(y);
    let Some(row) = tiles else {
        let beam = Rect::around(area.center(), area.w, ease::mix(area.h, 1, ease::ease_out(progress)));
        return canvas.blend(beam, ICE, ease::mix(190, 40, progress) as u8);
    };
    let left = ease::mix(area.w / 2, 0, ease::ease_in(progress));
    for part in [Rect { w: left, ..area }, Rect { x: area.right() - left, w: left, ..area }] {
        grid.row(&mut canvas.clipped(part), y, row, Paint::Solid);
        canvas.blend(part, WHITE, ease::mix(90, 230, ease::ease_out(progress)) as u8);
    }
}

/// Streaks above a piece that was hard dropped, fading upwards.
fn draw_trail(&Aged { value: (piece, rows), age }: &Aged<(Piece, u8)>, grid: Grid, canvas: &mut Canvas) {
    let (cells, length) = (piece.cells(), rows.min(8) as i8);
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
        let at = Point::new(side.field.center().x, side.field.y + 40);
        canvas.text("HOLD FIRST", at, CAPTION.color(CREAM).centered().outline(VOID));
    }
}
