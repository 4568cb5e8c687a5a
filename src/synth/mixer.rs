//! Turns cues into samples. It never locks or allocates once made, so it can
//! run in the sound card's callback.

use super::{
    Sound, Tune,
    echo::Echo,
    voice::{Bus, PlayingVoice},
};

const BLOCK: usize = 256;
/// For effects, and again for music. More than this at once are dropped.
const MAX_VOICES: usize = 96;
/// Changes of tune and of volume glide over this many seconds.
const GLIDE: f32 = 0.12;
/// Below this the output is exact; above, it bends so as never to clip.
const KNEE: f32 = 0.7;

/// What the console asks of the mixer.
#[derive(Clone, Copy)]
pub enum Cue {
    Play(Sound),
    /// Fades to a tune, which then loops, or to silence.
    Music(Option<&'static Tune>),
    /// Gains, from 0 to 1.
    Volume {
        music: f32,
        effects: f32,
    },
}

/// Where a tune has got to.
struct Sequencer {
    tune: &'static Tune,
    sample: usize,
    next_voice: usize,
}

impl Sequencer {
    /// Starts the voices that fall in the next `samples`.
    fn advance(&mut self, samples: usize, rate: f32, voices: &mut Vec<PlayingVoice<'static>>) {
        let to_samples = |seconds: f64| (seconds * f64::from(rate)).round() as usize;
        let length = to_samples(self.tune.seconds).max(BLOCK);
        let mut lap_start = 0;
        loop {
            while let Some(voice) = self.tune.voices.get(self.next_voice) {
                let wait = (lap_start + to_samples(voice.start)).saturating_sub(self.sample);
                if wait >= samples {
                    break;
                }
                if voices.len() < MAX_VOICES {
                    voices.push(PlayingVoice::new(voice, wait, 1.0, rate));
                }
                self.next_voice += 1;
            }
            if self.sample + samples < lap_start + length {
                break self.sample = self.sample + samples - lap_start;
            }
            (lap_start, self.next_voice) = (lap_start + length, 0);
        }
    }
}

/// A gain that moves to its target without a click.
struct Fader {
    gain: f32,
    target: f32,
}

impl Fader {
    fn next(&mut self, step: f32) -> f32 {
        self.gain += (self.target - self.gain).clamp(-step, step);
        self.gain
    }
}

pub struct Mixer {
    rate: f32,
    effects: Vec<PlayingVoice<'static>>,
    notes: Vec<PlayingVoice<'static>>,
    sequencer: Option<Sequencer>,
    wanted_tune: Option<&'static Tune>,
    music_volume: f32,
    music_fader: Fader,
    effects_fader: Fader,
    echo: Echo,
}

impl Mixer {
    pub fn new(sample_rate: u32) -> Self {
        let rate = sample_rate as f32;
        Self {
            rate,
            effects: Vec::with_capacity(MAX_VOICES),
            notes: Vec::with_capacity(MAX_VOICES),
            sequencer: None,
            wanted_tune: None,
            music_volume: 1.0,
            music_fader: Fader { gain: 0.0, target: 0.0 },
            effects_fader: Fader { gain: 1.0, target: 1.0 },
            echo: Echo::new(rate),
        }
    }

    pub fn cue(&mut self, cue: Cue) {
        match cue {
            Cue::Play(sound) => {
                for voice in sound.voices.iter().take(MAX_VOICES - self.effects.len()) {
                    let wait = ((voice.start + f64::from(sound.delay)) * f64::from(self.rate)).round() as usize;
                    self.effects.push(PlayingVoice::new(voice, wait, sound.pitch, self.rate));
                }
            }
            Cue::Music(tune) => self.wanted_tune = tune,
            Cue::Volume { music, effects } => {
                (self.music_volume, self.effects_fader.target) = (music, effects);
                if self.effects.is_empty() {
                    self.effects_fader.gain = effects;
                }
            }
        }
    }

    /// Fills `out` with the next left and right samples.
    pub fn render(&mut self, out: &mut [[f32; 2]]) {
        let glide = (GLIDE * self.rate).recip();
        for out in out.chunks_mut(BLOCK) {
            let (mut effects, mut music) = ([Bus::default(); BLOCK], [Bus::default(); BLOCK]);
            self.sequence(out.len());
            self.effects.retain_mut(|voice| voice.add_to(&mut effects[..out.len()]));
            self.notes.retain_mut(|voice| voice.add_to(&mut music[..out.len()]));
            for ((out, effect), music) in out.iter_mut().zip(effects).zip(music) {
                let (effect_gain, music_gain) = (self.effects_fader.next(glide), self.music_fader.next(glide));
                let [left, right] = self.echo.next(effect.echo * effect_gain + music.echo * music_gain);
                *out = [
                    limit(effect.left * effect_gain + music.left * music_gain + left),
                    limit(effect.right * effect_gain + music.right * music_gain + right),
                ];
            }
        }
    }

    /// Fades the old tune out before the wanted one starts, and keeps it going.
    fn sequence(&mut self, samples: usize) {
        let playing = self.sequencer.as_ref().map(|sequencer| std::ptr::from_ref(sequencer.tune));
        if playing == self.wanted_tune.map(std::ptr::from_ref) {
            self.music_fader.target = self.music_volume;
        } else if playing.is_some() && self.music_fader.gain > 0.0 {
            self.music_fader.target = 0.0;
        } else {
            self.notes.clear();
            self.sequencer = self.wanted_tune.map(|tune| Sequencer { tune, sample: 0, next_voice: 0 });
            self.music_fader = Fader { gain: self.music_volume, target: self.music_volume };
        }
        if let Some(sequencer) = &mut self.sequencer {
            sequencer.advance(samples, self.rate, &mut self.notes);
        }
    }
}

fn limit(sample: f32) -> f32 {
    const HEADROOM: f32 = 0.98 - KNEE;
    let excess = sample.abs() - KNEE;
    if excess <= 0.0 { sample } else { (KNEE + HEADROOM * excess / (excess + HEADROOM)).copysign(sample) }
}
