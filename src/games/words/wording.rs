//! The rules' values and refusals as a player reads them.

use crate::{
    rules::words::{Refusal, Round, TRIES, Word, coach::Verdict, lexicon},
    text::{Message, words as text},
};

/// The headline of a win, by the number of guesses that it took.
const PRAISE: [Message; TRIES] =
    [text::WON_IN_ONE, text::WON_IN_TWO, text::WON_IN_THREE, text::WON_IN_FOUR, text::WON_IN_FIVE, text::WON_IN_SIX];

/// The headline of a round that has ended.
pub fn verdict(round: &Round) -> Message {
    if round.is_won() { PRAISE[round.guesses().len() - 1] } else { text::LOST }
}

/// The number of guesses that a win took, or a cross for a loss.
pub fn tries(round: &Round) -> String {
    if round.is_won() { round.guesses().len().to_string() } else { "X".to_owned() }
}

/// A word as its tiles spell it.
pub fn in_capitals(word: Word) -> String {
    word.letters().map(|letter| letter.to_ascii_uppercase()).collect()
}

/// The word list's meaning of `answer`, as a sentence. An old save may hold an answer that is no longer listed.
pub fn meaning(answer: Word) -> String {
    let Some(listed) = lexicon::meaning(answer) else { return text::NO_MEANING.into() };
    let mut meaning = listed.to_owned();
    meaning[..1].make_ascii_uppercase();
    meaning
}

pub fn refusal(refusal: Refusal) -> String {
    let capital = |letter: char| letter.to_ascii_uppercase().to_string();
    match refusal {
        Refusal::Over => text::REFUSAL_OVER.into(),
        Refusal::NotALetter => text::REFUSAL_NOT_A_LETTER.into(),
        Refusal::RowFull => text::REFUSAL_ROW_FULL.into(),
        Refusal::RowEmpty => text::REFUSAL_ROW_EMPTY.into(),
        Refusal::TooShort => text::REFUSAL_TOO_SHORT.into(),
        Refusal::MustStay { letter, place } => {
            text::RefusalMustStay { letter: capital(letter), place: place + 1 }.text()
        }
        Refusal::MustUse { letter, count } => text::RefusalMustUse { letter: capital(letter), count }.text(),
        Refusal::NoMoreHints => text::REFUSAL_NO_MORE_HINTS.into(),
    }
}

/// A word for a guess's skill, and one for its luck.
pub fn coach_verdict(verdict: Verdict) -> [Message; 2] {
    match verdict {
        Verdict::SkilfulAndLucky => [text::COACH_SKILFUL, text::COACH_LUCKY],
        Verdict::Skilful => [text::COACH_SKILFUL, text::COACH_EVEN],
        Verdict::SkilfulButUnlucky => [text::COACH_SKILFUL, text::COACH_UNLUCKY],
        Verdict::WeakButLucky => [text::COACH_WEAK, text::COACH_LUCKY],
        Verdict::Weak => [text::COACH_WEAK, text::COACH_EVEN],
        Verdict::WeakAndUnlucky => [text::COACH_WEAK, text::COACH_UNLUCKY],
    }
}
