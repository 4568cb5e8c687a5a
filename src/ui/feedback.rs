//! What a tick sends to the ears and hands.

use crate::{
    raster::{Burst, Particles, Rect},
    rules::Rng,
    synth::{Sound, Sounds, sounds},
};

/// The console's own effects: `move`, `confirm`, `back`, `refuse`, `adjust` and more.
static SOUNDS: Sounds = sounds!("console/effects.txt");

/// A moment's shake of one pad.
#[derive(Clone, Copy)]
pub struct Rumble {
    /// Without one, it is for whoever last pressed something.
    pub seat: Option<usize>,
    /// 255 is the strongest.
    pub strength: u8,
}

/// Collects sounds and rumble, and holds the randomness that only looks matter to.
pub struct Feedback {
    pub rng: Rng,
    /// Kept apart from the seeds of deals, so that watching a demo changes none.
    pub demo_seeds: Rng,
    /// The player asked for reduced motion: no shaking, sliding or particles.
    pub calm: bool,
    sounds: Vec<Sound>,
    rumbles: Vec<Rumble>,
}

impl Feedback {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::new(seed, "cosmetic"),
            demo_seeds: Rng::new(seed, "demos"),
            calm: false,
            sounds: Vec::new(),
            rumbles: Vec::new(),
        }
    }

    pub fn play(&mut self, sound: Sound) {
        self.sounds.push(sound);
    }

    /// Plays one of the console's own [`SOUNDS`].
    pub fn beep(&mut self, name: &str) {
        self.play(SOUNDS.get(name));
    }

    pub fn beep_higher(&mut self, name: &str, semitones: i32) {
        self.play(SOUNDS.get(name).semitones(semitones));
    }

    /// Shakes the player's pad.
    pub fn rumble(&mut self, strength: u8) {
        self.rumbles.push(Rumble { seat: None, strength });
    }

    pub fn rumble_for(&mut self, seat: usize, strength: u8) {
        self.rumbles.push(Rumble { seat: Some(seat), strength });
    }

    pub fn cancel_rumble(&mut self) {
        self.rumbles.clear();
    }

    /// Runs `work`, and drops the sounds that it makes.
    pub fn in_silence(&mut self, work: impl FnOnce(&mut Self)) {
        let earlier = self.sounds.len();
        work(self);
        self.sounds.truncate(earlier);
    }

    /// Runs `work`, and sends the rumble that it makes to `seat`.
    pub fn for_seat(&mut self, seat: usize, work: impl FnOnce(&mut Self)) {
        let earlier = self.rumbles.len();
        work(self);
        self.rumbles[earlier..].iter_mut().for_each(|rumble| rumble.seat = Some(seat));
    }

    /// Sprays particles from `area`, unless motion is reduced.
    pub fn burst(&mut self, particles: &mut Particles, burst: &Burst, area: Rect) {
        if !self.calm {
            particles.spawn(burst, area, || self.rng.fraction() as f32);
        }
    }

    /// The sounds and the rumble since the last call.
    pub fn take(&mut self) -> (Vec<Sound>, Vec<Rumble>) {
        (std::mem::take(&mut self.sounds), std::mem::take(&mut self.rumbles))
    }
}
