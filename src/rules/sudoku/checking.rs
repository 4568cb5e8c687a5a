//! How much a game tells its player about their digits.

use serde::{Deserialize, Serialize};

/// Under all but the first, mistakes are kept secret until the end, and lose nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Checking {
    /// Each digit is held to the solution.
    #[default]
    Solution,
    /// Only a digit that is twice in a unit is pointed out.
    Clashes,
    /// Nothing is, until the grid is full.
    WhenFull,
}

impl Checking {
    pub const ALL: [Self; 3] = [Self::Solution, Self::Clashes, Self::WhenFull];
}
