//! Half Moon: two sides lay moon-phase cards on a graph, for pairs and cycles.
//!
//! ```
//! use pentacade::rules::{
//!     Rules,
//!     moon::{Action, Board, Round, Side},
//! };
//!
//! let mut round = Round::new(Board::named("3x3").unwrap(), 7);
//! for node in 0..9 {
//!     round.apply(&Action::Place { slot: 0, node })?;
//! }
//! assert_eq!(round.outcome().unwrap().score, u64::from(round.points(Side::Player)));
//! # Ok::<(), pentacade::rules::moon::Refusal>(())
//! ```

pub(crate) mod atlas;
mod board;
pub(crate) mod boons;
pub(crate) mod bot;
mod card;
mod casting;
mod deck;
mod ideas;
pub(crate) mod length;
pub(crate) mod levels;
mod moves;
pub(crate) mod nodes;
mod position;
pub(crate) mod review;
mod round;
mod sailing;
pub(crate) mod scoring;
mod sketches;
pub(crate) mod stars;
mod terms;
#[cfg(test)]
mod tests;
pub(crate) mod trials;
pub(crate) mod voyage;
pub(crate) mod wildcards;

pub use board::Board;
pub(crate) use board::CHART;
pub use card::{Card, Phase, Side};
pub(crate) use ideas::Idea;
pub(crate) use levels::{LEVELS, MASTER_LEVEL};
pub use moves::{Action, Casting, Combo, Event, Pattern, Refusal};
pub(crate) use nodes::Nodes;
pub(crate) use round::HAND;
pub use round::Round;
pub(crate) use terms::{Opponent, Terms};
pub use wildcards::{Target, Wildcard};
