//! The eye game: nine staircases, taken in turns, that find the finest difference which a player sees.

mod axis;
mod observer;
mod staircase;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use axis::Axis;
pub(crate) use observer::Observer;
pub(crate) use staircase::{COARSEST, FINEST};
pub(crate) use state::{Action, BOARDS, Event, Eye, Reading, SIDE};
