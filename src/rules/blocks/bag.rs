//! The order of the pieces: all seven, shuffled, again and again, unless the game is classic.

use serde::{Deserialize, Serialize};

use super::{Kind, PREVIEWS, classic};
use crate::rules::{Invalid, Rng};

/// The most pieces that can be chosen to come before the bags.
pub(crate) const MOST_QUEUED: usize = 140;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Bag {
    /// The previews, then the rest of the last seven.
    pub queue: Vec<Kind>,
    rng: Rng,
    /// Each piece is rolled for by the classic rules, and only one is previewed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_rolled: bool,
}

impl Bag {
    pub fn new(seed: u64) -> Self {
        let mut bag = Self { queue: Vec::new(), rng: Rng::new(seed, "blocks.bag"), is_rolled: false };
        bag.refill();
        bag
    }

    pub fn classic(seed: u64) -> Self {
        let mut bag = Self { queue: Vec::new(), rng: Rng::new(seed, "blocks.classic"), is_rolled: true };
        bag.refill();
        bag
    }

    /// `first`, and after them the bags of `seed`.
    pub fn led_by(first: &[Kind], seed: u64) -> Self {
        let mut bag = Self::new(seed);
        bag.queue.splice(..0, first.iter().copied().take(MOST_QUEUED));
        bag
    }

    pub fn previews(&self) -> &[Kind] {
        &self.queue[..if self.is_rolled { 1 } else { PREVIEWS }]
    }

    pub fn draw(&mut self) -> Kind {
        let kind = self.queue.remove(0);
        self.refill();
        kind
    }

    fn refill(&mut self) {
        while self.is_rolled && self.queue.len() < PREVIEWS {
            self.queue.push(classic::roll(self.queue.last().copied(), &mut self.rng));
        }
        if self.queue.len() < PREVIEWS {
            let mut seven = Kind::ALL;
            self.rng.shuffle(&mut seven);
            self.queue.extend(seven);
        }
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        let lengths = PREVIEWS..=MOST_QUEUED + Kind::ALL.len();
        Invalid::unless(lengths.contains(&self.queue.len()), "the queue is too short or too long")
    }
}
