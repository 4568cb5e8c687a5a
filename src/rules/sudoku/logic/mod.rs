//! The solver that works as a person does, by the simplest step each time.
//! It gives the grades, the hints and the demo player.

mod almost_locked;
mod board;
mod candidates;
mod chains;
mod effect;
mod effort;
mod finned;
mod forcing;
mod grader;
mod grouped;
mod hunt;
mod instances;
mod links;
mod methods;
mod near_miss;
mod search;
mod sieve;
mod simple;
mod step;
mod subsets;
mod technique;
#[cfg(test)]
pub mod tests;
mod uniqueness;
mod wings;

pub use board::Board;
pub use candidates::{Candidate, Candidates};
pub use effect::Effect;
pub use effort::Effort;
pub use forcing::{Branch, Choice, Exclusion, Forcing, Moment};
pub use grader::Grader;
pub use instances::Pursuit;
pub use near_miss::NearMiss;
pub use search::Search;
pub use sieve::Sieve;
pub use step::{Escape, FinnedFish, Node, Reason, SetLink, Step};
pub use technique::Technique;
