//! What a player can do in a round, and what then happens.

use serde::{Deserialize, Serialize};

/// Something that the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Puts a letter, in either case, in the selected place, or else at the row's end or in its first gap.
    Type(char),
    /// Removes the selected letter, or else the row's last place.
    Erase,
    /// Makes the row a guess.
    Submit,
    /// Takes the next hint: the meaning, then one letter in place.
    Hint,
    /// Leaves a gap where the next letter would go.
    Gap,
    /// Selects this place of the row, from 0, for the next letter.
    Select(usize),
    /// Selects the first gap, and after that each place in turn. After a full row's last place, it selects none.
    NextPlace,
}

/// Something that happened. Rows and places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A letter was added to the row.
    Typed {
        /// The letter, in lower case.
        letter: char,
        /// Where it went.
        place: usize,
    },
    /// A letter or a gap was removed.
    Erased,
    /// This row became a guess.
    Guessed(usize),
    /// The answer's meaning may now be shown.
    MeaningShown,
    /// The answer's letter in this place may now be shown.
    PlaceShown(usize),
    /// A gap was left in this place.
    GapLeft(usize),
    /// Another place was selected, or none.
    Selected,
}
