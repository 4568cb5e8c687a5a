//! What can be done in the drills, and what comes of it.

use serde::{Deserialize, Serialize};

use super::{
    drill::Drill,
    exercise::{Exercise, Miss},
};
use crate::rules::{
    Invalid,
    blocks::{Happening, Move, Refusal},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DrillAction {
    Open(Drill),
    /// Back to the list.
    Close,
    /// The next position, with the weight that the player's faults give it if it is one of finesse.
    Serve(Box<Exercise>, u8),
    Move(Move),
    Retry,
    /// Starts the position again, for its solution to be played.
    Show,
    Skip,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DrillEvent {
    Field(Happening),
    /// The field has been set out afresh.
    Began,
    /// With the length of the run, if it is now this visit's longest in the drill.
    Solved(Option<u16>),
    Missed(Miss),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum DrillRefusal {
    #[error(transparent)]
    Move(#[from] Refusal),
    #[error(transparent)]
    Exercise(#[from] Invalid),
    #[error("the drill is not at a point where that can be done")]
    NotNow,
}
