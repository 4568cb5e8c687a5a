//! What a move keeps of a cell, so that it can be undone.

use serde::{Deserialize, Serialize};

use super::{Cell, Digit, Digits, marks::Marks};

/// What a cell holds on the far side of a move: its digit and its notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Change(pub Cell, pub Option<Digit>, pub Digits);

/// The same for its marks.
pub(super) type MarksChange = (Cell, Marks);
