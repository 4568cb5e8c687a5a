//! Sounds what a sequencer asks for.

use super::{
    parse,
    sequencer::{Event, Sequencer},
    voice::{Bus, MAX_VOICES, PlayingVoice, Voice},
};

pub struct Band {
    pub sequencer: Option<Sequencer>,
    voices: Vec<PlayingVoice<'static>>,
    rate: f32,
}

impl Band {
    pub fn new(rate: f32) -> Self {
        Self { sequencer: None, voices: Vec::with_capacity(MAX_VOICES), rate }
    }

    /// Whether it has notes still to start.
    pub fn is_playing(&self) -> bool {
        self.sequencer.as_ref().is_some_and(|sequencer| !sequencer.has_ended())
    }

    pub fn is_silent(&self) -> bool {
        !self.is_playing() && self.voices.is_empty()
    }

    /// Cuts everything off, which clicks unless it has been faded out.
    pub fn stop(&mut self) {
        self.sequencer = None;
        self.voices.clear();
    }

    pub fn add_to(&mut self, block: &mut [Bus]) {
        let Self { sequencer: Some(sequencer), voices, rate } = self else { return };
        let tune = sequencer.tune();
        sequencer.advance(block.len(), |wait, event| {
            let room = MAX_VOICES - voices.len();
            let start = |voice: &'static Voice, pitch, strength| {
                let wait = wait + (voice.start * f64::from(*rate)).round() as usize;
                PlayingVoice::new(voice, wait, pitch, *rate).with_strength(strength)
            };
            match event {
                Event::Bar => {}
                Event::Break => voices.iter_mut().for_each(|voice| voice.let_go(wait)),
                Event::Drum { drum, strength } => {
                    voices.extend(tune.drums[drum].iter().take(room).map(|voice| start(voice, 1.0, strength)));
                }
                Event::Note { player, pitch, seconds, strength } => {
                    let Some(instrument) = &tune.players[player].instrument else { return };
                    let note = |voice| start(voice, parse::hertz(pitch), strength).held(seconds, instrument.release);
                    voices.extend(instrument.voices.iter().take(room).map(note));
                }
            }
        });
        if let Some(next) = sequencer.successor() {
            *sequencer = next;
        }
        voices.retain_mut(|voice| voice.add_to(block));
    }
}
