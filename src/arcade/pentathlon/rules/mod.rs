//! The Pentathlon's rules: the seats take turns at each event, and their marks become points.
//!
//! Like a game's, they are plain data that takes actions and ticks. They are here, above the games, because they hold
//! the states of all five.

mod action;
mod heat;
mod standings;
mod state;

pub use action::{Action, Event, Refusal};
pub use standings::{Pacer, Runner, Standing};
pub use state::{BEAT, COUNTDOWN, Pentathlon, Phase};
