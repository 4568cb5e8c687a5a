//! What a mode rewards, which decides what a good placement is.

use serde::{Deserialize, Serialize};

use crate::rules::{
    TICKS_PER_SECOND,
    blocks::{
        Blocks, Goal,
        bot::{Feature, Weights},
        terms::{MARATHON_LINES, SPRINT_LINES, ULTRA_TICKS},
    },
};

/// A flaw in the stack counts in full while this many lines, or seconds, are left to play.
pub(super) const FULL_STAKE: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    /// T-spins, quads and their chains, for points or for attack.
    BigClears,
    /// Any line is as good as another.
    Lines,
    /// Getting down to the garbage.
    Digging,
}

impl Aim {
    pub fn of(game: &Blocks) -> Self {
        match game.terms().goal {
            Goal::Sprint => Self::Lines,
            Goal::Dig => Self::Digging,
            _ => Self::BigClears,
        }
    }

    pub(super) fn weights(self) -> &'static Weights {
        match self {
            Self::BigClears => &Weights::TUNED,
            Self::Lines => &FOR_LINES,
            Self::Digging => &FOR_DIGGING,
        }
    }
}

const FOR_LINES: Weights = weights(&[
    (Feature::Height, -20),
    (Feature::HighRows, -25),
    (Feature::DeadlyRows, -250),
    (Feature::Hole, -260),
    (Feature::OpenHole, 80),
    (Feature::HoledRow, -120),
    (Feature::Cover, -30),
    (Feature::RowChange, -30),
    (Feature::Bump, -25),
    (Feature::BumpSquared, -2),
]);
const FOR_DIGGING: Weights = weights(&[
    (Feature::Height, -20),
    (Feature::HighRows, -25),
    (Feature::DeadlyRows, -250),
    (Feature::Hole, -200),
    (Feature::OpenHole, 50),
    (Feature::HoledRow, -200),
    (Feature::Cover, -30),
    (Feature::RowChange, -30),
    (Feature::Bump, -15),
    (Feature::BumpSquared, -2),
]);

/// Whatever is not named is worth nothing.
const fn weights(mut named: &[(Feature, i32)]) -> Weights {
    let mut all = [0; Feature::ALL.len()];
    while let [(feature, weight), rest @ ..] = named {
        all[*feature as usize] = *weight;
        named = rest;
    }
    Weights(all)
}

/// How much the shape of the stack still matters, up to [`FULL_STAKE`]. At the finish it matters no more.
pub(super) fn stake(game: &Blocks) -> u32 {
    let lines = game.players()[0].lines();
    let left = match game.terms().goal {
        Goal::Marathon => MARATHON_LINES.saturating_sub(lines),
        Goal::Sprint => SPRINT_LINES.saturating_sub(lines),
        Goal::Dig => game.rows_to_dig(),
        Goal::Ultra => ULTRA_TICKS.saturating_sub(game.ticks()).div_ceil(TICKS_PER_SECOND),
        _ => FULL_STAKE,
    };
    left.min(FULL_STAKE)
}
