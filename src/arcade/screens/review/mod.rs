//! The review of a round, in any game: a graph, its marks, one move in detail, and a way to play on from it.

mod card;
mod findings;
mod graph;
mod layout;
mod opening;
mod screen;

pub use opening::{open_review, review_round};
