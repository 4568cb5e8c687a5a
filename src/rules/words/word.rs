//! A word small enough to copy.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

pub(super) const LONGEST: usize = 8;

/// Up to eight letters from `a` to `z`. It parses from either case.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Word([u8; LONGEST]);

/// Why some text is not a [`Word`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseWordError {
    /// It holds this character.
    #[error("{0:?} is not a letter from A to Z")]
    NotALetter(char),
    /// It has more than eight letters.
    #[error("it has more than eight letters")]
    TooLong,
}

impl Word {
    /// How many letters it has.
    pub fn len(self) -> usize {
        LONGEST - self.packed().leading_zeros() as usize / 8
    }

    /// Whether it has no letters.
    pub fn is_empty(self) -> bool {
        self.packed() == 0
    }

    /// Its letters, in lower case.
    pub fn letters(self) -> impl Iterator<Item = char> {
        self.0.into_iter().take(self.len()).map(char::from)
    }

    pub(crate) fn letter(self, place: usize) -> Option<char> {
        self.bytes().get(place).copied().map(char::from)
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.0[..self.len()]
    }

    /// One letter a byte, the first lowest, and zeros after the last.
    #[inline]
    pub(super) fn packed(self) -> u64 {
        u64::from_le_bytes(self.0)
    }

    pub(super) fn push(&mut self, letter: char) -> Result<(), ParseWordError> {
        if !letter.is_ascii_alphabetic() {
            return Err(ParseWordError::NotALetter(letter));
        }
        let end = self.len();
        *self.0.get_mut(end).ok_or(ParseWordError::TooLong)? = letter.to_ascii_lowercase() as u8;
        Ok(())
    }
}

impl FromStr for Word {
    type Err = ParseWordError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut word = Self::default();
        text.chars().try_for_each(|letter| word.push(letter))?;
        Ok(word)
    }
}

impl TryFrom<String> for Word {
    type Error = ParseWordError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Word> for String {
    fn from(word: Word) -> Self {
        word.letters().collect()
    }
}

impl fmt::Display for Word {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&String::from(*self))
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "\"{self}\"")
    }
}
