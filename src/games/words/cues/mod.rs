//! Turns events into sounds and animations.

mod timer;

use super::{assets::SOUNDS, layout::stage, wording};
use crate::{
    games::{Motion, View},
    raster::{Burst, Particles, ease, palette::*},
    rules::words::{Action, Event, LENGTHS, Mark, Round, TRIES, pool::Pool},
    ui::{Banner, Feedback},
};
use timer::Timer;

/// A tile turns over in 0.6 s, and the next starts 0.1 s after it.
const FLIP_TICKS: u32 = 36;
const FLIP_STAGGER: u32 = 6;
const POP_TICKS: u32 = 8;
const KEY_PRESS_TICKS: u32 = 7;
const SHAKE_TICKS: u32 = 24;
const REFUSAL_TICKS: u32 = 110;
const UNROLL_TICKS: u32 = 18;
const HOP_TICKS: u32 = 22;
const HOP_STAGGER: u32 = 4;
/// From the last tile's turning to the result.
const FINALE_TICKS: u32 = 120;
/// Each tile of a row rings one note higher in a pentatonic scale.
const SCALE: [i32; *LENGTHS.end()] = [0, 2, 4, 7, 9, 12, 14, 16];

/// All that is moving. By default nothing is, which shows any round as it stands.
#[derive(Default)]
pub struct Effects {
    flips: [Timer; TRIES],
    pops: [Timer; *LENGTHS.end()],
    /// The key last used, which is down while its timer runs.
    last_key: Option<Action>,
    key_press: Timer,
    refusal: Timer,
    /// Why the last action was refused, which shows while `refusal` runs.
    reason: String,
    /// The slip of paper with the meaning, opening.
    unroll: Timer,
    finale: Timer,
    pub banner: Option<Banner>,
    pub particles: Particles,
    /// Shown until the last tile has turned, since the new streak would give the ending away.
    pub streak_before_ending: u32,
    last_tick_moved: bool,
}

impl Effects {
    pub fn cue(&mut self, event: Event, feedback: &mut Feedback) {
        let (key, sound) = match event {
            Event::Typed { letter, place } => {
                self.pops[place] = Timer::STARTED;
                (Action::Type(letter), SOUNDS.get("type").semitones(place as i32))
            }
            Event::Erased => (Action::Erase, SOUNDS.get("erase")),
            Event::Guessed(row) => {
                self.flips[row] = Timer::STARTED;
                (Action::Submit, SOUNDS.get("press"))
            }
            Event::MeaningShown => {
                self.unroll = Timer::STARTED;
                (Action::Hint, SOUNDS.get("hint"))
            }
            Event::PlaceShown(place) => {
                self.pops[place] = Timer::STARTED;
                (Action::Hint, SOUNDS.get("hint").semitones(5))
            }
        };
        (self.last_key, self.key_press, self.refusal) = (Some(key), Timer::STARTED, Timer::default());
        feedback.play(sound);
    }

    /// Shakes the row and says why.
    pub fn refuse(&mut self, reason: String, feedback: &mut Feedback) {
        (self.reason, self.refusal) = (reason, Timer::STARTED);
        feedback.play(SOUNDS.get("jam"));
        feedback.rumble(70);
    }

    /// Lets a key go down with a dull sound, when it can do nothing.
    pub fn bump(&mut self, key: Action, feedback: &mut Feedback) {
        (self.last_key, self.key_press) = (Some(key), Timer::STARTED);
        feedback.play(SOUNDS.get("bump"));
    }

    pub fn animate(&mut self, view: &View<Round, Pool>, feedback: &mut Feedback) {
        let round = view.rules;
        if !round.is_over() {
            self.streak_before_ending = view.streak.now;
        }
        self.last_tick_moved = self.banner.is_some() || !self.particles.is_empty();
        self.banner.take_if(|banner| !banner.tick());
        self.particles.tick();
        let timers = [
            (&mut self.key_press, KEY_PRESS_TICKS),
            (&mut self.refusal, REFUSAL_TICKS),
            (&mut self.unroll, UNROLL_TICKS),
            (&mut self.finale, FINALE_TICKS),
        ];
        for (timer, duration) in timers.into_iter().chain(self.pops.iter_mut().map(|pop| (pop, POP_TICKS))) {
            self.last_tick_moved |= timer.tick(duration);
        }
        for row in 0..round.guesses().len() {
            self.turn_tiles(round, row, feedback);
        }
    }

    /// Rings each tile's note as its mark comes into view, and starts the finale after the round's last.
    fn turn_tiles(&mut self, round: &Round, row: usize, feedback: &mut Feedback) {
        let length = round.answer().len();
        if !self.flips[row].tick(FLIP_TICKS + FLIP_STAGGER * (length as u32 - 1)) {
            return;
        }
        self.last_tick_moved = true;
        let Some(age) = self.flips[row].age() else {
            if round.is_over() && row + 1 == round.guesses().len() {
                self.begin_finale(round, row, feedback);
            }
            return;
        };
        let Some(place) = (0..length).find(|&place| age == FLIP_TICKS / 2 + FLIP_STAGGER * place as u32) else {
            return;
        };
        let tone = match round.marks(row)[place] {
            Mark::Exact => "exact",
            Mark::Present => "present",
            Mark::Absent => "absent",
        };
        feedback.play(SOUNDS.get(tone).semitones(SCALE[place]));
    }

    fn begin_finale(&mut self, round: &Round, row: usize, feedback: &mut Feedback) {
        self.finale = Timer::STARTED;
        if round.is_won() {
            self.banner = Some(Banner::new(wording::verdict(round), GREENS, FINALE_TICKS));
            feedback.burst(&mut self.particles, &Burst::CONFETTI, stage::row(round.answer().len(), row));
            feedback.play(SOUNDS.get("win"));
            feedback.rumble(160);
        } else {
            self.banner = Some(Banner::new(wording::in_capitals(round.answer()), REDS, FINALE_TICKS));
            feedback.play(SOUNDS.get("lose"));
        }
    }

    /// Tells the console whether it may skip drawing, and whether the result should wait.
    pub fn motion(&self, result_has_changed: bool) -> Motion {
        if self.finale.is_running() || self.flips.iter().any(|flip| flip.is_running()) {
            Motion::Busy
        } else if self.last_tick_moved || result_has_changed {
            Motion::Moving
        } else {
            Motion::Still
        }
    }

    /// How far a guessed tile has turned, from 0 to 1. Its mark shows from a half.
    pub fn flip(&self, row: usize, place: usize) -> f32 {
        self.flips[row].progress(FLIP_STAGGER * place as u32, FLIP_TICKS)
    }

    pub fn is_revealed(&self, row: usize, place: usize) -> bool {
        self.flip(row, place) >= 0.5
    }

    /// How many pixels a tile in the open row has swollen on each side.
    pub fn swell(&self, place: usize) -> i32 {
        ease::mix(stage::SWELL, 0, ease::ease_in(self.pops[place].progress(0, POP_TICKS)))
    }

    /// How high a tile of the winning row has jumped.
    pub fn hop(&self, place: usize) -> i32 {
        ease::mix(0, stage::HOP_HEIGHT, ease::hop(self.finale.progress(HOP_STAGGER * place as u32, HOP_TICKS)))
    }

    /// How far the open row is to one side.
    pub fn shake(&self) -> i32 {
        let reach = stage::SHAKE_REACH as f32 * (1.0 - self.refusal.progress(0, SHAKE_TICKS));
        (reach * (2.0 * ease::pulse(self.refusal.age().unwrap_or(0), SHAKE_TICKS / 3) - 1.0)) as i32
    }

    pub fn refusal(&self) -> Option<&str> {
        self.refusal.is_running().then_some(self.reason.as_str())
    }

    /// How much of the meaning's slip shows, from 0 to 1.
    pub fn unrolled(&self) -> f32 {
        ease::ease_out(self.unroll.progress(0, UNROLL_TICKS))
    }

    pub fn last_key(&self) -> Option<Action> {
        self.last_key
    }

    pub fn is_down(&self, key: Action) -> bool {
        self.key_press.is_running() && self.last_key == Some(key)
    }
}
