//! Walks through a tune and says what to play when. It takes up a new intensity only on a bar line, and never
//! allocates.

use super::{
    intensity::{Drive, Intensity, Mood},
    performance::Performance,
    tune::{Form, Note, Passage, Tone, Tune, Turn},
};

/// A section is not drawn again within this many, while there is another to draw.
const MEMORY: usize = 8;
/// Once a tune has played for this many seconds, it makes way for the next at the end of its form.
const SHORTEST_TURN: f64 = 150.0;
/// Seconds of rest between two tunes.
const INTERVAL: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Bar,
    /// The section is broken off, so notes that are still held must end.
    Break,
    /// `pitch` is a MIDI number, and `player` counts the tune's instruments and kits from 0.
    Note {
        player: usize,
        pitch: i32,
        seconds: f32,
        strength: f32,
    },
    Drum {
        drum: usize,
        strength: f32,
    },
}

pub struct Sequencer {
    wanted: Performance,
    /// Counts up from the shuffle with each new tune.
    turn: u32,
    seconds_played: f64,
    /// What was wanted at the last bar line.
    intensity: Intensity,
    rate: f64,
    semitones: i32,
    /// None before the first step, and after the last.
    passage: Option<Passage>,
    is_in_tense_form: bool,
    /// How many places of the usual forms, and of the tense one, have been played.
    places: usize,
    tense_places: usize,
    /// The latest first.
    recent_sections: [Option<usize>; MEMORY],
    /// Drawn anew for each passage.
    luck: u32,
    step: usize,
    next_note: usize,
    samples_to_step: f64,
    has_ended: bool,
}

impl Sequencer {
    /// `rate` is in samples a second.
    pub fn new(wanted: Performance, rate: f32) -> Self {
        Self {
            wanted,
            turn: wanted.shuffle,
            seconds_played: 0.0,
            intensity: wanted.intensity,
            rate: rate.into(),
            semitones: 0,
            passage: None,
            is_in_tense_form: false,
            places: 0,
            tense_places: 0,
            recent_sections: [None; MEMORY],
            luck: wanted.shuffle,
            step: 0,
            next_note: 0,
            samples_to_step: 0.0,
            has_ended: false,
        }
    }

    /// Moved the shorter way to a tonic, given in semitones above C.
    pub(super) fn in_key(self, key: Option<i32>) -> Self {
        let semitones = key.zip(self.tune().key).map_or(0, |(to, from)| (to - from + 6).rem_euclid(12) - 6);
        Self { semitones, ..self }
    }

    pub fn after(self, seconds: f32) -> Self {
        Self { samples_to_step: f64::from(seconds) * self.rate, ..self }
    }

    pub(super) fn tune(&self) -> &'static Tune {
        &self.wanted.tunes[self.turn as usize % self.wanted.tunes.len()]
    }

    /// The next tune, once this one has made way for it.
    pub(super) fn successor(&self) -> Option<Self> {
        let turn = self.turn.wrapping_add(1);
        (self.has_ended && !self.tune().plays_once())
            .then(|| Self { turn, luck: turn, ..Self::new(self.wanted, self.rate as f32) }.after(INTERVAL))
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Beats a minute, in this bar.
    pub fn tempo(&self) -> f32 {
        self.tune().metre.tempo_at(self.intensity)
    }

    /// Takes up the intensity of `wanted`, unless that is another performance. Says whether it has.
    pub fn follow(&mut self, wanted: Performance) -> bool {
        let carries_on = wanted.carries_on(&self.wanted);
        if carries_on {
            self.wanted = wanted;
        }
        carries_on
    }

    /// Moves on by `samples`, and gives `play` each event with the samples that come before it.
    pub fn advance(&mut self, samples: usize, mut play: impl FnMut(usize, Event)) {
        while !self.has_ended && self.samples_to_step.round() < samples as f64 {
            let wait = self.samples_to_step.round() as usize;
            self.take_step(|event| play(wait, event));
        }
        self.samples_to_step -= samples as f64;
    }

    fn take_step(&mut self, mut play: impl FnMut(Event)) {
        let tune = self.tune();
        if self.step.is_multiple_of(tune.metre.steps_a_bar) {
            self.cross_bar_line(&mut play);
        }
        let Some(passage) = self.passage else { return self.has_ended = true };
        let layers =
            if self.is_in_tense_form { Intensity { drive: Drive::FULL, ..self.intensity } } else { self.intensity };
        let ahead = &tune.sections[passage.section].notes[self.next_note..];
        for &Note { step, steps, player, tone, strength, turn } in ahead {
            if step > self.step {
                break;
            }
            self.next_note += 1;
            if tune.players[player].layer.is_heard(layers) && self.is_drawn(turn) {
                play(match tone {
                    Tone::Drum(drum) => Event::Drum { drum, strength },
                    Tone::Pitch(pitch) => {
                        let seconds = tune.metre.seconds(step, steps, self.intensity) as f32;
                        Event::Note { player, pitch: pitch + passage.semitones + self.semitones, seconds, strength }
                    }
                });
            }
        }
        let seconds = tune.metre.seconds(self.step, 1, self.intensity);
        self.samples_to_step += seconds * self.rate;
        self.seconds_played += seconds;
        self.step += 1;
    }

    /// Tempo and layers change here. So does the section, if it is over or the tense form comes or goes.
    fn cross_bar_line(&mut self, play: &mut impl FnMut(Event)) {
        let tune = self.tune();
        play(Event::Bar);
        self.intensity = self.wanted.intensity;
        let tense_form = tune.tense_form.as_ref().filter(|_| self.intensity.mood == Mood::Tense);
        if self.passage.is_some_and(|passage| self.step < tune.sections[passage.section].steps) {
            if tense_form.is_some() == self.is_in_tense_form {
                return;
            }
            play(Event::Break);
        }
        (self.step, self.next_note, self.is_in_tense_form) = (0, 0, tense_form.is_some());
        self.luck = scramble(self.luck);
        self.passage = match tense_form.or(tune.form_at(self.intensity.drive)) {
            Some(form) if self.makes_way(form) => None,
            Some(form) => self.draw_passage(form),
            None => self.passage.is_none().then(Passage::default),
        };
    }

    fn makes_way(&self, form: &Form) -> bool {
        let is_at_end = !self.is_in_tense_form && self.places.is_multiple_of(form.len());
        is_at_end && self.wanted.tunes.len() > 1 && self.seconds_played >= SHORTEST_TURN
    }

    /// The form's next place. Of its passages, one whose section has not been heard lately.
    fn draw_passage(&mut self, form: &Form) -> Option<Passage> {
        let places = if self.is_in_tense_form { &mut self.tense_places } else { &mut self.places };
        let choices = &form[*places % form.len()];
        *places += 1;
        let freshness = |passage: &Passage| {
            self.recent_sections.iter().position(|&recent| recent == Some(passage.section)).unwrap_or(MEMORY)
        };
        let lots = (1..).map(|index: u32| scramble(self.luck ^ index.reverse_bits()));
        let (&passage, _) = choices.iter().zip(lots).max_by_key(|&(passage, lot)| (freshness(passage), lot))?;
        self.recent_sections.rotate_right(1);
        self.recent_sections[0] = Some(passage.section);
        Some(passage)
    }

    fn is_drawn(&self, Turn { track, taker, takers }: Turn) -> bool {
        scramble(self.luck ^ track) % takers == taker
    }
}

/// A number that looks unrelated to `value`.
fn scramble(value: u32) -> u32 {
    const GOLDEN_RATIO: u32 = 0x9E37_79B9;
    (0..3).fold(value, |value, _| value.wrapping_add(1).wrapping_mul(GOLDEN_RATIO).rotate_left(15))
}
