//! Phases, sides and cards.

use serde::{Deserialize, Serialize};

/// One of the eight phases of the moon: 0 is new, and 4 is full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "u8")]
pub struct Phase(u8);

impl Phase {
    /// All eight, in order from the new moon.
    pub const ALL: [Self; 8] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// Its place in [`ALL`](Self::ALL).
    pub const fn index(self) -> usize {
        // The mask spares every table of phases its bounds check.
        (self.0 & 7) as usize
    }

    pub(crate) const fn after(self, steps: u8) -> Self {
        Self((self.0 + steps) & 7)
    }

    pub(crate) const fn next(self) -> Self {
        self.after(1)
    }

    pub(crate) const fn previous(self) -> Self {
        self.after(7)
    }

    pub(crate) const fn opposite(self) -> Self {
        self.after(4)
    }
}

impl TryFrom<i64> for Phase {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        let phase = usize::try_from(number).ok().and_then(|index| Self::ALL.get(index));
        phase.copied().ok_or_else(|| format!("phase {number} is not from 0 to 7"))
    }
}

impl From<Phase> for u8 {
    fn from(phase: Phase) -> Self {
        phase.0
    }
}

/// One of the two seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// The first player.
    Player,
    /// The opponent: the Moon, or the second person in a duel.
    Moon,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::Player, Self::Moon];

    /// The seat across the table.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Player => Self::Moon,
            Self::Moon => Self::Player,
        }
    }

    pub(crate) const fn index(self) -> usize {
        self as usize
    }
}

/// A card on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    /// What it shows.
    pub phase: Phase,
    /// Who last scored with it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<Side>,
}
