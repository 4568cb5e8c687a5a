//! The four placards beside the frame: score, progress, clock and colours.

use super::tiles;
use crate::{
    games::{
        View, event,
        shades::{
            assets::HEARTS,
            cues::{Effects, Timer},
            layout::placards::{self as layout, HEART_PITCH, HEART_SIDE, HOP_HEIGHT},
            wording,
        },
    },
    raster::{Canvas, Color, Point, Rect, ease, palette::*},
    rules::{
        Ending, Rules,
        shades::{LIVES, STAGE_TICKS, STAGES, Shades, Vision, WARNING_SECONDS},
    },
    text::shades as text,
    ui::{
        format,
        theme::{self, BODY, LABEL, TITLE},
    },
};

pub fn draw(effects: &Effects, view: &View<Shades>, canvas: &mut Canvas) {
    let rules = view.rules;
    let hop = |timer: Timer| if view.is_calm() { 0 } else { ease::mix(0, HOP_HEIGHT, ease::hop(timer.progress())) };
    draw_score(effects, view, hop(effects.score_hop), canvas);
    draw_progress(rules, hop(effects.stage_hop), canvas);
    match rules.lives() {
        Some(lives) => draw_lives(lives, canvas),
        None => draw_clock(effects, rules, hop(effects.clock_hop), canvas),
    }
    if event::is_heat(view.mode) {
        draw_entry(canvas, layout::WORTH_LINE, &text::EVENT_MEASURE, &rules.stages_cleared().to_string());
    } else if rules.outcome().is_none() {
        draw_entry(canvas, layout::WORTH_LINE, &text::WORTH, &format::thousands(rules.prize()));
    }
    draw_pair(rules, canvas);
}

fn draw_score(effects: &Effects, view: &View<Shades>, hop: i32, canvas: &mut Canvas) {
    let score = view.rules.score() - effects.points_in_flight();
    let color = if effects.score_hop.is_running() { CREAM } else { GOLD };
    draw_placard(canvas, layout::SCORE, &text::PLACARD_SCORE);
    draw_figure(canvas, layout::SCORE, &format::thousands(score), color, hop);
    canvas.fill(layout::SCORE_DIVIDER, DUSK);
    match view.best {
        Some(best) if score > best => canvas.label(&text::NEW_BEST, layout::BEST_LINE, LABEL.color(CREAM).centered()),
        Some(best) => draw_entry(canvas, layout::BEST_LINE, &text::BEST, &format::thousands(best)),
        None => draw_entry(canvas, layout::BEST_LINE, &text::BEST, "–"),
    }
}

fn draw_progress(rules: &Shades, hop: i32, canvas: &mut Canvas) {
    draw_placard(canvas, layout::PROGRESS, &text::PLACARD_STAGE);
    canvas.label(&text::StageCount { stages: STAGES }.text(), layout::STAGE_COUNT_LINE, LABEL.right());
    draw_figure(canvas, layout::PROGRESS, &rules.stage_number().to_string(), WHITE, hop);
    theme::meter(canvas, layout::PROGRESS_METER, rules.stages_cleared() as f32 / STAGES as f32, REDS);
    draw_entry(canvas, layout::TILES_LINE, &text::TILES, &format!("{0} × {0}", rules.side()));
    draw_entry(canvas, layout::DIFFERENCE_LINE, &text::DIFFERENCE, &wording::difference(rules, rules.stage()));
}

fn draw_clock(effects: &Effects, rules: &Shades, hop: i32, canvas: &mut Canvas) {
    let (ticks, seconds) = rules.ticks_left().zip(rules.seconds_left()).unwrap_or_default();
    let is_urgent = seconds <= WARNING_SECONDS || effects.missed_tile().is_some();
    let (color, ramp) = if is_urgent { (RED, REDS) } else { (WHITE, GOLDS) };
    draw_placard(canvas, layout::CLOCK, &text::PLACARD_TIME);
    draw_figure(canvas, layout::CLOCK, &seconds.to_string(), color, hop);
    theme::meter(canvas, layout::CLOCK_METER, ease::progress(ticks, STAGE_TICKS), ramp);
}

fn draw_lives(lives: u32, canvas: &mut Canvas) {
    draw_placard(canvas, layout::CLOCK, &text::PLACARD_LIVES);
    draw_hearts(canvas, layout::LIVES, lives);
    canvas.fill(layout::LIVES_DIVIDER, DUSK);
}

/// Three hearts, of which `lives` are whole.
pub fn draw_hearts(canvas: &mut Canvas, center: Point, lives: u32) {
    for life in 0..LIVES {
        let heart = HEARTS.cell(HEART_SIDE, HEART_SIDE, i32::from(life >= lives), 0);
        canvas.sprite_centered(heart, center.offset((life as i32 - 1) * HEART_PITCH, 0));
    }
}

/// The colours of the last stage found or, once the round is lost, of the one that was not.
fn draw_pair(rules: &Shades, canvas: &mut Canvas) {
    let (title, stage) = match (rules.outcome().map(|outcome| outcome.ending), rules.last_found()) {
        (Some(Ending::Lost), _) => (text::PLACARD_NOT_FOUND, rules.stage()),
        (_, Some(stage)) => (text::PLACARD_LAST_FOUND, stage),
        (_, None) => return draw_instruction(canvas),
    };
    draw_placard(canvas, layout::PAIR, &title);
    if rules.vision() == Vision::Typical {
        tiles::draw_swatch(canvas, layout::SWATCH, stage);
    } else {
        tiles::draw_swatch(canvas, layout::SHORT_SWATCH, stage);
        draw_entry(canvas, layout::VISION_LINE, &text::VISION, &wording::vision(rules));
    }
    draw_entry(canvas, layout::PAIR_DIFFERENCE_LINE, &text::DIFFERENCE, &wording::difference(rules, stage));
}

/// Until there are colours to show, their placard says what to do.
fn draw_instruction(canvas: &mut Canvas) {
    draw_placard(canvas, layout::PAIR, &text::PLACARD_INSTRUCTION);
    canvas.paragraph(&text::INSTRUCTION, layout::INSTRUCTION, BODY.centered());
}

pub fn draw_placard(canvas: &mut Canvas, placard: Rect, title: &str) {
    theme::panel(canvas, placard, REDS);
    let plate = layout::title(placard);
    canvas.fill_rounded(plate, WINE);
    canvas.fill(Rect { x: plate.x + 1, w: plate.w - 2, h: 1, ..plate }, CRIMSON);
    canvas.label(title, plate, LABEL.color(PAPER).centered());
}

/// A placard's main number, as large as fits.
fn draw_figure(canvas: &mut Canvas, placard: Rect, figure: &str, color: Color, hop: i32) {
    let area = layout::figure(placard).offset(0, -hop);
    let scale = if TITLE.width(figure) <= area.w { 2 } else { 1 };
    canvas.label(figure, area, TITLE.color(color).scale(scale));
}

/// A name at the left of a line, and its value at the right.
pub fn draw_entry(canvas: &mut Canvas, line: Rect, name: &str, value: &str) {
    canvas.label(name, line, LABEL);
    canvas.label(value, line, LABEL.color(WHITE).right());
}
