//! How hard a puzzle is.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The hardest step that a puzzle needs, in tenths on the Sudoku Explainer scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rating(pub u8);

impl Rating {
    pub(crate) const LOWEST: Self = Self(12);
    /// The hardest single.
    pub(crate) const SINGLES: Self = Self(23);
    /// The hardest chain without branches, which is the top of [`Grade::Master`].
    pub(crate) const CHAINS: Self = Self(75);
    /// Above every step.
    pub(crate) const NO_CEILING: Self = Self(u8::MAX);
    /// Given to every puzzle that the solver's logic cannot finish. Saves and scripts know it by
    /// this number, so it stays, although some steps are rated higher. No step is rated the same.
    pub(crate) const UNFINISHED: Self = Self(83);

    /// The rating of a step that the scale gives `tenths`.
    pub(crate) const fn of_step(tenths: u8) -> Self {
        Self(if tenths == Self::UNFINISHED.0 { tenths + 1 } else { tenths })
    }

    /// None if the puzzle is beyond the solver's logic.
    pub const fn grade(self) -> Option<Grade> {
        let mut index = 0;
        while self.0 > Grade::ALL[index].ceiling().0 {
            index += 1;
        }
        if self.0 == Self::UNFINISHED.0 { None } else { Some(Grade::ALL[index]) }
    }

    /// The name of its grade, or `beyond`.
    pub(crate) fn grade_id(self) -> &'static str {
        self.grade().map_or("beyond", Grade::id)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// A band of ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Grade {
    /// Hidden singles.
    Easy,
    /// Any singles.
    Medium,
    /// Pointing, claiming, pairs, triples, X-wings and swordfish.
    Hard,
    /// Wings, short patterns of one digit, unique rectangles, quads and jellyfish.
    Expert,
    /// Chains.
    Master,
    /// Large finned fish, almost locked sets and forcing chains.
    Extreme,
}

impl Grade {
    pub(crate) const ALL: [Self; 6] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master, Self::Extreme];

    /// Its highest rating.
    pub(crate) const fn ceiling(self) -> Rating {
        [Rating(15), Rating::SINGLES, Rating(39), Rating(61), Rating::CHAINS, Rating::NO_CEILING][self as usize]
    }

    /// Its name as a mode and on the command line.
    pub(crate) const fn id(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "master", "extreme"][self as usize]
    }

    pub(crate) fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|grade| grade.id() == id)
    }
}
