//! One hidden word, what the player knew of it, and what a guess did to that.

use std::cmp::{Ordering, Reverse};

use crate::rules::words::{
    Round, Word,
    everyday::Everyday,
    marks::pattern,
    solver::{Position, WORK_PER_GROUPING},
    splitter::FAMILIAR,
};

pub(super) struct Board {
    /// Its place among the round's, from 0.
    number: usize,
    pub answer: Word,
    pub position: Position,
}

/// What one guess did on one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sight {
    /// The board's place among the round's, from 0.
    pub board: usize,
    pub answer: Word,
    /// The words that were possible before it: those that it left and then the others, each the likeliest first.
    pub words: Vec<Word>,
    /// How many of them it left.
    pub after: usize,
    /// How it split them, and how the coach's word would have: the largest group first.
    pub played: Vec<Share>,
    pub best: Vec<Share>,
    pub(super) luck: u8,
}

/// The words that get the same marks from a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Share {
    pub likeliest: Word,
    pub words: usize,
    pub has_answer: bool,
    weight: u64,
}

/// The boards before any guess.
pub(super) fn all_of(round: &Round, everyday: &Everyday) -> Vec<Board> {
    let board = |(number, answer)| {
        let mut words = everyday.ranked().to_vec();
        // An old save, or the command line, may hide any word.
        if !everyday.has(answer) {
            words.insert(words.partition_point(|&(_, weight)| weight >= FAMILIAR), (answer, FAMILIAR));
        }
        words.retain(|(word, _)| round.given_letter().is_none_or(|given| word.letter(0) == Some(given)));
        let position = Position::weighted(words.into_iter(), everyday.probes().clone(), round.difficulty());
        Board { number, answer, position }
    };
    round.answers().enumerate().map(board).collect()
}

impl Board {
    /// None once it has been found.
    pub fn after(&self, guess: Word) -> Option<Self> {
        (guess != self.answer).then(|| Self { position: self.position.after(guess, self.answer), ..*self })
    }

    /// Whether `word`, listed or not, would have given the marks that `earlier` guesses got.
    pub fn fits(&self, word: Word, earlier: &[Word]) -> bool {
        earlier.iter().all(|&guess| pattern(guess, word) == pattern(guess, self.answer))
    }

    /// Out of `certain`, how likely `word` is to be the answer.
    pub fn chance_of(&self, word: Word, certain: u64) -> u64 {
        certain * u64::from(self.position.weight_of(word)) / self.position.weight()
    }

    pub fn work_of_a_sight(&self) -> usize {
        3 * WORK_PER_GROUPING * self.position.answers().len()
    }

    pub fn sight(&self, guess: Word, best: Word) -> Sight {
        let (seen, played) = (pattern(guess, self.answer), self.shares(guess));
        let (mut words, ruled_out): (Vec<Word>, Vec<Word>) =
            self.position.answers().iter().partition(|&&word| pattern(guess, word) == seen);
        let (after, luck) = (words.len(), luck(guess, &played));
        words.extend(ruled_out);
        Sight { board: self.number, answer: self.answer, words, after, played, best: self.shares(best), luck }
    }

    fn shares(&self, guess: Word) -> Vec<Share> {
        let share = |likeliest, words, weight| {
            let has_answer = pattern(guess, likeliest) == pattern(guess, self.answer);
            Share { likeliest, words, has_answer, weight }
        };
        let win = Some(self.position.weight_of(guess)).filter(|&weight| weight > 0);
        let misses = self.position.groups(guess).into_iter();
        let mut shares = Vec::from_iter(
            (misses.map(|group| share(group.answers[0], group.answers.len(), group.weight())))
                .chain(win.map(|weight| share(guess, 1, weight.into()))),
        );
        shares.sort_by_key(|share| Reverse((share.words, share.weight)));
        shares
    }
}

fn luck(guess: Word, shares: &[Share]) -> u8 {
    let left_by = |share: &Share| if share.likeliest == guess { 0 } else { share.words };
    let left = shares.iter().find(|share| share.has_answer).map_or(0, left_by);
    let credit = |share: &Share| match left_by(share).cmp(&left) {
        Ordering::Greater => 100 * share.weight,
        Ordering::Equal => 50 * share.weight,
        Ordering::Less => 0,
    };
    (shares.iter().map(credit).sum::<u64>() / shares.iter().map(|share| share.weight).sum::<u64>()) as u8
}
