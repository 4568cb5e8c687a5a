//! The campaign's levels: what earns their stars, and the wildcards that are held and won there.

use super::Wildcard::{self, *};
use Feat::*;

pub(crate) const LEVELS: u8 = 30;
/// The first Moon that searches. It ends the first sky, and plays Endless.
pub(crate) const MASTER_LEVEL: u8 = 10;
pub const DAILY_LEVEL: u8 = 7;
/// A wildcard is won with every second level, until there are no more.
const LEVELS_A_WILDCARD: u8 = 2;

/// What the player must do in a win, for a board's third star. Each number is the least that will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    /// A Lunar Cycle of this many cards.
    LongCycle(usize),
    /// This many Lunar Cycles with one card.
    Fork(usize),
    /// This many points with one card.
    BigMove(usize),
    Steals(usize),
    /// This many of the Moon's cards taken with one card.
    Heist(usize),
    PhasePairs(usize),
    FullMoonPairs(usize),
    /// This many cards owned at the end.
    Own(usize),
    /// This many cards running that each score.
    Streak(usize),
    /// From this many points behind.
    Comeback(usize),
    /// The Moon makes no Chain Steal.
    Unrobbed,
    /// No wildcard is spent.
    Unaided,
    /// Every card that was laid at the start is the player's at the end.
    OwnLaidCards,
    /// This many cards that score on double stars.
    ScoreDoubles(usize),
    /// A Lunar Cycle that runs along a late link.
    CrossLateLink,
}

pub struct Level {
    /// A win by this many points earns the second star.
    pub margin: u32,
    pub feat: Feat,
    /// The Moon's.
    pub wildcards: &'static [Wildcard],
}

const fn level(margin: u32, feat: Feat, wildcards: &'static [Wildcard]) -> Level {
    Level { margin, feat, wildcards }
}

const TABLE: [Level; LEVELS as usize] = [
    level(12, LongCycle(3), &[]),
    level(10, FullMoonPairs(2), &[]),
    level(12, PhasePairs(2), &[]),
    level(12, Steals(1), &[]),
    level(15, Fork(2), &[]),
    level(15, LongCycle(5), &[]),
    level(15, Own(13), &[]),
    level(15, Heist(4), &[]),
    level(15, BigMove(15), &[]),
    level(15, Steals(2), &[]),
    level(15, OwnLaidCards, &[]),
    level(15, Streak(5), &[]),
    level(15, LongCycle(5), &[]),
    level(15, FullMoonPairs(6), &[]),
    level(15, Unrobbed, &[]),
    level(15, ScoreDoubles(1), &[Wind]),
    level(15, Comeback(4), &[Supermoon]),
    level(15, BigMove(12), &[Harvest]),
    level(15, Unaided, &[Clouds]),
    level(15, ScoreDoubles(2), &[Meteors]),
    level(12, CrossLateLink, &[Eclipse, Wind]),
    level(12, Fork(2), &[Waxing, Harvest]),
    level(12, Steals(2), &[Wish, Supermoon]),
    level(12, LongCycle(5), &[Mirror, Clouds]),
    level(12, Own(14), &[Tide, Orbit]),
    level(10, OwnLaidCards, &[Orbit, Harvest, Meteors]),
    level(10, Streak(6), &[Wish, Wind, Clouds]),
    level(10, Heist(3), &[BlueMoon, Tide, Supermoon]),
    level(10, Comeback(5), &[Meteors, Mirror, Supermoon]),
    level(10, BigMove(12), &[Orbit, Wish, BlueMoon]),
];

/// `level` counts from 1.
pub fn of(level: u8) -> &'static Level {
    &TABLE[usize::from(level) - 1]
}

/// The wildcards of a player who has won this many levels.
pub fn wildcards_after(levels_won: u8) -> Vec<Wildcard> {
    Wildcard::ALL.into_iter().take((levels_won / LEVELS_A_WILDCARD).into()).collect()
}

/// The most levels that a player can have won who holds this many wildcards.
pub fn most_won_with(wildcards: usize) -> u8 {
    (0..=LEVELS).rfind(|&won| wildcards_after(won).len() <= wildcards).unwrap_or(0)
}

/// The wildcard that `level` gives to its winner.
pub fn prize(level: u8) -> Option<Wildcard> {
    wildcards_after(level).get(wildcards_after(level.saturating_sub(1)).len()).copied()
}
