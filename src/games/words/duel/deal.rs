//! Dealing a duel, and the benchmark's scene.

use crate::{
    games::{
        Choices, Deal, Dealer, Scene,
        words::info::{modes::DUEL, settings::DUEL_LENGTH},
        words::memory::Memory,
    },
    rules::words::duel::{Duel, pair_words},
};

pub const SCENES: &[Scene<Duel>] = &[Scene { name: "duel", mode: &DUEL, start: None }];

pub fn dealer(deal: &Deal) -> Dealer<Duel> {
    let (lineup, seed) = (deal.lineup, deal.seed);
    let mut pairing = pair_words(deal.settings.get(&DUEL_LENGTH) as usize, seed);
    Box::new(move || pairing.step().map(|words| Duel::new(words, lineup, seed)))
}

pub fn choices(start: &Duel) -> Choices<Memory> {
    Choices::of(&[(DUEL_LENGTH, start.length() as i32)])
}
