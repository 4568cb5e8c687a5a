//! The row being typed, which may have gaps in it.

use serde::{Deserialize, Serialize};

use super::{ParseWordError, Word, word::LONGEST};

/// How a gap is written in a saved state.
const GAP: char = '_';

/// The places typed so far, each a letter or a gap.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Draft(Vec<Option<char>>);

impl Draft {
    /// How many places are typed, counting gaps.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn letter(&self, place: usize) -> Option<char> {
        *self.0.get(place)?
    }

    pub fn gaps(&self) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(|&place| self.0[place].is_none())
    }

    /// Its letters, closed up.
    pub fn word(&self) -> Word {
        let mut word = Word::default();
        self.0.iter().flatten().try_for_each(|&letter| word.push(letter)).expect("a draft holds up to eight letters");
        word
    }

    /// Places that are skipped on the way become gaps.
    pub(super) fn put(&mut self, place: usize, letter: Option<char>) {
        self.0.resize(self.len().max(place + 1), None);
        self.0[place] = letter;
    }

    /// Removes the last place, and says whether there was one.
    pub(super) fn pop(&mut self) -> bool {
        self.0.pop().is_some()
    }
}

impl TryFrom<String> for Draft {
    type Error = ParseWordError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let read = |(place, character): (usize, char)| match character {
            GAP if place < LONGEST => Ok(None),
            _ if place >= LONGEST => Err(ParseWordError::TooLong),
            letter if letter.is_ascii_alphabetic() => Ok(Some(letter.to_ascii_lowercase())),
            other => Err(ParseWordError::NotALetter(other)),
        };
        text.chars().enumerate().map(read).collect::<Result<_, _>>().map(Self)
    }
}

impl From<Draft> for String {
    fn from(draft: Draft) -> Self {
        draft.0.into_iter().map(|letter| letter.unwrap_or(GAP)).collect()
    }
}
