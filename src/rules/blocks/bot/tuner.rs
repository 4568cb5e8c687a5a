//! Improves the weights by self-play, with an evolution strategy.
//!
//! Each generation tries pairs of opposite changes on the same deals, and moves towards the better of each pair.

use super::{Effort, Weights, practice::Solo, weights::Feature};
use crate::rules::Rng;

/// The size of a trial change, as a share of the weight, and at least.
const SPREAD: f64 = 0.3;
const LEAST_SPREAD: f64 = 6.0;
const LEARNING_RATE: f64 = 1.2;

pub struct Tuner {
    weights: Vec<f64>,
    rng: Rng,
    pairs: usize,
    pieces: u32,
    effort: Effort,
}

impl Tuner {
    /// Starts from the weights in use. Each trial plays two games of `pieces`.
    pub fn new(seed: u64, pairs: usize, pieces: u32, effort: Effort) -> Self {
        let weights = Weights::TUNED.0.map(f64::from).to_vec();
        Self { weights, rng: Rng::new(seed, "blocks.tuner"), pairs, pieces, effort }
    }

    /// Each feature's name and weight.
    pub fn table(&self) -> impl Iterator<Item = (String, i32)> {
        Feature::ALL.iter().map(|feature| format!("{feature:?}")).zip(self.nudged(&[0.0; Feature::ALL.len()], 0.0).0)
    }

    /// Runs a generation, and returns the mean attack a piece of its trials.
    pub fn improve(&mut self) -> f64 {
        let (mut direction, mut total, mut squares) = ([0.0; Feature::ALL.len()], 0.0, 0.0);
        for _ in 0..self.pairs {
            let change = direction.map(|_| if self.rng.chance(1, 2) { 1.0 } else { -1.0 });
            let seed = self.rng.next_u64();
            let [with, against] = [1.0, -1.0].map(|sign| self.fitness(&self.nudged(&change, sign), seed));
            for (sum, change) in direction.iter_mut().zip(change) {
                *sum += change * (with - against);
            }
            total += with + against;
            squares += (with - against) * (with - against);
        }
        let pairs = self.pairs as f64;
        let rate = LEARNING_RATE / (libm::sqrt(squares * pairs) + f64::EPSILON);
        for (weight, direction) in self.weights.iter_mut().zip(direction) {
            *weight += spread(*weight) * direction * rate;
        }
        total / (2.0 * pairs)
    }

    fn nudged(&self, change: &[f64], scale: f64) -> Weights {
        let nudge = |index: usize| self.weights[index] + spread(self.weights[index]) * change[index] * scale;
        Weights(std::array::from_fn(|index| libm::round(nudge(index)) as i32))
    }

    /// One game in peace and one against its own attacks, so that it learns to dig too. A top-out forfeits the rest.
    fn fitness(&self, weights: &Weights, seed: u64) -> f64 {
        let play = |echo_every| Solo { seed, pieces: self.pieces, effort: self.effort, echo_every }.play(weights);
        let attack: u32 = [None, Some(2)].into_iter().map(|echo_every| play(echo_every).attack).sum();
        f64::from(attack) / (2.0 * f64::from(self.pieces))
    }
}

fn spread(weight: f64) -> f64 {
    weight.abs() * SPREAD + LEAST_SPREAD
}
