//! The four placards beside the frame: score, progress, clock and colours.

use super::tiles;
use crate::{
    games::{
        Audience, Context, event,
        shades::{
            assets::{HEARTS, SCORE_DIGITS},
            cues::{Effects, Timer},
            easel::Round,
            layout::placards::{self as layout, COMMA_WIDTH, DIGIT, HEART_PITCH, HEART_SIDE, HOP_HEIGHT},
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

pub fn draw(effects: &Effects, view: &Round, canvas: &mut Canvas) {
    let rules = view.rules;
    let hop = |timer| hop(timer, view);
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
    if event::is_heat(view.mode) {
        draw_pair(rules, layout::PAIR_IN_HEAT, canvas);
    } else if view.audience != Audience::Spectator {
        draw_pair(rules, layout::PAIR, canvas);
    }
}

/// How high a large figure is, in the jump that `timer` times.
pub fn hop(timer: Timer, context: &Context) -> i32 {
    if context.is_calm() { 0 } else { ease::mix(0, HOP_HEIGHT, ease::hop(timer.progress())) }
}

fn draw_score(effects: &Effects, view: &Round, hop: i32, canvas: &mut Canvas) {
    let score = view.rules.score() - effects.points_in_flight();
    draw_placard(canvas, layout::SCORE, &text::PLACARD_SCORE);
    draw_points(canvas, score, effects.score_hop.is_running(), hop);
    canvas.fill(layout::SCORE_DIVIDER, DUSK);
    match view.best {
        Some(best) if score > best => canvas.label(&text::NEW_BEST, layout::BEST_LINE, LABEL.color(CREAM).centered()),
        Some(best) => draw_entry(canvas, layout::BEST_LINE, &text::BEST, &format::thousands(best)),
        None => draw_entry(canvas, layout::BEST_LINE, &text::BEST, "–"),
    }
}

/// In digits of their own, which are narrow enough to keep their size up to the highest score.
fn draw_points(canvas: &mut Canvas, score: u64, is_lit: bool, hop: i32) {
    const COMMA: u32 = 10;
    let cells = Vec::from_iter(format::thousands(score).chars().map(|sign| sign.to_digit(10).unwrap_or(COMMA)));
    let width = |&cell: &u32| if cell == COMMA { COMMA_WIDTH } else { DIGIT.w };
    let middle = layout::figure(layout::SCORE).center().offset(0, -hop);
    let mut at = Rect::around(middle, cells.iter().map(width).sum(), DIGIT.h).origin();
    for cell in cells {
        canvas.sprite(SCORE_DIGITS.cell(DIGIT.w, DIGIT.h, cell as i32, is_lit.into()), at);
        at.x += width(&cell);
    }
}

fn draw_progress(rules: &Shades, hop: i32, canvas: &mut Canvas) {
    draw_placard(canvas, layout::PROGRESS, &text::PLACARD_STAGE);
    canvas.label(&text::StageCount { stages: STAGES }.text(), layout::STAGE_COUNT_LINE, LABEL.right());
    draw_figure(canvas, layout::PROGRESS, &rules.stage_number().to_string(), WHITE, hop);
    theme::meter(canvas, layout::PROGRESS_METER, rules.stages_cleared() as f32 / STAGES as f32, REDS);
    draw_entry(canvas, layout::TILES_LINE, &text::TILES, &format!("{0} × {0}", rules.side()));
    draw_entry(canvas, layout::CLOSENESS_LINE, &text::SHADES, &wording::closeness_now(rules));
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
fn draw_pair(rules: &Shades, placard: Rect, canvas: &mut Canvas) {
    let (title, stage) = match (rules.outcome().map(|outcome| outcome.ending), rules.last_found()) {
        (Some(Ending::Lost), _) => (text::PLACARD_NOT_FOUND, rules.stage()),
        (_, Some(stage)) => (text::PLACARD_LAST_FOUND, stage),
        (_, None) => return draw_instruction(placard, canvas),
    };
    let has_vision = rules.vision() != Vision::Typical;
    draw_placard(canvas, placard, &title);
    tiles::draw_swatch(canvas, layout::swatch(placard, has_vision), stage);
    if has_vision {
        draw_entry(canvas, layout::vision_line(placard), &text::VISION, &wording::vision(rules));
    }
}

/// Until there are colours to show, their placard says what to do.
fn draw_instruction(placard: Rect, canvas: &mut Canvas) {
    draw_placard(canvas, placard, &text::PLACARD_INSTRUCTION);
    canvas.paragraph(&text::INSTRUCTION, layout::instruction(placard), BODY.centered());
}

pub fn draw_placard(canvas: &mut Canvas, placard: Rect, title: &str) {
    theme::panel(canvas, placard, REDS);
    let plate = layout::title(placard);
    canvas.fill_rounded(plate, WINE);
    canvas.fill(Rect { x: plate.x + 1, w: plate.w - 2, h: 1, ..plate }, CRIMSON);
    canvas.label(title, plate, LABEL.color(PAPER).centered());
}

/// A placard's main number.
pub fn draw_figure(canvas: &mut Canvas, placard: Rect, figure: &str, color: Color, hop: i32) {
    canvas.label(figure, layout::figure(placard).offset(0, -hop), TITLE.color(color));
}

/// A name at the left of a line, and its value at the right.
pub fn draw_entry(canvas: &mut Canvas, line: Rect, name: &str, value: &str) {
    canvas.label(name, line, LABEL);
    canvas.label(value, line, LABEL.color(WHITE).right());
}
