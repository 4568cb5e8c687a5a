//! From events to sounds and animations.

use super::{
    BlocksGame,
    effects::{Effects, Words, begin},
    layout::Side,
    readout::{self, is_bot},
    seats::Seats,
};
use crate::{
    games::ViewOf,
    raster::{Burst, Particles, Rect, palette::*},
    rules::{
        Ending,
        blocks::{Clear, Event, Goal, Happening, Lock, Player, Spin},
    },
    synth::{Sounds, sounds},
    ui::{Banner, Feedback, FlyingText, format},
};

static SOUNDS: Sounds = sounds!("blocks/effects.txt");

/// A stack this high, with the garbage on its way, is near the top.
const DANGER_ROWS: usize = 16;
/// Ticks for which the end of a game is left on show, and after which nothing moves.
const FINALE_TICKS: u32 = 90;
const SETTLED_TICKS: u32 = 150;
const COMBO_SOUNDS: [&str; 6] = ["combo1", "combo2", "combo3", "combo4", "combo5", "combo6"];
const DUST: Burst = Burst { count: 2, colors: &[CLOUD, MIST], speed: 1.2, lift: 0.7, gravity: 0.06, life: 20, size: 2 };
const SHARDS: Burst =
    Burst { count: 22, colors: &[WHITE, ICE, CYAN, SKY], speed: 3.0, lift: 1.2, gravity: 0.12, life: 40, size: 3 };
const GOLD_SHARDS: Burst = Burst { count: 32, colors: &[WHITE, CREAM, GOLD, PINK], speed: 4.2, ..SHARDS };

/// All that moves on the screen without being part of the rules.
#[derive(Default)]
pub struct Show {
    pub fields: [Effects; 2],
    pub particles: Particles,
    pub flying: Vec<FlyingText>,
    /// Ticks since the game ended, if that was seen.
    finale: Option<u32>,
}

pub fn is_in_danger(player: &Player) -> bool {
    !player.topped_out && player.rows().len() + player.garbage.incoming() as usize >= DANGER_ROWS
}

pub fn sound(happening: &Happening, feedback: &mut Feedback) {
    let name = match happening {
        Happening::Shifted => "shift",
        Happening::Turned(Spin::None) => "turn",
        Happening::Turned(_) => "wedge",
        Happening::Lowered => "lower",
        Happening::Held => "hold",
        Happening::Dropped(..) => "drop",
        Happening::Locked(Lock { clear, .. }) => {
            if let Some(step) = usize::from(clear.combo).min(COMBO_SOUNDS.len()).checked_sub(1) {
                feedback.play(SOUNDS.get(COMBO_SOUNDS[step]));
            }
            match clear {
                Clear { perfect: true, .. } => "perfect",
                Clear { spin: Spin::Mini | Spin::Full, .. } => "spin",
                _ => ["lock", "single", "double", "triple", "quad"][usize::from(clear.lines)],
            }
        }
        Happening::Raised(_) => "rise",
        Happening::LevelUp(_) => "level",
        Happening::Split | Happening::Suggested(_) => "chime",
        Happening::ToppedOut => "topout",
        Happening::Swept | Happening::Undone => "undo",
    };
    feedback.play(SOUNDS.get(name));
}

fn rumble(happening: &Happening) -> Option<u8> {
    match happening {
        Happening::Locked(Lock { clear, .. }) if clear.lines > 0 => Some(40 * clear.lines),
        Happening::Raised(_) => Some(140),
        Happening::ToppedOut => Some(255),
        _ => None,
    }
}

impl Show {
    pub fn is_busy(&self) -> bool {
        self.finale.is_some_and(|age| age < FINALE_TICKS)
    }

    pub fn has_settled(&self) -> bool {
        self.finale.is_none_or(|age| age > SETTLED_TICKS)
    }

    pub fn cue(&mut self, event: &Event, view: &ViewOf<BlocksGame>, seats: &Seats, feedback: &mut Feedback) {
        match *event {
            Event::Field(seat, ref happening) => {
                let is_steering = matches!(happening, Happening::Shifted | Happening::Turned(_) | Happening::Lowered);
                if !(is_steering && is_bot(view.rules, seat)) {
                    sound(happening, feedback);
                }
                if let Some(strength) = rumble(happening).filter(|_| !is_bot(view.rules, seat)) {
                    feedback.rumble_for(seats.source(seat), strength);
                }
                self.cue_field(seat, happening, view, feedback);
            }
            Event::Count(beat) => feedback.beep(if beat == 0 { "go" } else { "count" }),
            Event::RoundOver(Some(winner)) => {
                let field = Side::of(view.rules, winner).field;
                feedback.burst(&mut self.particles, &Burst::CONFETTI, Rect { h: 120, ..field });
            }
            Event::RoundOver(None) => {}
            Event::NewRound => self.fields = Default::default(),
            Event::Over(ending) => {
                self.finale = Some(0);
                self.fields.iter_mut().for_each(|effects| effects.banner = None);
                if ending == Ending::Won || view.rules.terms().goal == Goal::Versus {
                    feedback.play(SOUNDS.get("win"));
                }
                if ending == Ending::Won && !view.rules.terms().goal.is_match() {
                    let field = Side::of(view.rules, 0).field;
                    feedback.burst(&mut self.particles, &Burst::CONFETTI, Rect { h: 120, ..field });
                }
            }
        }
    }

    pub fn animate(&mut self, view: &ViewOf<BlocksGame>, feedback: &mut Feedback) {
        for (seat, (effects, player)) in self.fields.iter_mut().zip(view.rules.players()).enumerate() {
            effects.tick();
            let was_in_danger = std::mem::replace(&mut effects.in_danger, is_in_danger(player));
            if effects.in_danger && !was_in_danger && !is_bot(view.rules, seat) {
                feedback.play(SOUNDS.get("danger"));
            }
        }
        self.particles.tick();
        self.flying.retain_mut(FlyingText::tick);
        self.finale = self.finale.map(|age| age.saturating_add(1));
    }

    fn cue_field(&mut self, seat: usize, happening: &Happening, view: &ViewOf<BlocksGame>, feedback: &mut Feedback) {
        let (effects, side) = (&mut self.fields[seat], Side::of(view.rules, seat));
        match *happening {
            Happening::Dropped(piece, rows) => {
                (effects.trail, effects.jolt) = (begin((piece, rows)), begin(2));
                for (x, y) in piece.cells().into_iter().filter(|&(_, y)| y == piece.bottom()) {
                    let under = side.grid().cell(x, y - 1);
                    feedback.burst(&mut self.particles, &DUST, Rect { h: 1, ..under });
                }
            }
            Happening::Locked(ref lock) => self.cue_lock(seat, lock, view, feedback),
            Happening::Raised(rows) => (effects.rise, effects.glint) = (begin(rows), None),
            // A match's levels come by the clock, and a banner then would only distract.
            Happening::LevelUp(level) if view.rules.terms().goal.has_levels() => {
                effects.banner = Some(Banner::new(format!("LEVEL {level}"), CYANS, 70));
                for x in [side.field.x - 3, side.field.right() + 3] {
                    feedback.burst(&mut self.particles, &GOLD_SHARDS, Rect { x, w: 1, ..side.field });
                }
            }
            Happening::Split => {
                let (time, color) = readout::latest_split(view);
                if let Some(call_out) = &mut effects.call_out {
                    call_out.value.push(Words::Loud(time, color));
                }
            }
            Happening::ToppedOut => effects.petrifying = begin(()),
            Happening::Swept => {
                *effects = Effects::default();
                feedback.burst(&mut self.particles, &Burst { count: 200, ..SHARDS }, side.field);
            }
            Happening::Undone => *effects = Effects::default(),
            Happening::Suggested(piece) => effects.suggestion = Some(piece),
            Happening::Shifted | Happening::Turned(_) | Happening::Lowered | Happening::Held => {}
            Happening::LevelUp(_) => {}
        }
    }

    fn cue_lock(&mut self, seat: usize, lock: &Lock, view: &ViewOf<BlocksGame>, feedback: &mut Feedback) {
        let (effects, grid, clear) = (&mut self.fields[seat], Side::of(view.rules, seat).grid(), lock.clear);
        effects.suggestion = None;
        if lock.is_fault && !is_bot(view.rules, seat) {
            effects.fault = begin(());
        }
        if clear.lines > 0 || clear.spin != Spin::None {
            effects.call_out = begin(call_out(lock, view.rules.terms().goal));
        }
        if clear.lines == 0 {
            effects.glint = begin(lock.piece);
            return;
        }
        let is_big = clear.lines == 4 || clear.spin == Spin::Full;
        (effects.cleared, effects.glint) = (begin(lock.rows.clone()), None);
        effects.jolt = begin(if is_big { 5 } else { 2 });
        for &(y, _) in &lock.rows {
            feedback.burst(&mut self.particles, if is_big { &GOLD_SHARDS } else { &SHARDS }, grid.row_area(y));
        }
        if clear.perfect {
            effects.banner = Some(Banner::new("PERFECT", GOLDS, 80));
        }
        if lock.sent > 0 && view.rules.terms().goal.is_match() && !view.is_calm() {
            let meter = Side::of(view.rules, 1 - seat).meter();
            let (from, to) = (grid.cell(lock.piece.x, lock.piece.y).center(), meter.origin().offset(3, meter.h - 10));
            self.flying.push(FlyingText::new(format!("+{}", lock.sent), BLUSH, from, to, 26));
        }
    }
}

fn call_out(&Lock { clear, points, .. }: &Lock, goal: Goal) -> Vec<Words> {
    let lines = usize::from(clear.lines).checked_sub(1).map(|index| ["SINGLE", "DOUBLE", "TRIPLE", "QUAD"][index]);
    let color = if clear.lines == 4 { CYAN } else { WHITE };
    let words = [
        clear.back_to_back.then(|| Words::Quiet("BACK TO BACK".into(), GOLD)),
        (clear.spin == Spin::Mini).then(|| Words::Quiet("MINI".into(), PINK)),
        (clear.spin != Spin::None).then(|| Words::Loud("T-SPIN".into(), PINK)),
        lines.map(|name| Words::Loud(name.into(), color)),
        (clear.combo > 0).then(|| Words::Quiet(format!("COMBO {}", clear.combo), LIME)),
        readout::is_for_points(goal).then(|| Words::Quiet(format!("+{}", format::thousands(points)), CREAM)),
    ];
    words.into_iter().flatten().collect()
}
