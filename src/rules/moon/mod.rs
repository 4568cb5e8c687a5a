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
pub(crate) mod bot;
mod card;
mod deck;
pub(crate) mod length;
mod moves;
pub(crate) mod nodes;
mod position;
pub(crate) mod review;
mod round;
pub(crate) mod scoring;
#[cfg(test)]
mod tests;

pub use board::Board;
pub(crate) use board::CHART;
pub use card::{Card, Phase, Side};
pub use moves::{Action, Combo, Event, Pattern, Refusal, Wildcard};
pub(crate) use nodes::Nodes;
pub use round::Round;
pub(crate) use round::{HAND, LEVELS, Opponent, Terms};
