//! Turns events into sounds and movement.

use super::{Words, layout};
use crate::{
    games::Game,
    raster::{Burst, Particles, ease, palette::*},
    rules::words::{Action, Event, LENGTHS, Mark, Round, TRIES},
    synth::{Sounds, sounds},
    ui::{Banner, Feedback},
};

static SOUNDS: Sounds = sounds!("words/effects.txt");

/// A tile turns over in 0.6 s, and the next starts 0.1 s after it.
const FLIP: u32 = 36;
const FLIP_STAGGER: u32 = 6;
const POP: u32 = 8;
const KEY_PRESS: u32 = 7;
const SHAKE: u32 = 24;
const NOTICE: u32 = 110;
const UNROLL: u32 = 18;
const HOP: u32 = 22;
const HOP_STAGGER: u32 = 4;
/// From the last tile's turning to the result.
const FINALE: u32 = 120;
/// Each tile of a row rings one note higher in a pentatonic scale.
const SCALE: [i32; *LENGTHS.end()] = [0, 2, 4, 7, 9, 12, 14, 16];

/// The ticks since something began, until it has been over for long enough to forget.
#[derive(Clone, Copy, Default)]
struct Timer(Option<u32>);

impl Timer {
    const STARTED: Self = Self(Some(0));

    /// Moves on, and says whether it was running.
    fn tick(&mut self, duration: u32) -> bool {
        let age = self.0.take();
        self.0 = age.map(|age| age + 1).filter(|&age| age < duration);
        age.is_some()
    }

    /// How far through a part that begins after `delay`: 1 if the timer is not running.
    fn progress(self, delay: u32, duration: u32) -> f32 {
        self.0.map_or(1.0, |age| ease::progress(age.saturating_sub(delay), duration))
    }
}

/// All that is moving. By default nothing is, which shows any round as it stands.
#[derive(Default)]
pub struct Show {
    flips: [Timer; TRIES],
    pops: [Timer; *LENGTHS.end()],
    /// The key last used, which is down while its timer runs.
    last_key: Option<Action>,
    key_press: Timer,
    refusal: Timer,
    reason: String,
    unroll: Timer,
    finale: Timer,
    pub banner: Option<Banner>,
    pub particles: Particles,
    moved: bool,
}

impl Show {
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

    /// A key that goes down to no effect.
    pub fn bump(&mut self, key: Action, feedback: &mut Feedback) {
        (self.last_key, self.key_press) = (Some(key), Timer::STARTED);
        feedback.play(SOUNDS.get("bump"));
    }

    pub fn animate(&mut self, round: &Round, feedback: &mut Feedback) {
        self.moved = self.banner.is_some() || !self.particles.is_empty();
        self.banner.take_if(|banner| !banner.tick());
        self.particles.tick();
        let timers = [
            (&mut self.key_press, KEY_PRESS),
            (&mut self.refusal, NOTICE),
            (&mut self.unroll, UNROLL),
            (&mut self.finale, FINALE),
        ];
        for (timer, duration) in timers.into_iter().chain(self.pops.iter_mut().map(|pop| (pop, POP))) {
            self.moved |= timer.tick(duration);
        }
        for row in 0..round.guesses().len() {
            self.turn_tiles(round, row, feedback);
        }
    }

    fn turn_tiles(&mut self, round: &Round, row: usize, feedback: &mut Feedback) {
        let length = round.answer().len();
        if !self.flips[row].tick(FLIP + FLIP_STAGGER * (length as u32 - 1)) {
            return;
        }
        self.moved = true;
        let Some(age) = self.flips[row].0 else {
            if round.is_over() && row + 1 == round.guesses().len() {
                self.begin_finale(round, row, feedback);
            }
            return;
        };
        let Some(place) = (0..length).find(|&place| age == FLIP / 2 + FLIP_STAGGER * place as u32) else { return };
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
            self.banner = Some(Banner::new(Words::verdict(round), GREENS, FINALE));
            feedback.burst(&mut self.particles, &Burst::CONFETTI, layout::row(round.answer().len(), row));
            feedback.play(SOUNDS.get("win"));
            feedback.rumble(160);
        } else {
            self.banner = Some(Banner::new(round.answer().to_string().to_uppercase(), REDS, FINALE));
            feedback.play(SOUNDS.get("lose"));
        }
    }

    pub fn is_busy(&self) -> bool {
        self.flips.iter().chain([&self.finale]).any(|timer| timer.0.is_some())
    }

    pub fn is_still(&self) -> bool {
        !self.moved
    }

    /// How far a guessed tile has turned, from 0 to 1. Its mark shows from a half.
    pub fn flip(&self, row: usize, place: usize) -> f32 {
        self.flips[row].progress(FLIP_STAGGER * place as u32, FLIP)
    }

    pub fn is_revealed(&self, row: usize, place: usize) -> bool {
        self.flip(row, place) >= 0.5
    }

    /// How many pixels a tile in the open row has swollen on each side.
    pub fn swell(&self, place: usize) -> i32 {
        ease::mix(3, 0, ease::ease_in(self.pops[place].progress(0, POP)))
    }

    /// How high a tile of the winning row has jumped.
    pub fn hop(&self, place: usize) -> i32 {
        ease::mix(0, 12, ease::hop(self.finale.progress(HOP_STAGGER * place as u32, HOP)))
    }

    /// How far the open row is to one side.
    pub fn shake(&self) -> i32 {
        let reach = 6.0 * (1.0 - self.refusal.progress(0, SHAKE));
        (reach * (2.0 * ease::pulse(self.refusal.0.unwrap_or(0), SHAKE / 3) - 1.0)) as i32
    }

    pub fn refusal(&self) -> Option<&str> {
        self.refusal.0.map(|_| self.reason.as_str())
    }

    /// How much of the meaning's slip shows, from 0 to 1.
    pub fn unrolled(&self) -> f32 {
        ease::ease_out(self.unroll.progress(0, UNROLL))
    }

    pub fn last_key(&self) -> Option<Action> {
        self.last_key
    }

    pub fn is_down(&self, key: Action) -> bool {
        self.key_press.0.is_some() && self.last_key == Some(key)
    }
}
