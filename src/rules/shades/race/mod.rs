//! The race: two to four cursors on one board, and the first to the odd tile takes the stage.

mod action;
mod bot;
mod course;
mod state;
#[cfg(test)]
mod tests;

pub use action::{Action, Event, Move, Way};
pub use bot::Bot;
pub use course::{CourseDealer, GOALS};
pub use state::{FREEZE_TICKS, Heat, Phase, Race, SEEKING_TICKS};
