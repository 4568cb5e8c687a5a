//! The embedded word lists, which `scripts/build-words.py` writes.

use std::{cmp::Ordering, sync::OnceLock};

use super::{LENGTHS, Word};
use crate::deflated::{self, Text};

/// The lists as they stood at some time. Each edition holds those before it, and its answers never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edition {
    First,
    Second,
}

impl Edition {
    pub const ALL: [Self; 2] = [Self::First, Self::Second];
    pub const LATEST: Self = Self::Second;

    /// The least seed that deals from it.
    pub const fn first_seed(self) -> u64 {
        self as u64 * 1_000_000_000
    }

    pub fn of_seed(seed: u64) -> Self {
        if seed < Self::Second.first_seed() { Self::First } else { Self::Second }
    }
}

/// What one edition adds at one length. Both files are in alphabetical order.
struct Additions {
    /// One word a line, so all lines are equally long and need no parsing.
    guesses: Text,
    /// A word, a space and its meaning on each line.
    entries: Text,
}

/// The words of one length.
pub(crate) struct Lexicon {
    additions: [Additions; Edition::ALL.len()],
    answers: [OnceLock<Vec<Word>>; Edition::ALL.len()],
}

macro_rules! additions {
    ($folder:literal, $length:literal) => {
        Additions {
            guesses: deflated::text!($folder, "guesses-", $length, ".txt"),
            entries: deflated::text!($folder, "answers-", $length, ".txt"),
        }
    };
}

macro_rules! lexicons {
    ($($length:literal)*) => {
        [$(Lexicon {
            additions: [additions!("words/", $length), additions!("words/second/", $length)],
            answers: [OnceLock::new(), OnceLock::new()],
        }),*]
    };
}

static LEXICONS: [Lexicon; 6] = lexicons!(3 4 5 6 7 8);

impl Lexicon {
    /// `length` must be one of [`LENGTHS`].
    pub fn of(length: usize) -> &'static Self {
        &LEXICONS[length - LENGTHS.start()]
    }

    /// Every guess that `edition` accepts, in order. It is sorted afresh, which takes too long for a tick.
    pub fn guesses_in(&'static self, edition: Edition) -> Vec<&'static str> {
        let mut guesses = Vec::from_iter(self.up_to(edition).flat_map(|added| added.guesses.lines()));
        guesses.sort();
        guesses
    }

    /// Every word that can be dealt, in order.
    pub fn answers(&'static self) -> &'static [Word] {
        self.answers_in(Edition::LATEST)
    }

    pub fn answers_in(&'static self, edition: Edition) -> &'static [Word] {
        self.answers[edition as usize].get_or_init(|| {
            let mut answers = Vec::from_iter(self.entries_in(edition).filter_map(|(word, _)| word.parse().ok()));
            answers.sort();
            answers
        })
    }

    /// Each answer with its meaning, the first edition's first.
    pub fn entries(&'static self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.entries_in(Edition::LATEST)
    }

    fn entries_in(&'static self, edition: Edition) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.up_to(edition).flat_map(|added| added.entries.lines()).filter_map(|line| line.split_once(' '))
    }

    fn up_to(&'static self, edition: Edition) -> impl Iterator<Item = &'static Additions> {
        self.additions[..=edition as usize].iter()
    }
}

/// Whether the dictionary accepts `word` as a guess. It may gain and lose words between releases.
pub fn is_word(word: Word) -> bool {
    LENGTHS.contains(&word.len()) && Lexicon::of(word.len()).additions.iter().any(|added| holds(&added.guesses, word))
}

fn holds(guesses: &str, word: Word) -> bool {
    let (text, line) = (guesses.as_bytes(), word.len() + 1);
    let (mut low, mut high) = (0, text.len() / line);
    while low < high {
        let middle = low.midpoint(high);
        match text[middle * line..][..word.len()].cmp(word.bytes()) {
            Ordering::Less => low = middle + 1,
            Ordering::Greater => high = middle,
            Ordering::Equal => return true,
        }
    }
    false
}

/// One line about an answer, unless it has left the list since it was dealt.
pub(crate) fn meaning(answer: Word) -> Option<&'static str> {
    let mut entries = Lexicon::of(answer.len()).entries();
    entries.find(|(word, _)| word.as_bytes() == answer.bytes()).map(|(_, meaning)| meaning)
}
