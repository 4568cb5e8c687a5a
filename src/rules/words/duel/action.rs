//! What a seat may do, what follows, and why some things are refused.

use serde::{Deserialize, Serialize};

use crate::rules::words;

/// A key pressed on one seat's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Action {
    pub seat: usize,
    pub key: words::Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Something happened on one seat's board.
    Board(usize, words::Event),
    /// The rival has finished, and this seat's clock has started.
    LastChance(usize),
    /// That clock has reached this whole number of seconds.
    SecondsLeft(u32),
    RoundEnded,
    /// Both boards are empty again.
    RoundBegan,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("a duel has two seats")]
    NoSuchSeat,
    #[error("the round is over")]
    RoundOver,
    #[error("a duel has no hints")]
    NoHints,
    #[error("that word has been tried")]
    Repeated,
    #[error(transparent)]
    Board(#[from] words::Refusal),
}
