//! A duel: two boards, each with its own word, and the best of three rounds.

mod action;
mod bot;
mod pairing;
mod state;
#[cfg(test)]
mod tests;

pub use action::{Action, Event, Refusal};
pub use bot::Bot;
pub(crate) use pairing::pair_words;
pub use state::{Duel, LENGTHS, Phase, ROUNDS, SEATS, Verdict, rival_of};
