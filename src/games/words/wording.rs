//! The rules' values and refusals as a player reads them.

use super::meaning::Meaning;
use crate::{
    rules::words::{Refusal, Round, TRIES, Variant, Word},
    text::{Message, words as text, words_duel, words_play},
};

/// The headline of a win, by the number of guesses that it took.
const PRAISE: [Message; TRIES] =
    [text::WON_IN_ONE, text::WON_IN_TWO, text::WON_IN_THREE, text::WON_IN_FOUR, text::WON_IN_FIVE, text::WON_IN_SIX];

/// The headline of a round that has ended.
pub fn verdict(round: &Round) -> Message {
    let tries = round.guesses().len();
    match round.variant() {
        _ if !round.is_won() => text::LOST,
        Variant::Single => PRAISE[tries - 1],
        // Three tries go on the other words.
        Variant::Quad { others } => PRAISE[tries - others.len() - 1],
        Variant::Evasive { .. } => words_play::CORNERED,
    }
}

/// The number of guesses that a win took, or a cross for a loss.
pub fn tries(round: &Round) -> String {
    if round.is_won() { round.guesses().len().to_string() } else { "X".to_owned() }
}

/// The same for one board's word.
pub fn try_that_found(round: &Round, answer: Word) -> String {
    round.row_of(answer).map_or_else(|| "X".to_owned(), |row| (row + 1).to_string())
}

/// A word as its tiles spell it.
pub fn in_capitals(word: Word) -> String {
    word.letters().map(|letter| letter.to_ascii_uppercase()).collect()
}

/// The meaning of each board's word.
pub fn meanings(round: &Round) -> Vec<Meaning> {
    round.answers().map(Meaning::of_answer).collect()
}

pub fn refusal(refusal: Refusal) -> String {
    let capital = |letter: char| letter.to_ascii_uppercase().to_string();
    match refusal {
        Refusal::Over => text::REFUSAL_OVER.into(),
        Refusal::NotALetter => text::REFUSAL_NOT_A_LETTER.into(),
        Refusal::RowFull => text::REFUSAL_ROW_FULL.into(),
        Refusal::RowEmpty => text::REFUSAL_ROW_EMPTY.into(),
        Refusal::TooShort => text::REFUSAL_TOO_SHORT.into(),
        Refusal::HasGap => words_play::REFUSAL_HAS_GAP.into(),
        Refusal::NoSuchPlace => words_play::REFUSAL_NO_SUCH_PLACE.into(),
        Refusal::Repeated => words_duel::REFUSAL_REPEATED.into(),
        Refusal::MustStay { letter, place } => {
            text::RefusalMustStay { letter: capital(letter), place: place + 1 }.text()
        }
        Refusal::MustUse { letter, count } => text::RefusalMustUse { letter: capital(letter), count }.text(),
        Refusal::NoMoreHints => text::REFUSAL_NO_MORE_HINTS.into(),
    }
}
