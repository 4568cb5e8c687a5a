//! What a word means, in the player's language.

#[cfg(test)]
mod tests;

use std::{ops::Deref, sync::LazyLock};

use crate::{
    deflated::{self, Text},
    rules::words::{LENGTHS, Word, everyday::Everyday, lexicon},
    text::{Language, words as text},
};

/// Each answer and its meaning, in alphabetical order.
type Glossary = LazyLock<Vec<(&'static str, &'static str)>>;

macro_rules! glossaries {
    ($folder:literal: $($length:literal)*) => {
        [$(Glossary::new(|| {
            static FILE: Text = deflated::text!($folder, "meanings-", $length, ".txt");
            FILE.lines().filter_map(|line| line.split_once(' ')).collect()
        })),*]
    };
}

static KOREAN: [Glossary; 6] = glossaries!("words/ko/": 3 4 5 6 7 8);

/// It reads as a `&str`, in English where the spoken language has none for the word.
#[derive(Clone, Debug)]
pub struct Meaning {
    word: Word,
    /// As a sentence. An old save may hold an answer that is no longer listed.
    english: Option<String>,
}

impl Meaning {
    /// Worth keeping, since it takes a search of the list.
    pub fn of_answer(answer: Word) -> Self {
        Self::new(answer, lexicon::meaning(answer))
    }

    /// Of any word that the coach knows.
    pub fn of_everyday(word: Word) -> Self {
        Self::new(word, Everyday::of(word.len()).meaning(word))
    }

    fn new(word: Word, listed: Option<&str>) -> Self {
        let capitalised = |(first, rest): (&str, &str)| first.to_ascii_uppercase() + rest;
        Self { word, english: listed.and_then(|listed| listed.split_at_checked(1)).map(capitalised) }
    }

    fn translated(&self) -> Option<&'static str> {
        let glossaries = match Language::spoken() {
            Language::English => return None,
            Language::Korean => &KOREAN,
        };
        let glossary = &glossaries[self.word.len() - LENGTHS.start()];
        let found = glossary.binary_search_by_key(&self.word.bytes(), |(word, _)| word.as_bytes());
        found.ok().map(|index| glossary[index].1)
    }
}

impl Deref for Meaning {
    type Target = str;

    fn deref(&self) -> &str {
        self.translated().or(self.english.as_deref()).unwrap_or(text::NO_MEANING.as_str())
    }
}
