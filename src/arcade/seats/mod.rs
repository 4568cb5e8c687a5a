//! Device → seat → player: who is pressing, and whose settings apply.
//!
//! A solo round has one seat, and a match two to four. Games get their input by seat, and never learn which device gave it.

mod claims;
mod for_games;
mod joining;
mod lining_up;
mod program;
#[cfg(test)]
mod tests;

pub use claims::{Admission, Claim, CountIn, Seats};
pub use for_games::{lineup_for_games, name_at, portrait_at, portrait_of, seats_for_games, seats_in_replay};
pub use joining::Wish;
pub use lining_up::first_lineup;
pub use program::ProgramSeat;
