//! Draws whichever picture the phase calls for.

pub mod board;
mod briefing;
mod heat;
pub mod parts;
pub mod podium;
pub mod stage;
