//! A simulated pair of eyes, which plays the demo and checks the staircases.

use super::{Eye, SIDE};
use crate::rules::{Rng, shades::Vision};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Observer {
    pub vision: Vision,
    /// The difference, as its kind of eye measures it, that it sees half of the time.
    pub threshold: f64,
    /// How sharply seeing sets in round that. Its curve is logistic, and so not the one that the staircase assumes.
    pub steepness: f64,
    /// It picks at random so many times in a hundred, whatever it sees.
    pub slips: usize,
}

impl Observer {
    pub const TYPICAL: Self = Self { vision: Vision::Typical, threshold: 1.5, steepness: 4.0, slips: 2 };

    /// The odd tile if it sees the difference, and otherwise any.
    pub fn look(&self, eye: &Eye, rng: &mut Rng) -> usize {
        let plainness = libm::pow(eye.board().difference(self.vision) / self.threshold, self.steepness);
        let sees = rng.fraction() < plainness / (1.0 + plainness) && !rng.chance(self.slips, 100);
        if sees { eye.board().tile } else { rng.below(SIDE * SIDE) }
    }
}
