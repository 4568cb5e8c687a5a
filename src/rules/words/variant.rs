//! What a round hides: one word, four, or none yet.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::{Deserialize, Serialize};

use super::{
    Mark, TRIES, Word, mark,
    marks::{Pattern, pattern},
};

/// How many words a quad hides.
pub(crate) const QUAD_BOARDS: usize = 4;
pub(crate) const QUAD_TRIES: usize = 9;
/// An evasive round has no limit that a player meets. This one bounds a stranger's file.
const EVASIVE_TRIES: usize = 999;
/// How many letters the words of a quad and of an evasive round have.
pub(crate) const VARIANT_LENGTH: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Variant {
    #[default]
    Single,
    /// The round's answer is the first board's, and these are the others'.
    Quad { others: [Word; QUAD_BOARDS - 1] },
    /// The words that fit every mark so far, in order. They are kept here so that a replay outlives the word list.
    /// The round's answer is only the first of them, against which each guess gets the same marks as against any.
    Evasive { left: Vec<Word> },
}

impl Variant {
    pub fn is_single(&self) -> bool {
        *self == Self::Single
    }

    pub(super) fn tries(&self) -> usize {
        match self {
            Self::Single => TRIES,
            Self::Quad { .. } => QUAD_TRIES,
            Self::Evasive { .. } => EVASIVE_TRIES,
        }
    }
}

/// The largest group of `words` that `guess` marks alike, in their order. Of equal groups it is the one with
/// fewer exact marks, and then fewer present ones, so a guess wins only when no other word is left.
pub(crate) fn largest_group(guess: Word, words: &[Word]) -> Vec<Word> {
    let mut groups: BTreeMap<Pattern, Vec<Word>> = BTreeMap::new();
    for &word in words {
        groups.entry(pattern(guess, word)).or_default().push(word);
    }
    let given_away = |group: &[Word]| {
        let marks = mark(guess.bytes(), group[0].bytes());
        [Mark::Exact, Mark::Present].map(|kind| marks.iter().filter(|&&mark| mark == kind).count())
    };
    groups.into_values().min_by_key(|group| (Reverse(group.len()), given_away(group))).unwrap_or_default()
}
