//! The review of a round: what level 10 makes of each card, and which turns mattered most.

mod account;
mod critic;
mod moves;
mod picture;

pub use critic::REVIEWING;
