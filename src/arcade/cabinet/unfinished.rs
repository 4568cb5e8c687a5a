//! What is noted of a run while it is played, so that a power cut does not lose its score.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::credit::Credit;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnfinishedRun {
    pub game: String,
    pub score: u64,
    pub ticks: u32,
    pub is_practice: bool,
    pub date: Date,
}

impl UnfinishedRun {
    /// None unless `credit` is a run that has scored.
    pub fn of(credit: &Credit, date: Date) -> Option<Self> {
        let (run, game) = (credit.run().filter(|run| run.best > 0)?, credit.game.info().id.into());
        Some(Self { game, score: run.best, ticks: run.ticks, is_practice: run.is_practice, date })
    }
}
