//! The words that a player might think of, and how common each is. `scripts/build-everyday.py` writes the lists.

use std::{
    cmp::Reverse,
    sync::{Arc, OnceLock},
};

use super::{
    LENGTHS, Word,
    lexicon::Lexicon,
    splitter::{FAMILIAR, Probe, Weight},
};
use crate::deflated::{self, Text};

/// For each grade of commonness in the lists, from 1. The lowest is that of tenses and comparatives.
const WEIGHTS: [Weight; 6] = [1, 3, FAMILIAR, 12, 16, 20];

macro_rules! lists {
    ($($length:literal)*) => {
        [$(deflated::text!("words/everyday-", $length, ".txt")),*]
    };
}

/// In alphabetical order. A line has a word, its commonness, and its meaning unless it is an answer.
static LISTS: [Text; 6] = lists!(3 4 5 6 7 8);

struct Entry {
    word: Word,
    weight: Weight,
    meaning: &'static str,
}

/// The everyday words of one length, with every answer among them.
pub(crate) struct Everyday {
    /// In alphabetical order.
    entries: Vec<Entry>,
    /// The commonest first.
    ranked: Vec<(Word, Weight)>,
    /// The familiar ones, which alone are worth suggesting for their letters.
    probes: Arc<[Probe]>,
}

impl Everyday {
    /// `length` must be one of [`LENGTHS`].
    pub fn of(length: usize) -> &'static Self {
        static READ: [OnceLock<Everyday>; LISTS.len()] = [const { OnceLock::new() }; LISTS.len()];
        let index = length - LENGTHS.start();
        READ[index].get_or_init(|| Self::read(&LISTS[index], Lexicon::of(length)))
    }

    fn read(list: &'static str, lexicon: &'static Lexicon) -> Self {
        let listed = list.lines().filter_map(|line| {
            let (word, rest) = line.split_once(' ')?;
            let (commonness, meaning) = rest.split_at_checked(1)?;
            let weight = *WEIGHTS.get(commonness.parse::<usize>().ok()?.checked_sub(1)?)?;
            Some(Entry { word: word.parse().ok()?, weight, meaning: meaning.trim_start() })
        });
        let answer = |(word, meaning): (&str, _)| Some(Entry { word: word.parse().ok()?, weight: FAMILIAR, meaning });
        let mut entries = Vec::from_iter(lexicon.entries().filter_map(answer).chain(listed));
        // The sort is stable, so an answer keeps the meaning that its hint shows.
        entries.sort_by_key(|entry| entry.word);
        entries.dedup_by(|later, first| {
            let is_same = later.word == first.word;
            first.weight = first.weight.max(if is_same { later.weight } else { 0 });
            is_same
        });
        let mut ranked = Vec::from_iter(entries.iter().map(|entry| (entry.word, entry.weight)));
        ranked.sort_by_key(|&(_, weight)| Reverse(weight));
        let familiar = ranked.iter().take_while(|&&(_, weight)| weight >= FAMILIAR);
        Self { entries, probes: familiar.map(|&(word, weight)| Probe::new(word, weight)).collect(), ranked }
    }

    pub(super) fn ranked(&self) -> &[(Word, Weight)] {
        &self.ranked
    }

    pub(super) fn probes(&self) -> &Arc<[Probe]> {
        &self.probes
    }

    #[cfg(test)]
    pub fn words(&self) -> impl Iterator<Item = Word> {
        self.entries.iter().map(|entry| entry.word)
    }

    /// None if it is no everyday word.
    pub fn meaning(&self, word: Word) -> Option<&'static str> {
        self.entries.binary_search_by_key(&word, |entry| entry.word).ok().map(|index| self.entries[index].meaning)
    }

    pub fn has(&self, word: Word) -> bool {
        self.meaning(word).is_some()
    }
}
