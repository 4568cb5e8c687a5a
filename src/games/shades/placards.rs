//! The four placards beside the frame: score, stage, clock and colours.

use super::{
    OddShade,
    assets::HEARTS,
    board,
    cues::{Effects, Timer},
    layout::{CLOCK_PLACARD, PAIR_PLACARD, SCORE_PLACARD, STAGE_PLACARD, figure_of},
};
use crate::settings::shared::COLOUR_VISION;
use crate::{
    games::ViewOf,
    raster::{Canvas, Color, Point, Rect, ease, palette::*},
    rules::{
        Ending, Rules,
        shades::{LIVES, STAGE_TICKS, STAGES, Shades, Stage, Vision, WARNING_SECONDS},
    },
    ui::{
        format,
        theme::{self, BODY, CAPTION, TITLE},
    },
};

const MARGIN: i32 = 10;
const HOP_HEIGHT: i32 = 4;
const HEART_SIDE: i32 = 28;

pub fn draw(effects: &Effects, view: &ViewOf<OddShade>, canvas: &mut Canvas) {
    let rules = view.rules;
    let hop = |timer: Timer| if view.is_calm() { 0 } else { ease::mix(0, HOP_HEIGHT, ease::hop(timer.progress())) };
    draw_score(effects, view, hop(effects.score_hop), canvas);
    draw_stage(rules, hop(effects.stage_hop), canvas);
    match rules.lives() {
        Some(lives) => draw_lives(lives, canvas),
        None => draw_clock(effects, rules, hop(effects.clock_hop), canvas),
    }
    if rules.outcome().is_none() {
        entry(canvas, CLOCK_PLACARD, 74, "Worth", &format::thousands(rules.prize()));
    }
    draw_pair(rules, canvas);
}

/// A stage's difference, as the game's eye sees it, with enough digits to tell it from the next.
pub fn difference(rules: &Shades, stage: &Stage) -> String {
    let difference = stage.difference(rules.vision());
    if difference < 2.0 { format!("{difference:.2}") } else { format!("{difference:.1}") }
}

/// That eye, as the setting names it.
pub fn vision(rules: &Shades) -> String {
    COLOUR_VISION.show(rules.vision() as i32)
}

/// Three hearts, of which `lives` are whole.
pub fn hearts(canvas: &mut Canvas, center: Point, lives: u32) {
    for life in 0..LIVES {
        let heart = HEARTS.cell(HEART_SIDE, HEART_SIDE, i32::from(life >= lives), 0);
        canvas.sprite_centered(heart, center.offset((life as i32 - 1) * (HEART_SIDE + 4), 0));
    }
}

fn draw_score(effects: &Effects, view: &ViewOf<OddShade>, hop: i32, canvas: &mut Canvas) {
    let score = view.rules.score() - effects.points_in_flight();
    placard(canvas, SCORE_PLACARD, "SCORE");
    let color = if effects.score_hop.is_running() { CREAM } else { GOLD };
    figure(canvas, SCORE_PLACARD, &format::thousands(score), color, hop);
    canvas.fill(strip(SCORE_PLACARD, 65, 1), DUSK);
    match view.best {
        Some(best) if score > best => {
            canvas.label("New best!", strip(SCORE_PLACARD, 74, 7), CAPTION.color(CREAM).centered());
        }
        best => entry(canvas, SCORE_PLACARD, 74, "Best", &best.map_or("–".into(), format::thousands)),
    }
}

fn draw_stage(rules: &Shades, hop: i32, canvas: &mut Canvas) {
    placard(canvas, STAGE_PLACARD, "STAGE");
    canvas.label(&format!("of {STAGES}"), strip(STAGE_PLACARD, 44, 7), CAPTION.right());
    figure(canvas, STAGE_PLACARD, &rules.stage_number().to_string(), WHITE, hop);
    theme::meter(canvas, strip(STAGE_PLACARD, 60, 7), rules.stages_cleared() as f32 / STAGES as f32, REDS);
    entry(canvas, STAGE_PLACARD, 76, "Tiles", &format!("{0} × {0}", rules.side()));
    entry(canvas, STAGE_PLACARD, 90, "Difference", &difference(rules, rules.stage()));
}

fn draw_clock(effects: &Effects, rules: &Shades, hop: i32, canvas: &mut Canvas) {
    let (ticks, seconds) = rules.ticks_left().zip(rules.seconds_left()).unwrap_or_default();
    let is_urgent = seconds <= WARNING_SECONDS || effects.miss.is_running();
    placard(canvas, CLOCK_PLACARD, "TIME");
    figure(canvas, CLOCK_PLACARD, &seconds.to_string(), if is_urgent { RED } else { WHITE }, hop);
    let ramp = if is_urgent { REDS } else { GOLDS };
    theme::meter(canvas, strip(CLOCK_PLACARD, 60, 7), ease::progress(ticks, STAGE_TICKS), ramp);
}

fn draw_lives(lives: u32, canvas: &mut Canvas) {
    placard(canvas, CLOCK_PLACARD, "LIVES");
    hearts(canvas, figure_of(CLOCK_PLACARD).offset(0, 2), lives);
    canvas.fill(strip(CLOCK_PLACARD, 65, 1), DUSK);
}

/// The colours of the last stage found or, once the game is lost, of the one that was not.
fn draw_pair(rules: &Shades, canvas: &mut Canvas) {
    let (title, stage) = match (rules.outcome().map(|outcome| outcome.ending), rules.last_found()) {
        (Some(Ending::Lost), _) => ("THE TWO SHADES", Some(rules.stage())),
        (_, Some(stage)) => ("LAST FOUND", Some(stage)),
        (_, None) => ("ODD SHADE", None),
    };
    placard(canvas, PAIR_PLACARD, title);
    let Some(stage) = stage else {
        canvas.paragraph("One tile is not like the others. Pick it!", strip(PAIR_PLACARD, 40, 50), BODY.centered());
        return;
    };
    let is_typical = rules.vision() == Vision::Typical;
    board::pair(canvas, strip(PAIR_PLACARD, 26, if is_typical { 56 } else { 43 }), stage);
    if !is_typical {
        entry(canvas, PAIR_PLACARD, 76, "Vision", &vision(rules));
    }
    entry(canvas, PAIR_PLACARD, 90, "Difference", &difference(rules, stage));
}

fn placard(canvas: &mut Canvas, area: Rect, title: &str) {
    theme::panel(canvas, area, REDS);
    let plate = Rect::new(area.x + 5, area.y + 5, area.w - 10, 15);
    canvas.fill_rounded(plate, WINE);
    canvas.fill(Rect::new(plate.x + 1, plate.y, plate.w - 2, 1), CRIMSON);
    canvas.label(title, plate, CAPTION.color(PAPER).centered());
}

/// A placard's main number, as large as fits.
fn figure(canvas: &mut Canvas, placard: Rect, text: &str, color: Color, hop: i32) {
    let area = Rect::around(figure_of(placard).offset(0, -hop), placard.w - 2 * MARGIN, 22);
    let scale = if TITLE.width(text) <= area.w { 2 } else { 1 };
    canvas.label(text, area, TITLE.color(color).scale(scale));
}

fn entry(canvas: &mut Canvas, placard: Rect, down: i32, name: &str, value: &str) {
    let line = strip(placard, down, CAPTION.height());
    canvas.label(name, line, CAPTION);
    canvas.label(value, line, CAPTION.color(WHITE).right());
}

/// A band across a placard, between its margins.
const fn strip(placard: Rect, down: i32, height: i32) -> Rect {
    Rect::new(placard.x + MARGIN, placard.y + down, placard.w - 2 * MARGIN, height)
}
