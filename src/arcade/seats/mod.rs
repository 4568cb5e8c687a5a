//! Device → seat → player: who is pressing, and whose settings apply.
//!
//! A solo round has one seat, and a match two to four. Games get their input by seat, and never learn which device gave it.

mod for_games;
mod joining;
mod lineup;
mod series;
#[cfg(test)]
mod tests;

pub use for_games::{name_at, portrait_of, seats_for_games};
pub use joining::Wish;
pub use lineup::{Admission, Claim, Seats};
