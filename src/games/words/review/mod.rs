//! The review of a round: the coach's rows, in the console's terms.

mod account;
mod critic;
mod picture;
mod splits;
#[cfg(test)]
mod tests;
mod word_list;

pub use account::{name_of_band, name_of_fortune, report};
pub use critic::REVIEWING;
