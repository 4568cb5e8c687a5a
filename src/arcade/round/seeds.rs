//! Where deals get their seeds.

use std::collections::BTreeSet;

use jiff::civil::Date;

use crate::{
    arcade::data::Person,
    games::{Deal, Info, Mode, Role},
    rules::Rng,
};

/// No earlier date is a daily's seed.
pub const FIRST_DAILY: Date = Date::constant(2000, 1, 1);

/// Few enough that any JSON reader holds the seed exactly.
const VARIATIONS: usize = 999_999;

/// Where a run's seed comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeedSource {
    Chance,
    /// A program that holds the console. The first deal of each game takes exactly its seed.
    Program,
    /// `--seed`. The same, and since every later deal follows from it, all are practice.
    Player,
}

pub struct Seeds {
    source: SeedSource,
    /// The seed that was asked for.
    fixed: Option<u64>,
    already_dealt: BTreeSet<&'static str>,
    stream: Rng,
}

impl Seeds {
    pub fn new(seed: u64, source: SeedSource) -> Self {
        let fixed = (source != SeedSource::Chance).then_some(seed);
        Self { source, fixed, already_dealt: BTreeSet::new(), stream: Rng::new(seed, "deals") }
    }

    pub fn are_chosen(&self) -> bool {
        self.source == SeedSource::Player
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

    /// For one try at `day`'s daily on a cabinet, where a deal that stayed the same could be lost, read and then won.
    pub fn variation_of(&mut self, day: Date) -> u64 {
        (1 + self.stream.below(VARIATIONS) as u64) * Deal::DATE_SEEDS + seed_of(day)
    }

    /// The count of rounds `played`, and the `person`, keep ids apart when the same seed is played again.
    pub fn round_id(&mut self, played: u64, person: Person) -> u64 {
        let person = person.id().map_or(0, |id| u64::from(id.number() - 1) << 32);
        Rng::new(self.stream.next_u64() ^ played ^ person, "round").next_u64() >> 16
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

pub fn is_variation_of(day: Date, seed: u64) -> bool {
    (1..=VARIATIONS as u64).contains(&(seed / Deal::DATE_SEEDS)) && seed % Deal::DATE_SEEDS == seed_of(day)
}

/// The day whose daily has this seed, if any does.
pub fn day_of_seed(seed: u64) -> Option<Date> {
    let year = i16::try_from(seed / 10_000).ok().filter(|&year| year >= FIRST_DAILY.year())?;
    Date::new(year, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()
}
