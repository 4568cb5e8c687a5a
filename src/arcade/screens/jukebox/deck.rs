//! The record that is on, and the notes that it is sounding.

use super::catalogue::{FEELS, Record};
use crate::{
    rules::TICKS_PER_SECOND,
    synth::{Event, GLIDE, Intensity, Performance, Sequencer},
};

/// A key comes up this many ticks early, so that a repeated note can be seen.
const KEY_LIFT: u32 = 2;

pub struct HeldNote {
    /// A MIDI number.
    pub pitch: i32,
    pub player: usize,
    ticks_left: u32,
}

pub struct Deck {
    pub record: Record,
    pub performance: Performance,
    /// Nothing comes back from the sound card, so this one plays the same performance in silence, a sample a tick.
    sequencer: Sequencer,
    pub held: Vec<HeldNote>,
    /// For how long the record has turned.
    pub ticks: u32,
}

impl Deck {
    /// At the nearest to `wanted` that the record offers.
    pub fn new(record: Record, wanted: Intensity, shuffle: u32) -> Self {
        let up_to_wanted = FEELS.iter().rev().skip_while(|feel| feel.intensity != wanted);
        let intensity = up_to_wanted.filter(|feel| record.offers(feel)).map(|feel| feel.intensity).next();
        let performance =
            Performance { shuffle, intensity: intensity.unwrap_or_default(), ..Performance::of(record.tune) };
        // The tune before it fades out first.
        let sequencer = Sequencer::new(performance, TICKS_PER_SECOND as f32).after(GLIDE);
        Self { record, performance, sequencer, held: Vec::new(), ticks: 0 }
    }

    pub fn set_intensity(&mut self, intensity: Intensity) {
        self.performance.intensity = intensity;
        self.sequencer.follow(self.performance);
    }

    pub fn tempo(&self) -> u32 {
        self.sequencer.tempo().round() as u32
    }

    pub fn is_turning(&self) -> bool {
        !self.sequencer.has_ended()
    }

    pub fn tick(&mut self) {
        self.ticks = self.ticks.wrapping_add(self.is_turning().into());
        self.held.retain_mut(|note| {
            note.ticks_left = note.ticks_left.saturating_sub(1);
            note.ticks_left > KEY_LIFT
        });
        self.sequencer.advance(1, |_, event| match event {
            Event::Note { player, pitch, seconds, .. } => {
                self.held.push(HeldNote { pitch, player, ticks_left: (seconds * TICKS_PER_SECOND as f32) as u32 });
            }
            Event::Break => self.held.clear(),
            Event::Bar | Event::Drum { .. } => {}
        });
    }
}
