//! What a seat may do, what follows, and why some things are refused.

use serde::{Deserialize, Serialize};

use crate::rules::sudoku::{Cell, Digit, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Action {
    pub seat: usize,
    pub deed: Deed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    /// Puts the cursor on a cell. This works during a lockout too.
    MoveTo(Cell),
    /// Writes a digit at the cursor.
    Write(Digit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Moved {
        seat: usize,
    },
    Claimed {
        seat: usize,
        cell: Cell,
        digit: Digit,
    },
    /// The digit just written in `cell` was the last of `unit`.
    UnitFinished {
        seat: usize,
        unit: Unit,
        cell: Cell,
    },
    /// A wrong digit, and the start of a lockout.
    Missed {
        seat: usize,
        cell: Cell,
        digit: Digit,
    },
    /// A lockout has ended.
    Freed {
        seat: usize,
    },
    /// The grid is full.
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the duel is over")]
    Over,
    #[error("a duel has two seats")]
    NoSuchSeat,
    #[error("the cursor is already there")]
    NoChange,
    #[error("that seat is locked out")]
    LockedOut,
    #[error("that cell already has a digit")]
    Filled,
    #[error("that digit has already been tried there")]
    Tried,
}
