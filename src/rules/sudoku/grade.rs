//! How hard a puzzle is.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The hardest step that a puzzle needs, in tenths on the Sudoku Explainer scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rating(pub u8);

impl Rating {
    /// The hardest single.
    pub(crate) const SINGLES: Self = Self(23);
    /// Given to every puzzle that the solver's logic cannot finish.
    pub(crate) const BEYOND: Self = Self(83);

    /// None if the puzzle is beyond the solver's logic.
    pub const fn grade(self) -> Option<Grade> {
        match self.0 {
            ..=15 => Some(Grade::Easy),
            16..=23 => Some(Grade::Medium),
            24..=39 => Some(Grade::Hard),
            40..=61 => Some(Grade::Expert),
            tenths if tenths < Self::BEYOND.0 => Some(Grade::Master),
            _ => None,
        }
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
}

impl Grade {
    pub(crate) const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master];

    /// Its name as a mode and on the command line.
    pub(crate) const fn id(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "master"][self as usize]
    }

    pub(crate) fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|grade| grade.id() == id)
    }
}
