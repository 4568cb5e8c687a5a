//! What is kept between games: the fastest sprint's splits, what the drills have taught, and the slips that reviews found.

use serde::{Deserialize, Serialize};

use super::drills::learning::Learning;
use crate::{
    games,
    rules::blocks::{Blocks, game::SPLITS, review::Slips},
};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    /// The ticks at each ten lines of the fastest sprint.
    best_splits: Vec<u32>,
    #[serde(skip_serializing_if = "Learning::is_blank")]
    pub learning: Learning,
    #[serde(skip_serializing_if = "Slips::is_empty")]
    pub slips: Slips,
}

impl Memory {
    pub fn best_split(&self, index: usize) -> Option<u32> {
        self.best_splits.get(index).copied()
    }

    /// Keeps the splits of a finished sprint, if it is the fastest yet.
    pub fn remember(&mut self, game: &Blocks) {
        let Some(&time) = game.splits().get(SPLITS - 1) else { return };
        if self.best_split(SPLITS - 1).is_none_or(|best| time < best) {
            self.best_splits = game.splits().to_vec();
        }
    }
}

impl games::Memory for Memory {
    fn learns_from_practice(&self) -> bool {
        false
    }

    /// On a cabinet they are the splits of the table's best time.
    fn is_personal(&self) -> bool {
        false
    }

    fn forget_visitor(&mut self) {
        self.learning = Learning::default();
    }
}
