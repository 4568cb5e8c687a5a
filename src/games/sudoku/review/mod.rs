//! The review of a game: where its time went, what could be done at each stall, and which digits ran ahead of logic.

mod account;
mod critic;
mod picture;
mod topics;

pub use critic::REVIEWING;
