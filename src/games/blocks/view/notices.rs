//! What is written over the stage for a while: call-outs, and a plate on a well that is not in play.

use super::panels::TEAMS;
use crate::{
    games::{
        View,
        blocks::{
            autoplay::is_bot,
            cues::{
                call_out::{CallOutLine, back_to_back},
                effects::{CALL_OUT_TICKS, FieldEffects},
            },
            layout::stage::{CALL_OUT_LINE_GAP, CALL_OUT_SLIDE, Side},
            memory::Memory,
        },
    },
    raster::{Canvas, Color, Point, Ramp, TextStyle, ease, palette::*},
    rules::{
        Ending,
        blocks::{
            Blocks, Goal,
            game::{BEAT, Phase},
        },
    },
    text::{Message, blocks as text},
    ui::{
        STAGE,
        theme::{self, FIGURE, LABEL, TITLE},
    },
};

const SLIDE_TICKS: u32 = 10;
const FADE_TICKS: u32 = 16;
/// How far, of 255, a call-out has faded when it goes.
const FAINTEST: i32 = 224;

/// Names the last clear, or else reminds the player that a back-to-back chain is alive.
pub fn draw_call_out(view: &View<Blocks, Memory>, seat: usize, effects: &FieldEffects, canvas: &mut Canvas) {
    let mut at = Side::of(view.rules, seat).call_out;
    let Some(call_out) = &effects.call_out else {
        if view.rules.players()[seat].chain().back_to_back {
            draw_line(canvas, &back_to_back(view.rules, seat), at, LABEL);
        }
        return;
    };
    if !view.is_calm() {
        at.y += ease::mix(-CALL_OUT_SLIDE, 0, ease::overshoot(ease::progress(call_out.age, SLIDE_TICKS)));
    }
    let fading = ease::progress(call_out.age.saturating_sub(CALL_OUT_TICKS - FADE_TICKS), FADE_TICKS);
    let faded = |color: Color| color.mix(DUSK, ease::mix(0, FAINTEST, fading) as u8);
    for line in &call_out.value {
        let (words, style) = match line {
            CallOutLine::Large(words, color) => (words, FIGURE.color(faded(*color))),
            CallOutLine::Small(words, color) => (words, LABEL.color(faded(*color))),
        };
        draw_line(canvas, words, at, style);
        at.y += style.height() + CALL_OUT_LINE_GAP;
    }
}

/// The second seat's call-outs are near the edge, so a long one moves in.
fn draw_line(canvas: &mut Canvas, words: &str, at: Point, style: TextStyle) {
    let furthest = STAGE.right() - style.width(words) / 2 - 2;
    canvas.text(words, Point { x: at.x.min(furthest), ..at }, style.centered().outline(VOID));
}

pub fn draw_plate(game: &Blocks, seat: usize, canvas: &mut Canvas) {
    let side = Side::of(game, seat);
    match game.phase() {
        Phase::Waiting if is_bot(game, seat) => {
            theme::dialog(canvas, side.ending_plate(), TEAMS[seat]);
            canvas.label(&text::AWAITING_PROGRAM, side.ending_plate(), theme::BODY.centered());
        }
        Phase::Playing | Phase::Waiting => {}
        Phase::Countdown(ticks_left) => {
            let (count, plate) = ((ticks_left / BEAT + 1).min(3), side.countdown_plate(game.is_mid_round()));
            theme::dialog(canvas, plate, TEAMS[seat]);
            canvas.label(&count.to_string(), plate, TITLE.scale(3).color(TEAMS[seat].light));
        }
        Phase::Interval(_) | Phase::Over(_) => {
            let ((word, ramp), plate) = (ending(game, seat), side.ending_plate());
            theme::dialog(canvas, plate, ramp);
            canvas.label(&word, plate, TITLE.color(ramp.light));
        }
    }
}

/// How the round ended for this seat.
fn ending(game: &Blocks, seat: usize) -> (Message, Ramp) {
    let players = game.players();
    match (game.terms().goal, game.phase()) {
        (goal, _) if goal.is_match() && players.iter().all(|player| player.topped_out) => (text::ENDING_DRAW, SLATES),
        (goal, _) if goal.is_match() && !players[seat].topped_out => (text::ENDING_WIN, GOLDS),
        (Goal::Ultra, Phase::Over(Ending::Won)) => (text::ENDING_TIME_UP, GOLDS),
        (_, Phase::Over(Ending::Won)) if players.len() == 1 => (text::ENDING_GOAL_REACHED, GOLDS),
        _ => (text::ENDING_TOPPED_OUT, REDS),
    }
}
