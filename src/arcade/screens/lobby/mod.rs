//! The lobby: a row of cabinets, each playing its own demo.

mod cabinet;
mod screen;
pub(super) mod targets;

pub use screen::Lobby;
