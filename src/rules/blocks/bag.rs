//! The order of the pieces: all seven, shuffled, again and again.

use serde::{Deserialize, Serialize};

use super::{Kind, PREVIEWS};
use crate::rules::{Invalid, Rng};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Bag {
    /// The previews, then the rest of the last seven.
    pub queue: Vec<Kind>,
    rng: Rng,
}

impl Bag {
    pub fn new(seed: u64) -> Self {
        let mut bag = Self { queue: Vec::new(), rng: Rng::new(seed, "blocks.bag") };
        bag.refill();
        bag
    }

    pub fn previews(&self) -> &[Kind] {
        &self.queue[..PREVIEWS]
    }

    pub fn draw(&mut self) -> Kind {
        let kind = self.queue.remove(0);
        self.refill();
        kind
    }

    fn refill(&mut self) {
        if self.queue.len() < PREVIEWS {
            let mut seven = Kind::ALL;
            self.rng.shuffle(&mut seven);
            self.queue.extend(seven);
        }
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        let lengths = PREVIEWS..PREVIEWS + Kind::ALL.len();
        Invalid::unless(lengths.contains(&self.queue.len()), "the queue does not hold 5 to 11 pieces")
    }
}
