//! Where deals get their seeds.

use std::collections::BTreeSet;

use jiff::civil::Date;

use crate::{
    games::{Info, Mode, Role},
    rules::Rng,
};

pub struct Seeds {
    /// From `--seed`: the first deal of each game takes exactly this.
    fixed: Option<u64>,
    already_dealt: BTreeSet<&'static str>,
    stream: Rng,
}

impl Seeds {
    pub fn new(seed: u64, is_fixed: bool) -> Self {
        Self { fixed: is_fixed.then_some(seed), already_dealt: BTreeSet::new(), stream: Rng::new(seed, "deals") }
    }

    /// The seed that was asked for, once for each game.
    pub fn take_fixed(&mut self, game: &Info) -> Option<u64> {
        self.fixed.filter(|_| self.already_dealt.insert(game.id))
    }

    /// The same, but only if it is the seed of a daily before `today`'s.
    pub fn take_past_daily(&mut self, game: &Info, today: Date) -> Option<u64> {
        self.fixed.and_then(day_of_seed).filter(|&day| day < today).and_then(|_| self.take_fixed(game))
    }

    /// Short enough to read off the screen and type in again.
    pub fn next(&mut self) -> u64 {
        self.stream.below(1_000_000_000) as u64
    }

    /// The count of rounds `played` keeps ids apart when the same seed is played again.
    pub fn round_id(&mut self, played: u64) -> u64 {
        Rng::new(self.stream.next_u64() ^ played, "round").next_u64() >> 16
    }
}

/// The day that a round of `mode` begun `today` belongs to, if it is a daily.
pub fn day_of(mode: &Mode, today: Date) -> Option<Date> {
    (mode.role == Role::Daily).then_some(today)
}

/// A daily's seed is its date: 20261225.
pub fn seed_of(day: Date) -> u64 {
    u64::from(day.year().unsigned_abs()) * 10_000 + day.month() as u64 * 100 + day.day() as u64
}

/// The day whose daily has this seed, if any does.
fn day_of_seed(seed: u64) -> Option<Date> {
    let year = i16::try_from(seed / 10_000).ok().filter(|&year| year >= 2000)?;
    Date::new(year, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()
}
