//! What the room does not allow.

use crate::rules::blocks::{Refusal, fumen::FumenError};

/// Why the room does not allow an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PracticeRefusal {
    #[error(transparent)]
    Game(#[from] Refusal),
    #[error(transparent)]
    Fumen(#[from] FumenError),
    #[error("there is nothing to redo")]
    NothingToRedo,
    #[error("a row must keep a gap")]
    FullRow,
    #[error("there is no such cell, slot, level or page")]
    OutOfRange,
    #[error("it would change nothing")]
    NoChange,
}
