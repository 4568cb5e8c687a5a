//! One oscillator's whole life: every effect and every note is made of these.

use super::{
    curve::{Curve, CurveReader},
    oscillator::{Filter, Oscillator, Wave, sine},
};

/// For effects, and again for a tune and for a sting. More than this at once are dropped.
pub const MAX_VOICES: usize = 96;
/// Both ends of a voice fade over this many seconds, so that neither clicks.
const DECLICK: f32 = 0.002;
const VIBRATO_HERTZ: f32 = 5.5;
/// Vibrato swells over this many seconds, so that short notes stay true.
const VIBRATO_ONSET: f32 = 0.3;
/// What is left of a note's gain at the end of its release.
const RELEASED: f32 = 0.004;

/// What a voice sounds like, apart from its pitch and loudness.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timbre {
    pub wave: Wave,
    /// A low-pass filter's corner, in hertz.
    pub cutoff: Option<f32>,
    /// The cutoff and the depth of FM start this many times their value above it. Below 0, they swell instead.
    pub pluck: f32,
    /// The seconds in which a pluck falls to about a third.
    pub fade: f32,
    /// In semitones.
    pub vibrato: f32,
    /// From -1, left, to 1, right.
    pub pan: f32,
    /// How much goes to the echo, from 0 to 1.
    pub echo: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Voice {
    /// Seconds from the start of its effect.
    pub start: f64,
    pub timbre: Timbre,
    pub frequency: Curve,
    /// The voice ends with this curve, unless it is held as a note.
    pub gain: Curve,
}

/// What voices add their samples to.
#[derive(Clone, Copy, Default)]
pub struct Bus {
    pub left: f32,
    pub right: f32,
    pub echo: f32,
}

impl Bus {
    #[inline]
    pub fn add(&mut self, other: Self, gain: f32) {
        self.left += other.left * gain;
        self.right += other.right * gain;
        self.echo += other.echo * gain;
    }
}

/// A voice that is sounding, or waiting to.
#[derive(Clone, Copy)]
pub struct PlayingVoice<'a> {
    timbre: Timbre,
    oscillator: Oscillator,
    filter: Filter,
    frequency: CurveReader<'a>,
    gain: CurveReader<'a>,
    pitch: f32,
    rate: f32,
    wait: usize,
    sample: u32,
    length: u32,
    brightness: f32,
    /// Multiplies the gain. From the sample `release_at` it shrinks by `release_factor` each sample.
    strength: f32,
    release_at: u32,
    release_factor: f32,
}

impl<'a> PlayingVoice<'a> {
    /// Starts after `wait` samples, its frequency multiplied by `pitch`.
    pub fn new(voice: &'a Voice, wait: usize, pitch: f32, rate: f32) -> Self {
        let noise_seed = (voice.start.to_bits() >> 24) as u32 ^ pitch.to_bits();
        Self {
            timbre: voice.timbre,
            oscillator: Oscillator::new(voice.timbre.wave, noise_seed),
            filter: Filter::default(),
            frequency: CurveReader::new(&voice.frequency, rate),
            gain: CurveReader::new(&voice.gain, rate),
            pitch,
            rate,
            wait,
            sample: 0,
            length: ((voice.gain.duration() + DECLICK) * rate).round() as u32,
            brightness: 1.0 + voice.timbre.pluck,
            strength: 1.0,
            release_at: u32::MAX,
            release_factor: 1.0,
        }
    }

    pub fn with_strength(self, strength: f32) -> Self {
        Self { strength, ..self }
    }

    /// Makes it a note, which is held for `seconds` and then dies away over `release`.
    pub fn held(self, seconds: f32, release: f32) -> Self {
        let (release_at, tail) = ((seconds * self.rate) as u32, (release + DECLICK) * self.rate);
        Self {
            release_at,
            release_factor: libm::powf(RELEASED, tail.recip()),
            length: release_at + tail as u32,
            ..self
        }
    }

    /// Releases a note after `wait` more samples, if it would still be held then.
    pub fn let_go(&mut self, wait: usize) {
        let release_at = self.sample + wait.saturating_sub(self.wait) as u32;
        if (release_at..self.length).contains(&self.release_at) {
            (self.length, self.release_at) = (self.length - (self.release_at - release_at), release_at);
        }
    }

    pub fn seconds_left(&self) -> f32 {
        (self.wait as f32 + (self.length - self.sample) as f32) / self.rate
    }

    /// Adds the next samples to `block`, and says whether any are left.
    pub fn add_to(&mut self, block: &mut [Bus]) -> bool {
        let skipped = self.wait.min(block.len());
        self.wait -= skipped;
        let Timbre { cutoff, fade, vibrato, pan, echo, .. } = self.timbre;
        let (left, right) = ((1.0 - pan).min(1.0), (1.0 + pan).min(1.0));
        let period = self.rate.recip();
        let mellowing = period / fade;
        for out in block[skipped..].iter_mut().take((self.length - self.sample) as usize) {
            let mut step = self.frequency.next(self.sample, self.rate) * self.pitch * period;
            if vibrato > 0.0 {
                const SEMITONE: f32 = 0.0595;
                let seconds = self.sample as f32 * period;
                let cycles = seconds * VIBRATO_HERTZ;
                let swing = sine(cycles - cycles as u32 as f32) * (seconds * VIBRATO_ONSET.recip()).min(1.0);
                step *= 1.0 + vibrato * SEMITONE * swing;
            }
            let mut value = self.oscillator.next(step, self.brightness);
            if let Some(cutoff) = cutoff {
                value = self.filter.next(value, (cutoff * self.brightness * period).min(0.45)).low;
            }
            self.brightness += (1.0 - self.brightness) * mellowing;
            if self.sample >= self.release_at {
                self.strength *= self.release_factor;
            }
            value *= self.strength;
            let to_nearest_end = self.sample.min(self.length - 1 - self.sample) as f32 * period;
            value *= self.gain.next(self.sample, self.rate) * (to_nearest_end * DECLICK.recip()).min(1.0);
            out.left += value * left;
            out.right += value * right;
            out.echo += value * echo;
            self.sample += 1;
        }
        self.sample < self.length
    }
}
