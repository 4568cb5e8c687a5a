//! Turns events into sounds and animations.

mod timer;

use super::{
    assets::SOUNDS,
    layout::{rows, stage},
    wording,
};
use crate::{
    games::{Motion, View, words::memory::Memory},
    raster::{Burst, Particles, ease, palette::*},
    rules::words::{Action, Event, LENGTHS, Mark, Round},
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
/// An evasive round's board takes this long to move up a row.
const SCROLL_TICKS: u32 = 10;
/// From the last tile's turning to the result.
const FINALE_TICKS: u32 = 120;
/// Each tile of a row rings one note higher in a pentatonic scale.
const SCALE: [i32; *LENGTHS.end()] = [0, 2, 4, 7, 9, 12, 14, 16];

/// All that is moving. By default nothing is, which shows any round as it stands.
#[derive(Default)]
pub struct Effects {
    /// The rows that are turning.
    flips: Vec<(usize, Timer)>,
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
    /// The same for an evasive round's count of words left. None while no tile is turning.
    pub words_left_before: Option<usize>,
    words_left: Option<usize>,
    last_tick_moved: bool,
}

impl Effects {
    pub fn cue(&mut self, event: Event, feedback: &mut Feedback) {
        let (key, sound) = match event {
            Event::Typed { letter, place } => {
                self.pops[place] = Timer::STARTED;
                (Action::Type(letter), SOUNDS.get("type").semitones(place as i32))
            }
            Event::GapLeft(place) => {
                self.pops[place] = Timer::STARTED;
                (Action::Gap, SOUNDS.get("type").semitones(-5))
            }
            Event::Selected => (Action::NextPlace, SOUNDS.get("type").semitones(12)),
            Event::Erased => (Action::Erase, SOUNDS.get("erase")),
            Event::Guessed(row) => {
                self.flips.push((row, Timer::STARTED));
                self.words_left_before = self.words_left_before.or(self.words_left);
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

    pub fn animate(&mut self, view: &View<Round, Memory>, feedback: &mut Feedback) {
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
        for (row, mut flip) in std::mem::take(&mut self.flips) {
            flip.tick(FLIP_TICKS + FLIP_STAGGER * (round.answer().len() as u32 - 1));
            self.last_tick_moved = true;
            match flip.age() {
                Some(age) => {
                    ring(round, row, age, feedback);
                    self.flips.push((row, flip));
                }
                None => self.end_row(round, row, feedback),
            }
        }
        self.words_left = round.words_left().map(<[_]>::len);
        self.words_left_before = self.words_left_before.filter(|_| !self.flips.is_empty());
    }

    /// Once a row has turned, cheers a word that it found, and starts the finale if it was the round's last.
    fn end_row(&mut self, round: &Round, row: usize, feedback: &mut Feedback) {
        let found = round.answers().position(|answer| round.row_of(answer) == Some(row));
        if let Some(board) = found {
            feedback.burst(&mut self.particles, &Burst::CONFETTI, rows::row(round, board, row));
        }
        if round.is_over() && row + 1 == round.guesses().len() {
            self.begin_finale(round, feedback);
        } else if found.is_some() {
            feedback.play(SOUNDS.get("hint").semitones(7));
            feedback.rumble(70);
        }
    }

    fn begin_finale(&mut self, round: &Round, feedback: &mut Feedback) {
        self.finale = Timer::STARTED;
        if round.is_won() {
            self.banner = Some(Banner::new(wording::verdict(round), GREENS, FINALE_TICKS));
            feedback.play(SOUNDS.get("win"));
            feedback.rumble(160);
        } else {
            let words = if round.variant().is_single() {
                wording::in_capitals(round.answer())
            } else {
                wording::verdict(round).into()
            };
            self.banner = Some(Banner::new(words, REDS, FINALE_TICKS));
            feedback.play(SOUNDS.get("lose"));
        }
    }

    /// Tells the console whether it may skip drawing, and whether the result should wait.
    pub fn motion(&self, more_has_changed: bool) -> Motion {
        if self.finale.is_running() || !self.flips.is_empty() {
            Motion::Busy
        } else if self.last_tick_moved || more_has_changed {
            Motion::Moving
        } else {
            Motion::Still
        }
    }

    /// How far a guessed tile has turned, from 0 to 1. Its mark shows from a half.
    pub fn flip(&self, row: usize, place: usize) -> f32 {
        self.flip_of(row).progress(FLIP_STAGGER * place as u32, FLIP_TICKS)
    }

    /// How far the board has moved up to make room after `row`, from 0 to 1.
    pub fn scroll(&self, row: usize) -> f32 {
        ease::ease_out(self.flip_of(row).progress(0, SCROLL_TICKS))
    }

    fn flip_of(&self, row: usize) -> Timer {
        self.flips.iter().find(|&&(turning, _)| turning == row).map(|&(_, flip)| flip).unwrap_or_default()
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

/// Rings a tile's note as its mark comes into view. Of several boards' marks, the best is heard.
fn ring(round: &Round, row: usize, age: u32, feedback: &mut Feedback) {
    let Some(place) = (0..round.answer().len()).find(|&place| age == FLIP_TICKS / 2 + FLIP_STAGGER * place as u32)
    else {
        return;
    };
    let tone = match round.answers().filter_map(|answer| round.marks_against(answer, row).get(place).copied()).max() {
        Some(Mark::Exact) => "exact",
        Some(Mark::Present) => "present",
        Some(Mark::Absent) | None => "absent",
    };
    feedback.play(SOUNDS.get(tone).semitones(SCALE[place]));
}
