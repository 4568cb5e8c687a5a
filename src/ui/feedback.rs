//! What a tick sends to the ears and hands.

use crate::{
    raster::{Burst, Particles, Rect},
    rules::Rng,
    synth::{Sound, Sounds, sounds},
};

/// The console's own effects: `move`, `confirm`, `back`, `refuse`, `adjust` and more.
static SOUNDS: Sounds = sounds!("console/effects.txt");

/// Collects sounds and rumble, and holds the randomness that only looks matter to.
pub struct Feedback {
    pub rng: Rng,
    /// The player asked for reduced motion: no shaking, sliding or particles.
    pub calm: bool,
    sounds: Vec<Sound>,
    rumble: u8,
}

impl Feedback {
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::new(seed, "cosmetic"), calm: false, sounds: Vec::new(), rumble: 0 }
    }

    pub fn play(&mut self, sound: Sound) {
        self.sounds.push(sound);
    }

    /// Plays one of the console's own [`SOUNDS`].
    pub fn beep(&mut self, name: &str) {
        self.play(SOUNDS.get(name));
    }

    /// Shakes the pads for a moment; 255 is the strongest.
    pub fn rumble(&mut self, strength: u8) {
        self.rumble = self.rumble.max(strength);
    }

    pub fn cancel_rumble(&mut self) {
        self.rumble = 0;
    }

    /// Sprays particles from `area`, unless motion is reduced.
    pub fn burst(&mut self, particles: &mut Particles, burst: &Burst, area: Rect) {
        if !self.calm {
            particles.spawn(burst, area, || self.rng.fraction() as f32);
        }
    }

    /// The sounds and the rumble since the last call.
    pub fn take(&mut self) -> (Vec<Sound>, u8) {
        (std::mem::take(&mut self.sounds), std::mem::take(&mut self.rumble))
    }
}
