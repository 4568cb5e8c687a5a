//! Deals pairs of words that are equally hard, by trying each on a plain player.
//!
//! The plain player always guesses, at random, a listed word that fits every mark so far. A word's difficulty is
//! the mean number of guesses that they take. It is high for words with many near neighbours, such as `match`.

use super::state::{ROUNDS, SEATS};
use crate::rules::{
    Rng,
    words::{
        Word,
        lexicon::{Edition, Lexicon},
        marks::{Pattern, pattern},
        thought::{Effort, Thought},
    },
};

/// How many words are drawn and measured, to choose six from.
const DRAWN: usize = 16;
/// How many games measure each.
const GAMES: usize = 200;
/// In guesses marked.
const WORK_PER_STEP: usize = 60_000;

/// The words of each round, easiest round first. How the work is cut up does not change them.
pub(crate) fn pair_words(length: usize, seed: u64) -> Thought<[[Word; SEATS]; ROUNDS]> {
    Thought::new(async move {
        let listed = Lexicon::of(length).answers_in(Edition::of_seed(seed));
        let (mut rng, mut drawn) = (Rng::new(seed, "words.duel"), listed.to_vec());
        rng.shuffle(&mut drawn);
        drawn.truncate(DRAWN);
        let totals = total_guesses(&drawn, listed, GAMES, &mut rng).await;
        let mut pairs = closest_pairs(totals.into_iter().zip(drawn).collect());
        pairs.iter_mut().for_each(|pair| rng.shuffle(pair));
        pairs
    })
}

/// The guesses that the plain player takes in so many `games` of each of `words`, which must be
/// `listed`. All have the same openings, so luck there favours none, and the list is marked only once for each.
pub(super) async fn total_guesses(words: &[Word], listed: &[Word], games: usize, rng: &mut Rng) -> Vec<u32> {
    let (mut totals, mut effort) = (vec![0; words.len()], Effort::new(WORK_PER_STEP));
    let mut groups = vec![Vec::new(); 3_usize.pow(words[0].len() as u32)];
    for _ in 0..games {
        let opening = listed[rng.below(listed.len())];
        groups.iter_mut().for_each(Vec::clear);
        listed.iter().for_each(|&word| groups[usize::from(pattern(opening, word))].push(word));
        effort.spend(listed.len()).await;
        for (total, &answer) in totals.iter_mut().zip(words) {
            let fitting = &groups[usize::from(pattern(opening, answer))];
            *total += play_on(opening, fitting.clone(), answer, rng);
            effort.spend(fitting.len()).await;
        }
    }
    totals
}

/// Counts the guesses of one game, the `opening` included.
fn play_on(opening: Word, mut fitting: Vec<Word>, answer: Word, rng: &mut Rng) -> u32 {
    let (mut guess, mut count) = (opening, 1);
    while guess != answer {
        (guess, count) = (fitting[rng.below(fitting.len())], count + 1);
        let seen: Pattern = pattern(guess, answer);
        fitting.retain(|&word| pattern(guess, word) == seen);
    }
    count
}

/// Takes the two words whose totals are nearest, once for each round.
fn closest_pairs(mut measured: Vec<(u32, Word)>) -> [[Word; SEATS]; ROUNDS] {
    measured.sort_unstable();
    let mut pairs: [[(u32, Word); SEATS]; ROUNDS] = std::array::from_fn(|_| {
        let first = (0..measured.len() - 1).min_by_key(|&at| measured[at + 1].0 - measured[at].0).unwrap_or_default();
        [measured.remove(first), measured.remove(first)]
    });
    pairs.sort_unstable();
    pairs.map(|pair| pair.map(|(_, word)| word))
}
