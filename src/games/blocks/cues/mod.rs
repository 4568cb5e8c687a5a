//! Events, turned into sounds and animations.

pub mod call_out;
mod city;
pub mod effects;
pub mod sounds;

use super::{
    assets::SOUNDS,
    autoplay::is_bot,
    layout::{
        aside,
        stage::{BIG_JOLT, SMALL_JOLT, Side},
    },
    memory::Memory,
    wording,
};
use crate::{
    games::View,
    raster::{Burst, Rect, palette::*},
    rules::{
        Ending, Rules,
        blocks::{
            Blocks, Event, Goal, Happening, Lock, Spin,
            master::{Grade, SECTION},
        },
    },
    text::blocks as text,
    ui::{Banner, Feedback, FlyingText},
};
use call_out::CallOutLine;
use effects::{Effects, FieldEffects, begin, is_in_danger};

const DUST: Burst = Burst { count: 2, colors: &[CLOUD, MIST], speed: 1.2, lift: 0.7, gravity: 0.06, life: 20, size: 2 };
const SHARDS: Burst =
    Burst { count: 22, colors: &[WHITE, ICE, CYAN, SKY], speed: 3.0, lift: 1.2, gravity: 0.12, life: 40, size: 3 };
const GOLD_SHARDS: Burst = Burst { count: 32, colors: &[WHITE, CREAM, GOLD, PINK], speed: 4.2, ..SHARDS };
const SWEPT_SHARDS: Burst = Burst { count: 200, ..SHARDS };

const LEVEL_BANNER_TICKS: u32 = 70;
const PERFECT_BANNER_TICKS: u32 = 80;
const ATTACK_FLIGHT_TICKS: u32 = 26;

pub fn cue(event: &Event, effects: &mut Effects, view: &View<Blocks, Memory>, feedback: &mut Feedback) {
    let game = view.rules;
    match *event {
        Event::Field(seat, ref happening) => {
            let is_steering = matches!(happening, Happening::Shifted | Happening::Turned(_) | Happening::Lowered);
            if !(is_steering && is_bot(game, seat)) {
                sounds::play(happening, feedback);
            }
            if let Some(strength) = sounds::rumble_strength(happening).filter(|_| !is_bot(game, seat)) {
                feedback.rumble_for(seat, strength);
            }
            cue_field(happening, seat, effects, view, feedback);
        }
        Event::Count(beat) => feedback.beep(if beat == 0 { "go" } else { "count" }),
        Event::RoundOver(Some(winner)) => {
            feedback.burst(&mut effects.particles, &Burst::CONFETTI, Side::of(game, winner).confetti());
        }
        Event::RoundOver(None) => {}
        Event::NewRound => effects.fields = Default::default(),
        Event::Over(ending) => {
            effects.ticks_since_end = Some(0);
            effects.fields.iter_mut().for_each(|field| field.banner = None);
            if ending == Ending::Won || game.terms().goal == Goal::Versus {
                feedback.play(SOUNDS.get("win"));
            }
            if ending == Ending::Won && !game.terms().goal.is_match() {
                feedback.burst(&mut effects.particles, &Burst::CONFETTI, Side::of(game, 0).confetti());
            }
        }
    }
}

/// Moves the effects on, and sounds the alarm as a person's stack nears the top.
pub fn animate(effects: &mut Effects, game: &Blocks, feedback: &mut Feedback) {
    effects.tick();
    city::animate(effects, game, feedback);
    for (seat, (field, player)) in effects.fields.iter_mut().zip(game.players()).enumerate() {
        let was_in_danger = std::mem::replace(&mut field.in_danger, is_in_danger(player));
        if field.in_danger && !was_in_danger && !is_bot(game, seat) {
            feedback.play(SOUNDS.get("danger"));
        }
    }
}

fn cue_field(
    happening: &Happening,
    seat: usize,
    effects: &mut Effects,
    view: &View<Blocks, Memory>,
    feedback: &mut Feedback,
) {
    let (field, side) = (&mut effects.fields[seat], Side::of(view.rules, seat));
    match *happening {
        Happening::Dropped(piece, rows) => {
            (field.trail, field.jolt) = (begin((piece, rows)), begin(SMALL_JOLT));
            for (x, y) in piece.cells().into_iter().filter(|&(_, y)| y == piece.bottom()) {
                let under = side.grid().cell(x, y - 1);
                feedback.burst(&mut effects.particles, &DUST, Rect { h: 1, ..under });
            }
        }
        Happening::Locked(ref lock) => cue_lock(lock, seat, effects, view, feedback),
        Happening::Raised(rows) => (field.rise, field.glint) = (begin(rows), None),
        // A match's levels come by the clock, and a banner then would only distract.
        Happening::LevelUp(level) if view.rules.terms().goal.has_levels() => {
            let words = match view.rules.terms().goal {
                Goal::Master => ((level - 1) * SECTION).to_string(),
                _ => text::BannerLevel { level }.text(),
            };
            field.banner = Some(Banner::new(words, CYANS, LEVEL_BANNER_TICKS));
            for wall in side.wall_lines() {
                feedback.burst(&mut effects.particles, &GOLD_SHARDS, wall);
            }
        }
        Happening::Split => {
            let (time, color) = wording::latest_split(view);
            if let Some(call_out) = &mut field.call_out {
                call_out.value.push(CallOutLine::Large(time, color));
            }
        }
        Happening::ToppedOut => field.turning_to_stone = begin(()),
        Happening::Swept => {
            *field = FieldEffects::default();
            feedback.burst(&mut effects.particles, &SWEPT_SHARDS, side.field);
        }
        Happening::Undone => *field = FieldEffects::default(),
        Happening::Suggested(piece) => field.suggestion = Some(piece),
        Happening::Shifted | Happening::Turned(_) | Happening::Lowered | Happening::Held | Happening::LevelUp(_) => {}
    }
}

fn cue_lock(lock: &Lock, seat: usize, effects: &mut Effects, view: &View<Blocks, Memory>, feedback: &mut Feedback) {
    let (game, clear) = (view.rules, lock.clear);
    let (field, grid) = (&mut effects.fields[seat], Side::of(game, seat).grid());
    field.suggestion = None;
    if lock.is_fault && !is_bot(game, seat) {
        field.fault = begin(());
    }
    if clear.lines > 0 || clear.spin != Spin::None {
        field.call_out = begin(call_out::lines(lock, game, seat));
    }
    if game.terms().goal == Goal::Master && Grade::of(game.score().saturating_sub(lock.points), None) != game.grade() {
        feedback.play(SOUNDS.get("chime"));
        feedback.burst(&mut effects.particles, &GOLD_SHARDS, aside::GRADE);
    }
    if clear.lines == 0 {
        field.glint = begin(lock.piece);
        return;
    }
    let is_big = clear.lines == 4 || clear.spin == Spin::Full;
    let (jolt, shards) = if is_big { (BIG_JOLT, &GOLD_SHARDS) } else { (SMALL_JOLT, &SHARDS) };
    (field.cleared, field.jolt, field.glint) = (begin(lock.rows.clone()), begin(jolt), None);
    for &(y, _) in &lock.rows {
        feedback.burst(&mut effects.particles, shards, grid.row(y));
    }
    if clear.perfect {
        field.banner = Some(Banner::new(text::BANNER_PERFECT, GOLDS, PERFECT_BANNER_TICKS));
    }
    city::cue_clear(clear.lines, effects, game);
    if lock.sent > 0 && game.terms().goal.is_match() && !view.is_calm() {
        let (from, to) = (grid.cell(lock.piece.x, lock.piece.y).center(), Side::of(game, 1 - seat).attack_target());
        effects.attacks.push(FlyingText::new(format!("+{}", lock.sent), BLUSH, from, to, ATTACK_FLIGHT_TICKS));
    }
}
