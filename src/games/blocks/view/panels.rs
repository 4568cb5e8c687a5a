//! Drawing what stands beside a well: hold, next, scores, figures and the garbage meter.

use super::{
    readings,
    tiles::{self, Paint},
};
use crate::{
    games::{
        Audience, View,
        blocks::{
            cues::effects::FieldEffects,
            info::settings::SHIELDS,
            layout::grid::TileSize,
            layout::stage::{self as layout, MATCH_CLOCK, PACE_PITCH, PROGRESS_METER, SCOREBOARD, SERIES_WINS, Side},
            memory::Memory,
            wording,
        },
    },
    raster::{Canvas, Point, Ramp, Rect, palette::*},
    rules::blocks::{Blocks, Kind, PREVIEWS, Player, VISIBLE_ROWS},
    text::{Message, blocks as text},
    ui::{
        format, name,
        portrait::Size,
        theme::{self, BODY, FIGURE, Icon, LABEL},
    },
};

/// The colour of each side of a match.
pub const TEAMS: [Ramp; 2] = [CYANS, ORANGES];
/// The pace chart reaches at least this high, in hundredths of a piece a second.
const LOWEST_PACE_SCALE: u64 = 150;

pub fn draw_captioned(canvas: &mut Canvas, panel: Rect, caption: Message, ramp: Ramp) {
    theme::panel(canvas, panel, ramp);
    canvas.text(&caption, layout::caption(panel), LABEL.color(ramp.light).centered());
}

pub fn draw_hold_and_next(view: &View<Blocks, Memory>, seat: usize, canvas: &mut Canvas) {
    let previews = view.rules.players()[seat].previews();
    draw_hold_and_queue(view, seat, previews, previews.len(), canvas);
}

/// The queue has so many `places`. More than a game shows are drawn small.
pub fn draw_hold_and_queue(
    view: &View<Blocks, Memory>,
    seat: usize,
    queue: &[Kind],
    places: usize,
    canvas: &mut Canvas,
) {
    let (player, side) = (&view.rules.players()[seat], Side::of(view.rules, seat));
    draw_captioned(canvas, side.hold, text::PANEL_HOLD, TEAMS[seat]);
    draw_captioned(canvas, side.next, text::PANEL_NEXT, TEAMS[seat]);
    if view.audience == Audience::Paused {
        return;
    }
    if let Some(kind) = player.hold() {
        let is_spent = player.falling.is_some_and(|falling| falling.swapped);
        let paint = if is_spent { Paint::Stone } else { Paint::of(kind) };
        tiles::draw_preview(canvas, kind, layout::under_caption(side.hold).center(), side.preview_size, paint);
    }
    let size = if places > PREVIEWS { TileSize::Small } else { side.preview_size };
    for (index, &kind) in (0..places as i32).zip(queue) {
        tiles::draw_preview(canvas, kind, side.next_piece(index, places as i32), size, Paint::of(kind));
    }
}

pub fn draw_scoreboard(view: &View<Blocks, Memory>, canvas: &mut Canvas) {
    theme::panel(canvas, SCOREBOARD, CYANS);
    for (index, (caption, figure, color)) in (0..).zip(readings::scoreboard(view)) {
        let row = layout::scoreboard_row(index);
        theme::stat(canvas, row, &caption, &FIGURE.shorten(&figure, row.w), color);
    }
    theme::meter(canvas, PROGRESS_METER, readings::progress(view.rules), CYANS);
}

/// A heat has the Pentathlon's clock, and no best.
pub fn draw_heat_scoreboard(game: &Blocks, canvas: &mut Canvas) {
    let player = &game.players()[0];
    theme::panel(canvas, layout::HEAT_SCOREBOARD, CYANS);
    let rows = [(text::STAT_SCORE, player.score(), GOLD), (text::STAT_LINES, player.lines().into(), WHITE)];
    for (index, (caption, figure, color)) in (0..).zip(rows) {
        let row = layout::scoreboard_row(index);
        theme::stat(canvas, row, &caption, &FIGURE.shorten(&format::thousands(figure), row.w), color);
    }
}

pub fn draw_figures(game: &Blocks, seat: usize, effects: &FieldEffects, canvas: &mut Canvas) {
    let side = Side::of(game, seat);
    theme::panel(canvas, side.figures, TEAMS[seat]);
    for (index, reading) in (0..).zip(readings::figures(game, seat)) {
        let color = if reading.name == text::FIGURE_FAULTS && effects.fault.is_some() { BLUSH } else { WHITE };
        if game.terms().goal.is_match() {
            theme::stat(canvas, side.figure_block(index), &reading.short_name, &reading.value, color);
        } else {
            canvas.label(&reading.short_name, side.figure_line(index), LABEL);
            canvas.label(&reading.value, side.figure_line(index), BODY.color(color).right());
        }
    }
    draw_pace(canvas, side.pace_chart(), &game.players()[seat].figures.pace(game.ticks()), TEAMS[seat]);
}

/// As many of the latest samples as fit, as columns.
fn draw_pace(canvas: &mut Canvas, area: Rect, samples: &[u64], ramp: Ramp) {
    canvas.fill_rounded(area, VOID);
    let inside = area.inset(2);
    let latest = &samples[samples.len().saturating_sub((inside.w / PACE_PITCH) as usize)..];
    let top = latest.iter().copied().fold(LOWEST_PACE_SCALE, u64::max);
    canvas.fill(Rect { y: inside.bottom() - 1, h: 1, ..inside }, DUSK);
    for (index, &sample) in (0..).zip(latest) {
        let height = 1 + (sample * (inside.h as u64 - 1) / top) as i32;
        let column = Rect::new(inside.x + 1 + index * PACE_PITCH, inside.bottom() - height, PACE_PITCH - 1, height);
        canvas.fill(column, ramp.dark);
        canvas.fill(Rect { h: 1, ..column }, ramp.light);
    }
}

pub fn draw_match_clock(view: &View<Blocks, Memory>, canvas: &mut Canvas) {
    theme::panel(canvas, MATCH_CLOCK, SLATES);
    canvas.label(&format::clock(view.rules.ticks()), MATCH_CLOCK, FIGURE.centered());
    for (seat, place) in SERIES_WINS.into_iter().enumerate() {
        if let Some(wins) = view.seat(seat).series_wins {
            theme::panel(canvas, place, TEAMS[seat]);
            canvas.label(&wins.to_string(), place, FIGURE.color(TEAMS[seat].light).centered());
        }
    }
}

pub fn draw_name_plate(view: &View<Blocks, Memory>, seat: usize, canvas: &mut Canvas) {
    let portrait = view.seat(seat).portrait_if_named();
    let plate = Side::of(view.rules, seat).name_plate(portrait.is_some());
    theme::panel(canvas, plate.area, TEAMS[seat]);
    if let Some(portrait) = portrait {
        portrait.draw(canvas, plate.portrait, Size::Large);
    }
    name::draw(canvas, wording::player_name(view, seat), plate.name, LABEL.color(TEAMS[seat].light).centered());
    draw_stars(canvas, plate.stars, &view.rules.players()[seat], view.rules.terms().rounds_to_win);
}

/// A lit star for each round won, and a dot for each still needed.
fn draw_stars(canvas: &mut Canvas, center: Point, player: &Player, rounds_to_win: u8) {
    for round in 0..rounds_to_win {
        let at = layout::star(center, round, rounds_to_win);
        if round < player.wins { theme::icon(canvas, Icon::Star, at, GOLD) } else { canvas.disc(at, 2, IRIS) }
    }
}

pub fn draw_garbage_meter(game: &Blocks, seat: usize, canvas: &mut Canvas) {
    let (garbage, side) = (&game.players()[seat].garbage, Side::of(game, seat));
    canvas.fill_rounded(side.garbage_meter().inset(-1), DUSK);
    canvas.fill(side.garbage_meter(), VOID);
    if let Some(level) = game.terms().handicaps[seat].level().checked_sub(1) {
        canvas.text(&SHIELDS[level], side.shield_label(), LABEL.color(CREAM).centered().outline(VOID));
    }
    for row in 0..garbage.incoming().min(VISIBLE_ROWS as u32) {
        let mark = side.garbage_mark(row as i8);
        // A mark is hollow until its row may rise.
        if row < garbage.ready() {
            canvas.fill(mark, RED);
            canvas.fill(Rect { w: 1, ..mark }, BLUSH);
        } else {
            canvas.outline(mark, GOLD);
        }
    }
}
