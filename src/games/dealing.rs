//! The ways in which a round can start.

use super::mode::Mode;
use crate::{
    rules::{Invalid, Lineup},
    settings::Settings,
};

/// An order for a new round.
#[derive(Clone, Copy)]
pub struct Deal<'a> {
    pub mode: &'static Mode,
    pub seed: u64,
    pub settings: &'a Settings,
    pub lineup: Lineup,
}

impl<'a> Deal<'a> {
    /// For as few people as fill the mode's seats, with no handicap.
    pub fn new(mode: &'static Mode, seed: u64, settings: &'a Settings) -> Self {
        Self { mode, seed, settings, lineup: Lineup::people(mode.players as usize) }
    }
}

impl Deal<'_> {
    /// A daily's seed ends in the digits of its date. A cabinet puts others before them, to vary the deal for each try.
    pub const DATE_SEEDS: u64 = 100_000_000;

    /// A daily's date: `2026-12-25`.
    pub fn date(&self) -> String {
        let digits = self.seed % Self::DATE_SEEDS;
        format!("{}-{:02}-{:02}", digits / 10_000, digits / 100 % 100, digits % 100)
    }
}

/// Called once a tick until it gives the round. Each call does a counted amount
/// of work, about two milliseconds' worth at most.
pub type Dealer<R> = Box<dyn FnMut() -> Option<R>>;

/// A dealer with nothing left to do.
pub fn dealt<R: 'static>(rules: R) -> Dealer<R> {
    let mut rules = Some(rules);
    Box::new(move || rules.take())
}

/// Asks a dealer until it deals, where no frame is waiting.
pub fn deal_at_once<R>(mut dealer: Dealer<R>) -> R {
    loop {
        if let Some(round) = dealer() {
            return round;
        }
    }
}

/// One of a game's busiest scenes, which the bot plays to its result for the benchmark.
pub struct Scene<R> {
    pub name: &'static str,
    pub mode: &'static Mode,
    /// None deals a round, so that dealing is measured too.
    pub start: Option<fn() -> R>,
}

/// How a game takes the puzzles that players bring to its [`Role::Own`](super::Role::Own) mode.
pub struct OwnPuzzles<R> {
    /// Deals a round from a file that was dropped or named, or tells the player why not.
    pub read: fn(&[u8], &Settings) -> Result<Dealer<R>, String>,
    /// The start to go back to, if a new round would throw an unsolved puzzle away.
    pub retry: fn(&R) -> Option<R>,
    /// How a round of the puzzle in this state really starts, or why there could be no such round.
    pub start_of: fn(&R) -> Result<R, Invalid>,
}
