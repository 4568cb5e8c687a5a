//! Dealing a round, and the benchmark's scenes.

use super::{
    info::{
        modes::{CLASSIC, EVASIVE, HARD, QUAD},
        settings::{DAILY_RULES, LENGTH, length},
    },
    memory::Memory,
};
use crate::{
    games::{Checks, Choices, Deal, Dealer, Role, Scene, dealt},
    rules::words::{
        Difficulty, LENGTHS, Round,
        lexicon::{Edition, Lexicon},
        pool,
        variant::VARIANT_LENGTH,
    },
};

pub const SCENES: &[Scene<Round>] = &[
    Scene { name: "five-letters", mode: &CLASSIC, start: None },
    Scene { name: "eight-letters", mode: &CLASSIC, start: Some(|| one_word(*LENGTHS.end(), 1, Difficulty::Normal)) },
    Scene { name: "hard", mode: &HARD, start: None },
    Scene { name: "quad", mode: &QUAD, start: None },
    Scene { name: "evasive", mode: &EVASIVE, start: None },
];

pub const CHECKS: Checks<Round, Memory> = Checks { earlier_deals: &[as_first_released], ..Checks::new(choices) };

pub fn round(deal: &Deal) -> Round {
    if *deal.mode == QUAD {
        return Round::quad(pool::quad_answers(deal.seed)).expect("listed answers make a round");
    }
    if *deal.mode == EVASIVE {
        return Round::evasive(Lexicon::of(VARIANT_LENGTH).answers_in(Edition::Second).to_vec())
            .expect("listed answers make a round");
    }
    let is_hard = *deal.mode == HARD || (deal.mode.role == Role::Daily && deal.settings.is_on(&DAILY_RULES));
    one_word(length(deal), deal.seed, difficulty(is_hard))
}

/// The first release knew one edition, took a repeated guess, and gave no letter.
fn as_first_released(deal: &Deal) -> Dealer<Round> {
    if [&QUAD, &EVASIVE].contains(&deal.mode) {
        return dealt(round(deal));
    }
    let answer = pool::answer_in(Edition::First, length(deal), deal.seed);
    dealt(Round::new(answer, difficulty(*deal.mode == HARD)).expect("listed answers make a round"))
}

/// The pool only chooses the seed, so it has no say here.
fn choices(start: &Round) -> Choices<Memory> {
    Choices::of(&[
        (LENGTH, start.answer().len() as i32),
        (DAILY_RULES, (start.difficulty() == Difficulty::Hard).into()),
    ])
}

fn difficulty(is_hard: bool) -> Difficulty {
    if is_hard { Difficulty::Hard } else { Difficulty::Normal }
}

/// The shortest words have so many lookalikes that six tries may not tell them apart, so they come with a letter.
fn one_word(length: usize, seed: u64, difficulty: Difficulty) -> Round {
    let round =
        Round::new(pool::answer(length, seed), difficulty).expect("listed answers make a round").refusing_repeats();
    if length == *LENGTHS.start() { round.giving_first_letter() } else { round }
}
