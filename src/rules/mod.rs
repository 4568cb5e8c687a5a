//! The five rules engines, and the contract that they share.
//!
//! Rules know nothing of pixels, keys, sounds, files or the clock. A state is
//! plain data that takes actions and ticks and answers with events, so a save
//! is a state, and a replay is a first state with the actions that followed.

pub mod blocks;
mod lineup;
pub mod moon;
mod random;
pub mod shades;
pub mod sudoku;
#[cfg(test)]
mod tests;
pub mod words;

use std::{error::Error, fmt::Debug};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub(crate) use lineup::{Entrant, Handicap, Lineup, Strength};
pub(crate) use random::Rng;

/// How many times a second [`Rules::tick`] is called.
pub const TICKS_PER_SECOND: u32 = 60;

/// One game's whole state, and the only ways to change it.
pub trait Rules: Clone + PartialEq + Debug + Serialize + DeserializeOwned + 'static {
    /// Something that a player or a bot does.
    type Action: Clone + Debug + Serialize + DeserializeOwned;
    /// Something that happened, for the screen and the speaker to show.
    type Event: Debug;
    /// Why an action is not allowed.
    type Refusal: Error;

    /// Takes one action.
    ///
    /// # Errors
    ///
    /// If the rules do not allow it now. The state is then unchanged.
    fn apply(&mut self, action: &Self::Action) -> Result<Vec<Self::Event>, Self::Refusal>;

    /// Lets a sixtieth of a second pass. A finished game does not change.
    fn tick(&mut self) -> Vec<Self::Event>;

    /// The first player's points so far.
    fn score(&self) -> u64;

    /// How the game ended, once it has.
    fn outcome(&self) -> Option<Outcome>;

    /// Checks a state that came from outside, such as a stranger's save. No
    /// run of actions and ticks makes a state that passes panic or hang.
    ///
    /// # Errors
    ///
    /// Names the first invariant that the state breaks.
    fn validate(&self) -> Result<(), Invalid>;
}

/// The result of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// How it ended for the first player.
    pub ending: Ending,
    /// The final points.
    pub score: u64,
    /// The time on the game's clock.
    pub ticks: u32,
    /// Whether hints or relaxed rules helped.
    pub assisted: bool,
}

/// How a game ended for the first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// The goal was reached.
    Won,
    /// The game was over before that.
    Lost,
    /// Both sides finished level.
    Tied,
}

/// The invariant that a state from outside breaks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(String);

impl Invalid {
    pub(crate) fn new(reason: impl Into<String>) -> Self {
        Self(reason.into())
    }

    /// Passes if the invariant `holds`, and otherwise gives `reason`.
    pub(crate) fn unless(holds: bool, reason: &str) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self::new(reason)) }
    }
}
