//! What became of each day's daily: the stamp that it earned, and its result.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::rules::{Ending, Outcome};

/// Five years of daily play. Before that a day is still known to have been played, but not how.
pub(super) const DAYS_KEPT: usize = 5 * 366;

/// The columns of a game's sheet of stamps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stamp {
    Untouched,
    /// It waits in a save.
    Begun,
    Won,
    Lost,
    /// It was a tie, or how it ended is not known.
    Played,
    /// The ranked try was used up, and never finished.
    GivenUp,
    /// It was finished only as practice.
    Practised,
}

impl Stamp {
    pub fn of_finished(outcome: Option<Outcome>) -> Self {
        match outcome.map(|outcome| outcome.ending) {
            Some(Ending::Won) => Self::Won,
            Some(Ending::Lost) => Self::Lost,
            Some(Ending::Tied) | None => Self::Played,
        }
    }

    /// Whether the ranked try was played to its end, which keeps a streak going.
    pub fn counts(self) -> bool {
        matches!(self, Self::Won | Self::Lost | Self::Played)
    }
}

/// An [`Outcome`] without its fields' names, since the scores file gains one every day.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Brief(Ending, u64, u32, bool);

/// The outcomes of one person's dailies of one game, for the latest days on which they finished one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DailyOutcomes(BTreeMap<Date, Brief>);

impl DailyOutcomes {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn on(&self, day: Date) -> Option<Outcome> {
        self.0.get(&day).map(|&Brief(ending, score, ticks, assisted)| Outcome { ending, score, ticks, assisted })
    }

    /// A day keeps its first.
    pub fn note(&mut self, day: Date, Outcome { ending, score, ticks, assisted }: Outcome) {
        self.0.entry(day).or_insert(Brief(ending, score, ticks, assisted));
        while self.0.len() > DAYS_KEPT {
            self.0.pop_first();
        }
    }
}
