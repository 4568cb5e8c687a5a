//! The race: two to four cursors on one board, and the first to the odd tile takes the stage.

mod bot;
mod course;
mod state;
#[cfg(test)]
mod tests;

pub use bot::Bot;
pub use course::{CourseDealer, GOALS};
pub use state::{Action, Event, FREEZE_TICKS, Heat, Move, Phase, Race, SEEKING_TICKS, Way};
