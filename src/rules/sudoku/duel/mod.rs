//! A duel: two cursors on one grid. A right digit claims its cell, and a wrong one locks its writer out.

mod action;
mod bot;
mod state;
mod terms;
#[cfg(test)]
mod tests;

pub use action::{Action, Deed, Event, Refusal};
pub use bot::Bot;
pub use state::Duel;
pub use terms::{SEATS, UNIT_POINTS, cell_points};
