//! Forcing chains. Suppose that a cell holds a digit, and follow the singles that this leaves.
//! If they end in a dead end, it does not. If all the ways of settling one choice rule out a candidate, that can go.

mod chain;
mod hunt;
mod trail;

pub use chain::{Branch, Choice, Exclusion, Forcing, Link, Moment};
pub use hunt::ChainHunt;
