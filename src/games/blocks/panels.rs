//! Drawing what stands beside a well: hold, next, scores, figures and the garbage meter.

use super::{
    BlocksGame,
    effects::{Aged, CALL_OUT_TICKS, Effects, Words},
    layout::{SCOREBOARD, Side},
    readout,
    tiles::{self, Paint},
};
use crate::{
    games::{Audience, ViewOf},
    raster::{Canvas, Color, Point, Ramp, Rect, ease, palette::*},
    rules::blocks::{Player, terms::ROUNDS_TO_WIN},
    ui::theme::{self, BODY, CAPTION, FIGURE, Icon},
};

/// The colour of each side of a match.
pub const TEAMS: [Ramp; 2] = [CYANS, ORANGES];

/// Draws a panel with a caption, and returns the space under that.
fn captioned(canvas: &mut Canvas, area: Rect, caption: &str, ramp: Ramp) -> Rect {
    theme::panel(canvas, area, ramp);
    canvas.text(caption, Point::new(area.center().x, area.y + 7), CAPTION.color(ramp.light).centered());
    Rect::new(area.x, area.y + 16, area.w, area.h - 21)
}

pub fn queue(view: &ViewOf<BlocksGame>, seat: usize, canvas: &mut Canvas) {
    let (player, side) = (&view.rules.players()[seat], Side::of(view.rules, seat));
    let hold = captioned(canvas, side.hold, "HOLD", TEAMS[seat]);
    let next = captioned(canvas, side.next, "NEXT", TEAMS[seat]);
    if view.audience == Audience::Paused {
        return;
    }
    if let Some(kind) = player.hold() {
        let is_spent = player.falling.is_some_and(|falling| falling.swapped);
        tiles::preview(
            canvas,
            kind,
            hold.center(),
            side.previews,
            if is_spent { Paint::Stone } else { Paint::of(kind) },
        );
    }
    let pitch = next.h / player.previews().len() as i32;
    for (index, &kind) in (0..).zip(player.previews()) {
        let center = Point::new(next.center().x, next.y + pitch * index + pitch / 2);
        tiles::preview(canvas, kind, center, side.previews, Paint::of(kind));
    }
}

pub fn scoreboard(view: &ViewOf<BlocksGame>, canvas: &mut Canvas) {
    theme::panel(canvas, SCOREBOARD, CYANS);
    let inside = SCOREBOARD.inset(6);
    for (index, (caption, figure, color)) in (0..).zip(readout::scoreboard(view)) {
        let row = Rect { y: inside.y + 1 + 27 * index, h: 26, ..inside };
        theme::stat(canvas, row, caption, &FIGURE.shorten(&figure, inside.w), color);
    }
    let meter = Rect::new(inside.x + 4, inside.bottom() - 9, inside.w - 8, 7);
    theme::meter(canvas, meter, readout::progress(view.rules), CYANS);
}

pub fn figures(view: &ViewOf<BlocksGame>, seat: usize, effects: &Effects, canvas: &mut Canvas) {
    let (game, area) = (view.rules, Side::of(view.rules, seat).figures);
    let (player, inside) = (&game.players()[seat], area.inset(7));
    theme::panel(canvas, area, TEAMS[seat]);
    let readings = readout::figures(game, seat);
    for (index, reading) in (0..).zip(&readings) {
        let is_faults = index as usize == readings.len() - 1;
        let color = if is_faults && effects.fault.is_some() { BLUSH } else { WHITE };
        if game.terms().goal.is_match() {
            let row = Rect { y: inside.y + 27 * index, h: 26, ..inside };
            theme::stat(canvas, row, reading.short_name, &reading.value, color);
        } else {
            let row = Rect::new(inside.x + 2, inside.y + 14 * index, inside.w - 4, 14);
            canvas.label(reading.short_name, row, CAPTION);
            canvas.label(&reading.value, row, BODY.color(color).right());
        }
    }
    let chart = Rect { y: inside.bottom() - 22, h: 21, ..inside };
    pace(canvas, chart, &player.figures.pace(game.ticks()), TEAMS[seat]);
}

/// The latest of the pace, as columns.
fn pace(canvas: &mut Canvas, area: Rect, samples: &[u64], ramp: Ramp) {
    const PITCH: i32 = 4;
    canvas.fill_rounded(area, VOID);
    let inside = area.inset(2);
    let latest = &samples[samples.len().saturating_sub((inside.w / PITCH) as usize)..];
    let top = latest.iter().copied().fold(150, u64::max);
    canvas.fill(Rect { y: inside.bottom() - 1, h: 1, ..inside }, DUSK);
    for (index, &sample) in (0..).zip(latest) {
        let height = 1 + (sample * (inside.h as u64 - 1) / top) as i32;
        let column = Rect::new(inside.x + 1 + index * PITCH, inside.bottom() - height, PITCH - 1, height);
        canvas.fill(column, ramp.dark);
        canvas.fill(Rect { h: 1, ..column }, ramp.light);
    }
}

/// A match's name plate and garbage meter.
pub fn rivalry(view: &ViewOf<BlocksGame>, seat: usize, canvas: &mut Canvas) {
    let (player, side) = (&view.rules.players()[seat], Side::of(view.rules, seat));
    let under = captioned(canvas, side.badge(), readout::name(view.rules, seat), TEAMS[seat]);
    stars(canvas, under.center(), player);
    let (meter, grid) = (side.meter(), side.grid());
    canvas.fill_rounded(meter.inset(-1), DUSK);
    canvas.fill(meter, VOID);
    for row in 0..player.garbage.incoming().min(20) {
        let cell = grid.cell(0, row as i8);
        let mark = Rect { x: meter.x, w: meter.w, ..cell }.inset(1);
        // Hollow until it may rise.
        if row < player.garbage.ready() {
            canvas.fill(mark, RED);
            canvas.fill(Rect { w: 1, ..mark }, BLUSH);
        } else {
            canvas.outline(mark, GOLD);
        }
    }
}

/// A lit star for each round won, and a dot for each still needed.
pub fn stars(canvas: &mut Canvas, center: Point, player: &Player) {
    for round in 0..ROUNDS_TO_WIN {
        let at = center.offset(16 * i32::from(round) - 8, 0);
        if round < player.wins { theme::icon(canvas, Icon::Star, at, GOLD) } else { canvas.disc(at, 2, IRIS) }
    }
}

pub fn call_out(call_out: &Aged<Vec<Words>>, mut at: Point, is_calm: bool, canvas: &mut Canvas) {
    if !is_calm {
        at.y += ease::mix(-8, 0, ease::overshoot(ease::progress(call_out.age, 10)));
    }
    let fading = ease::progress(call_out.age.saturating_sub(CALL_OUT_TICKS - 16), 16);
    let faded = |color: Color| color.mix(DUSK, ease::mix(0, 255, fading) as u8);
    for words in &call_out.value {
        let (text, style) = match words {
            Words::Loud(text, color) => (text, FIGURE.color(faded(*color))),
            Words::Quiet(text, color) => (text, CAPTION.color(faded(*color))),
        };
        canvas.text(text, at, style.centered().outline(VOID));
        at.y += style.height() + 4;
    }
}
