//! The reasons for which a round turns an action down.

/// Why an action is not allowed, in words for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The round has ended.
    #[error("The round is over")]
    Over,
    /// The character is not one of the 26 letters.
    #[error("Only the letters A to Z")]
    NotALetter,
    /// The row has no room for another letter.
    #[error("The row is full")]
    RowFull,
    /// The row has no letter to erase.
    #[error("The row is empty")]
    RowEmpty,
    /// The row is shorter than the answer.
    #[error("Not enough letters")]
    TooShort,
    /// A place of the row is still a gap.
    #[error("Fill the gaps first")]
    HasGap,
    /// The row has no such place.
    #[error("There is no such place")]
    NoSuchPlace,
    /// The word has been guessed already, in a round that refuses repeats.
    #[error("You have tried that word")]
    Repeated,
    /// In hard mode, an exact letter was moved or dropped.
    #[error("Letter {} must be {}", place + 1, letter.to_ascii_uppercase())]
    MustStay {
        /// The letter, in lower case.
        letter: char,
        /// Its place, from 0.
        place: usize,
    },
    /// In hard mode, a revealed letter was used too few times.
    #[error("The guess must use {}{}", letter.to_ascii_uppercase(), times(*count))]
    MustUse {
        /// The letter, in lower case.
        letter: char,
        /// How many of it have been revealed.
        count: usize,
    },
    /// Both hints are taken, every place is already known, or the round has no hints.
    #[error("No more hints")]
    NoMoreHints,
}

fn times(count: usize) -> String {
    match count {
        1 => String::new(),
        2 => " twice".to_owned(),
        _ => format!(" {count} times"),
    }
}
