//! Dealing a round, and the benchmark's scenes.

use super::info::{
    modes::{CLASSIC, HARD},
    settings::LENGTH,
};
use crate::{
    games::{Choices, Deal, Role, Scene},
    rules::words::{
        Difficulty, LENGTHS, Round,
        pool::{self, Pool},
    },
};

pub const SCENES: &[Scene<Round>] = &[
    Scene { name: "five-letters", mode: &CLASSIC, start: None },
    Scene { name: "eight-letters", mode: &CLASSIC, start: Some(|| new_round(*LENGTHS.end(), 1, Difficulty::Normal)) },
    Scene { name: "hard", mode: &HARD, start: None },
];

pub fn round(deal: &Deal) -> Round {
    let difficulty = if *deal.mode == HARD { Difficulty::Hard } else { Difficulty::Normal };
    new_round(length(deal), deal.seed, difficulty)
}

/// The pool only chooses the seed, so it has no say here.
pub fn choices(start: &Round) -> Choices<Pool> {
    Choices::of(&[(LENGTH, start.answer().len() as i32)])
}

/// How many letters the answer has. The daily is the same for everyone, so it ignores the setting.
pub fn length(deal: &Deal) -> usize {
    (if deal.mode.role == Role::Daily { LENGTH.default } else { deal.settings.get(&LENGTH) }) as usize
}

fn new_round(length: usize, seed: u64, difficulty: Difficulty) -> Round {
    Round::new(pool::answer(length, seed), difficulty).expect("every listed answer makes a round")
}
