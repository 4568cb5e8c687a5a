//! What to try next, from the guesses that were made.

use crate::{
    games::Advice,
    rules::words::{Difficulty, LENGTHS, Mark, Round, Variant, Word},
    text::{words as text, words_play},
};

/// A win in this many guesses was easy, and one in more than the second was hard work.
const QUICK: usize = 3;
const SLOW: usize = 4;

pub const ADVICE: Advice<Round> = Advice {
    tips: &[
        (|round| is_quick(round) && round.answer().len() < *LENGTHS.end(), text::ADVICE_LONGER),
        (|round| is_quick(round) && round.difficulty() == Difficulty::Normal, text::ADVICE_HARD),
        (is_quick, text::ADVICE_SPEED),
        (has_reused_an_absent_letter, text::ADVICE_ABSENT_LETTERS),
        (has_left_a_letter_misplaced, text::ADVICE_MOVE_LETTERS),
        (was_lost_among_lookalikes, text::ADVICE_TEST_LETTERS),
        (|round| round.guesses().len() > SLOW && has_a_repeat(round.answer()), text::ADVICE_REPEATS),
        (|round| round.guesses().first().is_some_and(|&first| has_a_repeat(first)), text::ADVICE_DIFFERENT_LETTERS),
        (|round| !round.is_won() && !round.is_meaning_shown(), text::ADVICE_TAKE_A_HINT),
        (|round| round.is_won() && round.is_meaning_shown(), text::ADVICE_NO_HINT),
    ],
    otherwise: text::ADVICE_COMMON_LETTERS,
};

const QUAD_ADVICE: Advice<Round> = Advice {
    tips: &[
        (|round| round.guesses().first().is_some_and(|&first| has_a_repeat(first)), text::ADVICE_DIFFERENT_LETTERS),
        (|round| !round.is_won() && has_overlapping_openers(round), words_play::ADVICE_QUAD_OPENING),
    ],
    otherwise: words_play::ADVICE_QUAD_EASIEST,
};

const EVASIVE_ADVICE: Advice<Round> = Advice {
    tips: &[
        (has_reused_an_absent_letter, text::ADVICE_ABSENT_LETTERS),
        (|round| near_misses(round) > 1, text::ADVICE_TEST_LETTERS),
    ],
    otherwise: words_play::ADVICE_EVASIVE,
};

pub fn of(round: &Round) -> Advice<Round> {
    match round.variant() {
        Variant::Single => ADVICE,
        Variant::Quad { .. } => QUAD_ADVICE,
        Variant::Evasive { .. } => EVASIVE_ADVICE,
    }
}

fn is_quick(round: &Round) -> bool {
    round.is_won() && round.guesses().len() <= QUICK && !round.is_meaning_shown()
}

fn has_a_repeat(word: Word) -> bool {
    word.letters().enumerate().any(|(place, letter)| word.letters().take(place).any(|earlier| earlier == letter))
}

fn has_overlapping_openers(round: &Round) -> bool {
    matches!(round.guesses(), [first, second, ..] if first.letters().any(|letter| has(*second, letter)))
}

fn has(word: Word, letter: char) -> bool {
    word.letters().any(|other| other == letter)
}

fn has_reused_an_absent_letter(round: &Round) -> bool {
    let uses = |letter| round.guesses().iter().filter(|&&guess| has(guess, letter)).count();
    ('a'..='z').any(|letter| !has(round.answer(), letter) && uses(letter) > 1)
}

/// Whether a letter that was marked as belonging elsewhere was tried in the same place again.
fn has_left_a_letter_misplaced(round: &Round) -> bool {
    round.guesses().iter().enumerate().any(|(row, guess)| {
        let is_repeated =
            |place| round.guesses()[row + 1..].iter().any(|later| later.letter(place) == guess.letter(place));
        round.marks(row).into_iter().enumerate().any(|(place, mark)| mark == Mark::Present && is_repeated(place))
    })
}

/// Two guesses were each one letter off. Hard mode allows no guess that would tell such words apart.
fn was_lost_among_lookalikes(round: &Round) -> bool {
    !round.is_won() && round.difficulty() == Difficulty::Normal && near_misses(round) > 1
}

fn near_misses(round: &Round) -> usize {
    let is_one_off = |&row: &usize| round.marks(row).into_iter().filter(|&mark| mark != Mark::Exact).count() == 1;
    (0..round.guesses().len()).filter(is_one_off).count()
}
