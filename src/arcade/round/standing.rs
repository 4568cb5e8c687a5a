//! How a result compares with the best before it.

use crate::{games::Ranking, rules::Outcome};

/// A `best` is what the mode is ranked by: points, or ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The mode keeps no best.
    Unranked,
    Practice {
        best: Option<u64>,
    },
    /// No points, or a race that was not finished.
    Unmeasured {
        best: Option<u64>,
    },
    First,
    NewBest {
        now: u64,
        best: u64,
    },
    /// No faster than the best, but that had help.
    FirstUnaided,
    /// A time with help, which cannot beat one without.
    Assisted {
        best: u64,
    },
    Equal {
        best: u64,
    },
    Short {
        now: u64,
        best: u64,
    },
}

impl Standing {
    pub fn of(ranking: Ranking, outcome: Outcome, best: Option<Outcome>, is_ranked: bool) -> Self {
        let best_measure = best.and_then(|best| ranking.measure(&best));
        match (ranking.measure(&outcome), best.zip(best_measure)) {
            _ if ranking == Ranking::Unranked => Self::Unranked,
            _ if !is_ranked => Self::Practice { best: best_measure },
            (None, _) => Self::Unmeasured { best: best_measure },
            (Some(_), None) => Self::First,
            (Some(now), Some((old, best))) => match (ranking.beats(&outcome, &old), ranking == Ranking::Time) {
                (true, true) if now >= best => Self::FirstUnaided,
                (true, _) => Self::NewBest { now, best },
                (false, true) if outcome.assisted && !old.assisted => Self::Assisted { best },
                (false, _) if now == best => Self::Equal { best },
                (false, _) => Self::Short { now, best },
            },
        }
    }

    /// A first result is none, since it beats nothing.
    pub fn is_new_best(self) -> bool {
        matches!(self, Self::NewBest { .. } | Self::FirstUnaided)
    }
}
