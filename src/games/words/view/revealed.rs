//! What the player has seen so far. The rules mark a guess at once, but its tiles
//! take time to turn, and nothing else on the screen may give their marks away first.

use std::collections::BTreeMap;

use crate::{
    games::words::cues::Effects,
    rules::words::{Mark, Round},
};

/// Whether the round has been seen to end.
pub fn has_ended(round: &Round, effects: &Effects) -> bool {
    round.is_over() && has_row_turned(round, effects, round.guesses().len() - 1)
}

/// How many guesses have been seen to miss.
pub fn misses(round: &Round, effects: &Effects) -> usize {
    let guesses = round.guesses().iter().enumerate();
    guesses.filter(|&(row, &guess)| guess != round.answer() && has_row_turned(round, effects, row)).count()
}

/// The best that the turned tiles and the hint have shown of each letter.
pub fn letters(round: &Round, effects: &Effects) -> BTreeMap<char, Mark> {
    let mut known = BTreeMap::new();
    for (row, guess) in round.guesses().iter().enumerate() {
        let marked = guess.letters().zip(round.marks(row)).enumerate();
        for (_, (letter, mark)) in marked.filter(|&(place, _)| effects.is_revealed(row, place)) {
            let best = known.entry(letter).or_insert(mark);
            *best = mark.max(*best);
        }
    }
    known.extend(hinted_letter(round).map(|(_, letter)| (letter, Mark::Exact)));
    known
}

/// The place and letter that the second hint gave.
pub fn hinted_letter(round: &Round) -> Option<(usize, char)> {
    let place = round.place_shown()?;
    Some((place, round.answer().letter(place)?))
}

fn has_row_turned(round: &Round, effects: &Effects, row: usize) -> bool {
    effects.is_revealed(row, round.answer().len() - 1)
}
