//! The kinds of drill.

use serde::{Deserialize, Serialize};

use super::exercise::Aim;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Drill {
    Finesse,
    SpinIn,
    SpinDouble,
    SpinTriple,
    ClearTwo,
    ClearFour,
    ClearSix,
    ComboFour,
    ComboSeven,
    OpenerDouble,
    OpenerTriple,
    OpenerClear,
    /// Positions from the player's own reviews.
    Own,
}

impl Drill {
    pub const ALL: [Self; 13] = [
        Self::Finesse,
        Self::SpinIn,
        Self::SpinDouble,
        Self::SpinTriple,
        Self::ClearTwo,
        Self::ClearFour,
        Self::ClearSix,
        Self::ComboFour,
        Self::ComboSeven,
        Self::OpenerDouble,
        Self::OpenerTriple,
        Self::OpenerClear,
        Self::Own,
    ];

    /// What its positions ask for, and in how many pieces.
    pub const fn task(self) -> (Aim, usize) {
        match self {
            Self::Finesse => (Aim::FewestKeys, 1),
            Self::SpinIn => (Aim::Spin(2), 1),
            Self::SpinDouble => (Aim::Spin(2), 3),
            Self::SpinTriple => (Aim::Spin(3), 3),
            Self::ClearTwo => (Aim::PerfectClear, 2),
            Self::ClearFour => (Aim::PerfectClear, 4),
            Self::ClearSix => (Aim::PerfectClear, 6),
            Self::ComboFour => (Aim::Combo, 4),
            Self::ComboSeven => (Aim::Combo, 7),
            Self::OpenerDouble => (Aim::Spin(2), 7),
            Self::OpenerTriple => (Aim::Spin(3), 15),
            Self::OpenerClear => (Aim::PerfectClear, 10),
            Self::Own => (Aim::BestPlace, 1),
        }
    }
}
