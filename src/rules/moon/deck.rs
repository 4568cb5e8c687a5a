//! The one deck that both sides draw from.

use serde::{Deserialize, Serialize};

use super::Phase;
use crate::rules::Rng;

/// How many cards of each phase a deck has.
pub const COPIES: usize = 2;
pub const SIZE: usize = 8 * COPIES;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deck {
    /// The next card is the last.
    pub cards: Vec<Phase>,
    pub rng: Rng,
}

pub fn shuffled(rng: &mut Rng) -> [Phase; SIZE] {
    let mut cards = std::array::from_fn(|index| Phase::ALL[index % 8]);
    rng.shuffle(&mut cards);
    cards
}

/// How many of `cards` show each phase.
pub fn census<'a>(cards: impl IntoIterator<Item = &'a Phase>) -> [usize; 8] {
    let mut counts = [0; 8];
    cards.into_iter().for_each(|phase| counts[phase.index()] += 1);
    counts
}

impl Deck {
    /// A deck that deals `top`, in order, before its first shuffle.
    pub fn new(seed: u64, top: &[Phase]) -> Self {
        Self { cards: top.iter().rev().copied().collect(), rng: Rng::new(seed, "moon.deck") }
    }

    pub fn draw(&mut self) -> Phase {
        self.cards.pop().unwrap_or_else(|| {
            let [rest @ .., top] = shuffled(&mut self.rng);
            self.cards = rest.to_vec();
            top
        })
    }
}
