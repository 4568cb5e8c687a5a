//! The tally of a match and its rematches.

use serde::{Deserialize, Serialize};

use crate::input::MAX_SEATS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    played: u32,
    wins: [u32; MAX_SEATS],
}

impl Series {
    /// A tie has no `winner`.
    pub fn record(&mut self, winner: Option<usize>) {
        self.played = self.played.saturating_add(1);
        winner.into_iter().for_each(|seat| self.wins[seat] = self.wins[seat].saturating_add(1));
    }

    pub fn is_new(&self) -> bool {
        self.played == 0
    }

    /// None until a match has been played.
    pub fn wins_of(&self, seat: usize) -> Option<u32> {
        (self.played > 0).then_some(self.wins[seat])
    }
}
