//! A tune as the sequencer plays it: sections of notes, and the order that they come in.

use super::{
    instrument::Player,
    intensity::{Drive, Intensity, Mood},
    voice::Voice,
};

#[derive(Debug, Default)]
pub struct Tune {
    pub(super) metre: Metre,
    /// The tonic, in semitones above C. A sting with none is never moved to another key.
    pub(super) key: Option<i32>,
    pub(super) players: Vec<Player>,
    /// The effects that its kits play.
    pub(super) drums: Vec<Vec<Voice>>,
    pub(super) sections: Vec<Section>,
    /// Each is used from its drive upwards. A tune with none plays its first section, once.
    pub(super) forms: Vec<(Drive, Form)>,
    /// It breaks in at the next bar line, with every layer.
    pub(super) tense_form: Option<Form>,
}

impl Tune {
    pub(super) fn form_at(&self, drive: Drive) -> Option<&Form> {
        self.forms.iter().filter(|(from, _)| *from <= drive).max_by_key(|(from, _)| *from).map(|(_, form)| form)
    }

    /// Whether it has a layer or a form for `mood`.
    pub fn answers(&self, mood: Mood) -> bool {
        match mood {
            Mood::Steady => true,
            Mood::Tense if self.tense_form.is_some() => true,
            Mood::Soaring | Mood::Tense => self.players.iter().any(|player| player.layer.mood == Some(mood)),
        }
    }

    /// Whether it ends by itself, as a sting does.
    pub fn plays_once(&self) -> bool {
        self.forms.is_empty()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Metre {
    /// Beats a minute, with no drive and with all of it.
    pub tempo: [f32; 2],
    /// What the tempo is multiplied by while the mood is tense.
    pub hurry: f32,
    pub steps_a_beat: usize,
    pub steps_a_bar: usize,
    /// How late every second step of a bar comes, as a part of a step.
    pub swing: f32,
}

impl Default for Metre {
    fn default() -> Self {
        Self { tempo: [120.0; 2], hurry: 1.0, steps_a_beat: 2, steps_a_bar: 8, swing: 0.0 }
    }
}

impl Metre {
    pub fn tempo_at(&self, Intensity { drive, mood }: Intensity) -> f32 {
        let [slow, quick] = self.tempo;
        let tempo = slow + (quick - slow) * drive.step() as f32 / Drive::FULL.step() as f32;
        if mood == Mood::Tense { tempo * self.hurry } else { tempo }
    }

    /// How long `steps` last, from step `first` of a section.
    pub fn seconds(&self, first: usize, steps: usize, intensity: Intensity) -> f64 {
        let swung = |step: usize| step as f64 + f64::from(self.swing) * (step % self.steps_a_bar % 2) as f64;
        (swung(first + steps) - swung(first)) * 60.0 / (f64::from(self.tempo_at(intensity)) * self.steps_a_beat as f64)
    }
}

/// Some whole bars.
#[derive(Debug)]
pub struct Section {
    pub steps: usize,
    /// In order of step.
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub step: usize,
    pub steps: usize,
    /// Its place in [`Tune::players`].
    pub player: usize,
    pub tone: Tone,
    pub strength: f32,
    pub turn: Turn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A MIDI number.
    Pitch(i32),
    /// Its place in [`Tune::drums`].
    Drum(usize),
}

/// A track may be shared by players of whom one is drawn each time that its section comes.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub track: u32,
    pub taker: u32,
    pub takers: u32,
}

/// The sections in order. Where a place holds several, one is drawn.
pub type Form = Vec<Vec<Passage>>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Passage {
    /// Its place in [`Tune::sections`].
    pub section: usize,
    pub semitones: i32,
}
