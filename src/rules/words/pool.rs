//! Which answer a seed deals, and which seeds repeat none.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{
    Word,
    lexicon::{Edition, Lexicon},
    variant::{QUAD_BOARDS, VARIANT_LENGTH},
};
use crate::rules::Rng;

/// A seed's last four digits pick from a shuffle that its other digits choose.
/// A daily's seed is its date, so the days of one year pick different words.
const SEEDS_PER_SHUFFLE: u64 = 10_000;

fn shuffled(edition: Edition, length: usize, seed: u64) -> Vec<Word> {
    let mut answers = Lexicon::of(length).answers_in(edition).to_vec();
    Rng::new(seed / SEEDS_PER_SHUFFLE, "words.pool").shuffle(&mut answers);
    answers
}

/// The answer that `seed` deals, whatever has been played.
pub(crate) fn answer(length: usize, seed: u64) -> Word {
    answer_in(Edition::of_seed(seed), length, seed)
}

/// The first release dealt every seed from the first edition.
pub(crate) fn answer_in(edition: Edition, length: usize, seed: u64) -> Word {
    let answers = shuffled(edition, length, seed);
    answers[(seed % SEEDS_PER_SHUFFLE) as usize % answers.len()]
}

/// The four words that `seed` deals. No earlier release had them, so every seed deals from the second edition.
pub(crate) fn quad_answers(seed: u64) -> [Word; QUAD_BOARDS] {
    let mut answers = Lexicon::of(VARIANT_LENGTH).answers_in(Edition::Second).to_vec();
    Rng::new(seed, "words.quad").shuffle(&mut answers);
    std::array::from_fn(|board| answers[board])
}

/// The console offers seeds of nine digits, which are the first edition's.
fn in_latest_edition(seed: u64) -> u64 {
    if Edition::of_seed(seed) == Edition::LATEST { seed } else { seed + Edition::LATEST.first_seed() }
}

/// The answers dealt since each length's pool was last used up, oldest first.
/// They are kept as words, so that a new word list disturbs nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pool {
    dealt: BTreeMap<usize, Vec<Word>>,
}

impl Pool {
    /// A seed of the latest edition that deals an answer which is still in the pool.
    pub fn fresh_seed(&self, length: usize, offered: u64) -> u64 {
        let offered = in_latest_edition(offered);
        let dealt = self.dealt.get(&length).map_or(&[][..], Vec::as_slice);
        // A pool that starts again still avoids the word just played.
        let avoided: BTreeSet<_> =
            dealt.iter().rev().take(if self.is_used_up(length) { 1 } else { usize::MAX }).collect();
        let fresh: Vec<u64> = (0..)
            .zip(shuffled(Edition::LATEST, length, offered))
            .filter(|(_, word)| !avoided.contains(word))
            .map(|(at, _)| at)
            .collect();
        let first = offered - offered % SEEDS_PER_SHUFFLE;
        Rng::new(offered, "words.fresh").pick(&fresh).map_or(offered, |at| first.saturating_add(*at))
    }

    pub fn note_dealt(&mut self, answer: Word) {
        if self.is_used_up(answer.len()) {
            self.dealt.remove(&answer.len());
        }
        let dealt = self.dealt.entry(answer.len()).or_default();
        dealt.retain(|&earlier| earlier != answer);
        dealt.push(answer);
    }

    fn is_used_up(&self, length: usize) -> bool {
        let dealt: BTreeSet<_> = self.dealt.get(&length).into_iter().flatten().collect();
        Lexicon::of(length).answers().iter().all(|answer| dealt.contains(answer))
    }
}
