//! Words: find a hidden word of three to eight letters in six tries.
//!
//! A [`Round`] takes any letters as a guess, so that a recorded game stays valid
//! when the word lists change. Ask [`is_word`] before you submit a player's guess.
//!
//! ```
//! use pentacade::rules::{
//!     Rules,
//!     words::{Action, Difficulty, Mark, Round, is_word},
//! };
//!
//! let mut round = Round::new("terse".parse()?, Difficulty::Normal)?;
//! for letter in "steer".chars() {
//!     round.apply(&Action::Type(letter))?;
//! }
//! assert!(is_word(round.typed()));
//! round.apply(&Action::Submit)?;
//! assert_eq!(round.marks(0), [Mark::Present; 5]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod coach;
mod draft;
pub(crate) mod duel;
pub(crate) mod everyday;
mod hard;
pub(crate) mod lexicon;
mod marks;
pub(crate) mod pool;
mod refusal;
mod round;
pub(crate) mod solver;
mod splitter;
#[cfg(test)]
mod tests;
pub(crate) mod thought;
pub(crate) mod variant;
mod word;

use std::ops::RangeInclusive;

pub(crate) use draft::Draft;
pub use lexicon::is_word;
pub use marks::Mark;
pub(crate) use marks::mark;
pub use refusal::Refusal;
pub use round::{Action, Difficulty, Event, Round};
pub(crate) use variant::Variant;
pub use word::{ParseWordError, Word};

/// How many guesses a round allows.
pub const TRIES: usize = 6;

/// How many letters an answer may have.
pub const LENGTHS: RangeInclusive<usize> = 3..=word::LONGEST;
