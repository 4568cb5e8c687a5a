//! How somebody has got on at one kind of game: their latest results, and each time that they beat their best.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::mode::Ranking;
use crate::rules::{Ending, Outcome};

/// How many results are kept.
pub const LONG_RUN: usize = 50;
/// Past this many bests, the oldest but the first is dropped.
const BESTS_KEPT: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct History {
    /// Oldest first. Where time or tries are ranked they are all wins, since a loss has no measure.
    pub results: Vec<Outcome>,
    /// Oldest first, and each better than the last.
    pub bests: Vec<Best>,
}

/// A result that was better than all before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    /// Points, ticks or tries.
    pub figure: u64,
    pub assisted: bool,
    /// Only of plain points [from before](Ranking::is_from_before), which do not tell how their game ended.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_unwon: bool,
    /// None if it was set before dates were kept.
    pub date: Option<Date>,
}

impl Best {
    /// None if the result is not ranked.
    pub fn of(ranking: Ranking, outcome: &Outcome, date: Option<Date>) -> Option<Self> {
        let is_unwon = ranking.is_from_before(outcome) && outcome.ending != Ending::Won;
        Some(Self { figure: ranking.measure(outcome)?, assisted: outcome.assisted, is_unwon, date })
    }

    pub fn beats(&self, other: &Self, ranking: Ranking) -> bool {
        ranking.beats(&self.as_outcome(), &other.as_outcome())
    }

    /// A result that measures this figure under any ranking.
    fn as_outcome(&self) -> Outcome {
        let ticks = self.figure.try_into().unwrap_or(u32::MAX);
        let ending = if self.is_unwon { Ending::Lost } else { Ending::Won };
        Outcome { ending, score: self.figure, ticks, assisted: self.assisted }
    }
}

impl History {
    pub fn add_finished(&mut self, ranking: Ranking, outcome: Outcome, date: Option<Date>) {
        self.note_best(ranking, &outcome, date);
        if !ranking.is_less_better() || outcome.ending == Ending::Won {
            self.results.push(outcome);
            self.results.drain(..self.results.len().saturating_sub(LONG_RUN));
        }
    }

    /// Its points can be a best, but are no measure of a whole game. Where only winning counts, it is a loss like any other.
    pub fn add_given_up(&mut self, ranking: Ranking, outcome: Outcome, date: Option<Date>) {
        match ranking {
            Ranking::Unranked | Ranking::Margin => self.add_finished(ranking, outcome, date),
            Ranking::Points | Ranking::Boards | Ranking::Time | Ranking::Fewest => {
                self.note_best(ranking, &outcome, date)
            }
        }
    }

    fn note_best(&mut self, ranking: Ranking, outcome: &Outcome, date: Option<Date>) {
        let is_better = |new: &Best| self.bests.last().is_none_or(|best| new.beats(best, ranking));
        self.bests.extend(Best::of(ranking, outcome, date).filter(is_better));
        if self.bests.len() > BESTS_KEPT {
            self.bests.remove(1);
        }
    }
}
