//! The embedded word lists, which `scripts/build-words.py` writes.

use std::{cmp::Ordering, sync::OnceLock};

use super::{LENGTHS, Word};

/// The words of one length. Both files are in alphabetical order.
pub(crate) struct Lexicon {
    /// One word a line, so all lines are equally long and need no parsing.
    guesses: &'static str,
    /// A word, a space and its meaning on each line.
    entries: &'static str,
    answers: OnceLock<Vec<Word>>,
}

macro_rules! lexicons {
    ($($length:literal)*) => {
        [$(Lexicon {
            guesses: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/words/guesses-", $length, ".txt")),
            entries: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/words/answers-", $length, ".txt")),
            answers: OnceLock::new(),
        }),*]
    };
}

static LEXICONS: [Lexicon; 6] = lexicons!(3 4 5 6 7 8);

impl Lexicon {
    /// `length` must be one of [`LENGTHS`].
    pub fn of(length: usize) -> &'static Self {
        &LEXICONS[length - LENGTHS.start()]
    }

    /// Every accepted guess, one a line.
    pub fn guesses(&self) -> &'static str {
        self.guesses
    }

    /// The words that are dealt. They are also all that the coach and the demo may guess.
    pub fn answers(&self) -> &[Word] {
        self.answers.get_or_init(|| self.entries().filter_map(|(word, _)| word.parse().ok()).collect())
    }

    /// Each answer with its meaning.
    pub fn entries(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.entries.lines().filter_map(|line| line.split_once(' '))
    }
}

/// Whether the dictionary accepts `word` as a guess. It may gain and lose words between releases.
pub fn is_word(word: Word) -> bool {
    if !LENGTHS.contains(&word.len()) {
        return false;
    }
    let (text, line) = (Lexicon::of(word.len()).guesses.as_bytes(), word.len() + 1);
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
