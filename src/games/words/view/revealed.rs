//! What the player has seen so far. The rules mark a guess at once, but its tiles
//! take time to turn, and nothing else on the screen may give their marks away first.

use std::collections::BTreeMap;

use crate::{
    games::words::cues::Effects,
    rules::words::{Mark, Round, Word},
};

/// Whether the round has been seen to end.
pub fn has_ended(round: &Round, effects: &Effects) -> bool {
    round.is_over() && has_row_turned(round, effects, round.guesses().len() - 1)
}

/// Whether `answer` has been seen to be found.
pub fn is_found(round: &Round, answer: Word, effects: &Effects) -> bool {
    round.row_of(answer).is_some_and(|row| has_row_turned(round, effects, row))
}

/// How many tries have been seen to go by without a win.
pub fn misses(round: &Round, effects: &Effects) -> usize {
    let missed = round.guesses().len() - usize::from(round.is_won());
    (0..missed).filter(|&row| has_row_turned(round, effects, row)).count()
}

/// What the keyboard shows.
pub enum Known {
    /// The best mark of each letter.
    OneBoard(BTreeMap<char, Mark>),
    /// The same on each board, or None once its word is found.
    Boards(Vec<Option<BTreeMap<char, Mark>>>),
}

pub fn known(round: &Round, effects: &Effects) -> Known {
    if round.answers().count() == 1 {
        return Known::OneBoard(letters(round, effects));
    }
    let of_board = |answer| (!is_found(round, answer, effects)).then(|| letters_of(round, answer, effects));
    Known::Boards(round.answers().map(of_board).collect())
}

/// The best that the turned tiles and the hint have shown of each letter.
pub fn letters(round: &Round, effects: &Effects) -> BTreeMap<char, Mark> {
    let mut known = letters_of(round, round.answer(), effects);
    known.extend(hinted_letters(round).into_iter().map(|(_, letter)| (letter, Mark::Exact)));
    known
}

fn letters_of(round: &Round, answer: Word, effects: &Effects) -> BTreeMap<char, Mark> {
    let mut known = BTreeMap::new();
    for (row, guess) in round.guesses().iter().enumerate() {
        let marked = guess.letters().zip(round.marks_against(answer, row)).enumerate();
        for (_, (letter, mark)) in marked.filter(|&(place, _)| effects.is_revealed(row, place)) {
            let best = known.entry(letter).or_insert(mark);
            *best = mark.max(*best);
        }
    }
    known
}

/// The places and letters that were given at the start, or by the second hint.
pub fn hinted_letters(round: &Round) -> Vec<(usize, char)> {
    let places = round.given_letter().map(|_| 0).into_iter().chain(round.place_shown());
    places.filter_map(|place| Some((place, round.answer().letter(place)?))).collect()
}

fn has_row_turned(round: &Round, effects: &Effects, row: usize) -> bool {
    effects.is_revealed(row, round.answer().len() - 1)
}
