//! A game's medals, and the feats that earn them, as plain data.

use std::collections::BTreeMap;

use super::tally::Tally;
use crate::{
    raster::Sheet,
    rules::{Outcome, TICKS_PER_SECOND},
    text::Message,
};

#[derive(Clone, Copy)]
pub struct Medals {
    /// Bronze first and gold last, with at most five of each.
    pub table: &'static [Medal],
    /// A column for each row of the table, as `scripts/art/medal_kit.py` paints them.
    pub pictures: &'static Sheet,
    /// The feats that statistics prove, for someone who played before there were medals.
    pub recall: fn(&Past) -> Vec<Feat>,
}

#[derive(Debug, PartialEq)]
pub struct Medal {
    /// Its name on disk.
    pub id: &'static str,
    pub title: Message,
    /// What to do, and in which mode.
    pub task: Message,
    pub metal: Metal,
    /// The mode whose card in the menu shows it.
    pub mode: &'static str,
    pub measure: Measure,
    pub aim: Aim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Metal {
    /// For a first evening.
    Bronze,
    Silver,
    /// For a year's play.
    Gold,
}

impl Metal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];
}

/// Something that a game counts, such as the lines cleared at once. Medals can share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Measure(pub &'static str);

impl Measure {
    /// The first seat's feat, if there is a `figure`.
    pub fn of(self, figure: Option<u64>) -> Option<Feat> {
        Some(Feat { seat: 0, measure: self, figure: figure? })
    }

    /// The same, for what is simply done or not.
    pub fn when(self, is_done: bool) -> Option<Feat> {
        self.of(is_done.then_some(1))
    }
}

/// What a seat has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feat {
    pub seat: usize,
    pub measure: Measure,
    pub figure: u64,
}

/// The figure that earns a medal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Once,
    AtLeast(u64),
    AtMost(u64),
    /// Seconds, for a figure in ticks.
    Within(u64),
}

impl Aim {
    pub fn figure(self) -> u64 {
        match self {
            Self::Once => 1,
            Self::AtLeast(figure) | Self::AtMost(figure) => figure,
            Self::Within(seconds) => seconds * u64::from(TICKS_PER_SECOND),
        }
    }

    fn is_lower_better(self) -> bool {
        matches!(self, Self::AtMost(_) | Self::Within(_))
    }

    /// Whether `figure` is better than the `best` so far. A count of nothing is not.
    pub fn is_nearer(self, figure: u64, best: Option<u64>) -> bool {
        if self.is_lower_better() { best.is_none_or(|best| figure < best) } else { figure > best.unwrap_or(0) }
    }

    pub fn is_met_by(self, figure: u64) -> bool {
        !self.is_nearer(self.figure(), Some(figure))
    }

    /// How far a `figure` that falls short has come, from 0 to nearly 1: a near miss must not look like a full meter.
    pub fn share(self, figure: u64) -> f32 {
        let (part, whole) = if self.is_lower_better() { (self.figure(), figure) } else { (figure, self.figure()) };
        (part as f32 / whole.max(1) as f32).min(0.95)
    }
}

/// What is stored of one player's rounds of a game.
pub struct Past<'a> {
    /// By category.
    pub tallies: &'a BTreeMap<String, Tally>,
    /// By mode.
    pub bests: &'a BTreeMap<String, Outcome>,
    pub memory: &'a serde_json::Value,
}

impl Past<'_> {
    pub fn has_won(&self, category: &str) -> bool {
        self.tallies.get(category).is_some_and(|tally| tally.won > 0)
    }

    pub fn best_score(&self, category: &str) -> Option<u64> {
        self.tallies.get(category).map(|tally| tally.best_score)
    }

    /// The ticks of the fastest win without help.
    pub fn best_time(&self, category: &str) -> Option<u64> {
        let tally = self.tallies.get(category).filter(|tally| !tally.best_ticks_assisted)?;
        tally.best_ticks.map(u64::from)
    }
}
