//! Running statistics for one kind of game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::history::History;
use crate::rules::{Ending, Outcome};

/// How many of the latest results are kept, however they ended.
const RECENT: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub played: u32,
    pub won: u32,
    /// Wins in a row, now and at most.
    pub streak: u32,
    pub best_streak: u32,
    pub total_ticks: u64,
    pub best_score: u64,
    /// The fastest win. An assisted one stands only until there is one without help.
    pub best_ticks: Option<u32>,
    pub best_ticks_assisted: bool,
    /// Games by [`Summary::bucket`](super::Summary::bucket).
    pub histogram: BTreeMap<u32, u32>,
    /// The latest results, oldest first.
    pub recent: Vec<Outcome>,
    /// None if it was last written before histories were kept.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub history: Option<History>,
}

/// How many in a row, now and at most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub now: u32,
    pub best: u32,
}

impl Tally {
    pub fn wins(&self) -> Streak {
        Streak { now: self.streak, best: self.best_streak }
    }

    pub fn add(&mut self, outcome: Outcome, bucket: Option<u32>) {
        self.played = self.played.saturating_add(1);
        self.total_ticks = self.total_ticks.saturating_add(outcome.ticks.into());
        self.best_score = self.best_score.max(outcome.score);
        match outcome.ending {
            Ending::Won => {
                self.won = self.won.saturating_add(1);
                self.streak = self.streak.saturating_add(1);
                self.best_streak = self.best_streak.max(self.streak);
                if self
                    .best_ticks
                    .is_none_or(|best| (outcome.assisted, outcome.ticks) < (self.best_ticks_assisted, best))
                {
                    (self.best_ticks, self.best_ticks_assisted) = (Some(outcome.ticks), outcome.assisted);
                }
            }
            Ending::Lost => self.streak = 0,
            Ending::Tied => {}
        }
        if let Some(bucket) = bucket {
            let count = self.histogram.entry(bucket).or_default();
            *count = count.saturating_add(1);
        }
        self.recent.push(outcome);
        self.recent.drain(..self.recent.len().saturating_sub(RECENT));
    }

    pub fn win_percent(&self) -> u64 {
        let played = u64::from(self.played.max(1));
        (u64::from(self.won) * 100 + played / 2) / played
    }
}
