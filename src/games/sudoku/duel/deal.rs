//! Dealing a duel, and the benchmark's scene.

use crate::{
    games::{
        Choices, Deal, Dealer, Scene,
        sudoku::{
            deal::DEALING_BUDGET,
            info::{modes::DUEL, settings::DUEL_GRID},
        },
    },
    rules::sudoku::{Generator, Grade, duel::Duel},
};

pub const SCENES: &[Scene<Duel>] = &[Scene { name: "duel", mode: &DUEL, start: None }];

/// The solo game's seeds deal other grids, so a duel never gives away a daily.
const SEED_MASK: u64 = u64::from_be_bytes(*b"two pens");

pub fn dealer(deal: &Deal) -> Dealer<Duel> {
    let (grade, lineup) = (Grade::ALL[deal.settings.get(&DUEL_GRID) as usize], deal.lineup);
    let mut generator = Generator::new(grade, deal.seed ^ SEED_MASK);
    Box::new(move || generator.work(DEALING_BUDGET).map(|puzzle| Duel::new(puzzle, lineup)))
}

pub fn choices(start: &Duel) -> Choices<()> {
    Choices::of(&[(DUEL_GRID, start.rating().grade().map_or(0, |grade| grade as i32))])
}
