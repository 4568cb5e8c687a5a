//! Band-limited waveforms.

use std::f32::consts::{PI, TAU};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wave {
    Sine,
    /// `duty` is the part of each cycle spent high: 0.5 is hollow, 0.125 thin.
    Square {
        duty: f32,
    },
    Triangle,
    Saw,
    /// Hiss in a broad band around the frequency.
    Noise,
    /// A sine whose phase is bent, by `depth` radians, by another at `ratio` times its frequency.
    Fm {
        ratio: f32,
        depth: f32,
    },
}

#[derive(Clone, Copy)]
pub struct Oscillator {
    wave: Wave,
    phase: f32,
    modulator: f32,
    noise: u32,
    band: Filter,
}

impl Oscillator {
    pub fn new(wave: Wave, noise_seed: u32) -> Self {
        Self { wave, phase: 0.0, modulator: 0.0, noise: noise_seed | 1, band: Filter::default() }
    }

    /// The next sample. `step` is the frequency in cycles a sample, and `brightness` multiplies the depth of FM.
    #[inline]
    pub fn next(&mut self, step: f32, brightness: f32) -> f32 {
        let step = step.min(0.45);
        let phase = self.phase;
        self.phase = wrap(phase + step);
        match self.wave {
            Wave::Sine => sine(phase),
            Wave::Square { duty } => {
                let naive = if phase < duty { 1.0 } else { -1.0 };
                let offset = 2.0 * duty - 1.0;
                naive - offset + soften_step(phase, step) - soften_step(wrap(phase + 1.0 - duty), step)
            }
            Wave::Triangle => {
                let phase = wrap(phase + 0.25);
                let corners = soften_corner(phase, step) - soften_corner(wrap(phase + 0.5), step);
                1.0 - 4.0 * (phase - 0.5).abs() + 4.0 * step * corners
            }
            Wave::Saw => 2.0 * phase - 1.0 - soften_step(phase, step),
            Wave::Noise => {
                self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                let white = self.noise as i32 as f32 / i32::MAX as f32;
                // A low band is narrow, so it needs more gain to be as loud.
                self.band.next(white, step).band * 0.6 / step.max(0.001).sqrt()
            }
            Wave::Fm { ratio, depth } => {
                let bend = sine(self.modulator) * depth * brightness * TAU.recip();
                self.modulator = wrap(self.modulator + (step * ratio).min(0.45));
                sine(fraction(phase + bend))
            }
        }
    }
}

#[inline]
fn wrap(phase: f32) -> f32 {
    if phase >= 1.0 { phase - 1.0 } else { phase }
}

/// What lies above the whole number below. It is quicker than `floor`, which is a call on most machines.
#[inline]
fn fraction(phase: f32) -> f32 {
    let part = phase - phase as i32 as f32;
    if part < 0.0 { part + 1.0 } else { part }
}

/// The sine of a phase from 0 to 1, by a polynomial that is the same on every
/// platform and is wrong by less than 1 part in 100,000.
#[inline]
pub fn sine(phase: f32) -> f32 {
    let half_turns = 1.0 - 2.0 * phase;
    let x = PI * (0.5 - (half_turns.abs() - 0.5).abs()).copysign(half_turns);
    let square = x * x;
    // Taylor's series. Its halves do not wait for each other, and nothing is divided.
    const TERMS: [f32; 4] = [-1.0 / 6.0, 1.0 / 120.0, -1.0 / 5040.0, 1.0 / 362_880.0];
    let (low, high) = (TERMS[0] + TERMS[1] * square, TERMS[2] + TERMS[3] * square);
    x + x * square * (low + high * (square * square))
}

/// `PolyBLEP`: rounds off a jump at phase 0, which would otherwise alias.
#[inline]
fn soften_step(phase: f32, step: f32) -> f32 {
    let (after, before) = nearness(phase, step);
    before * before - after * after
}

/// `PolyBLAMP`: the same for a corner.
#[inline]
fn soften_corner(phase: f32, step: f32) -> f32 {
    let (after, before) = nearness(phase, step);
    (after * after * after + before * before * before) * (1.0 / 3.0)
}

/// How close a sample lies after and before phase 0: 1 on it, 0 a step away.
#[inline]
fn nearness(phase: f32, step: f32) -> (f32, f32) {
    let cycle = step.recip();
    ((1.0 - phase * cycle).max(0.0), (1.0 - (1.0 - phase) * cycle).max(0.0))
}

/// A two-pole state-variable filter that is stable at any frequency.
#[derive(Clone, Copy, Default)]
pub struct Filter {
    first: f32,
    second: f32,
}

pub struct Filtered {
    pub low: f32,
    pub band: f32,
}

impl Filter {
    #[inline]
    pub fn next(&mut self, input: f32, step: f32) -> Filtered {
        const DAMPING: f32 = 1.4;
        let gain = PI * step * (1.0 + 5.0 * step * step);
        let band = (self.first + gain * (input - self.second)) / (1.0 + gain * (gain + DAMPING));
        let low = self.second + gain * band;
        (self.first, self.second) = (2.0 * band - self.first, 2.0 * low - self.second);
        Filtered { low, band }
    }
}
