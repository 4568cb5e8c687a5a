//! What a mode rewards, which decides what a good placement is.

use serde::{Deserialize, Serialize};

use super::cover::covered_cells;
use crate::rules::{
    TICKS_PER_SECOND,
    blocks::{
        Blocks, Goal, Piece,
        board::Board,
        bot::{Feature, Weights, spin_slot},
        terms::{MARATHON_LINES, ULTRA_TICKS},
    },
};

/// A flaw in the stack counts in full while this many lines, or seconds, are left to play.
pub(super) const FULL_STAKE: u32 = 4;
const COVERING_TOLL: i32 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    /// T-spins, quads and their chains, for points or for attack.
    BigClears,
    /// Quads alone, under rules that pay nothing for a spin or a chain.
    Quads,
    /// Any line is as good as another.
    Lines,
    /// Getting down to the garbage.
    Digging,
}

impl Aim {
    pub fn of(game: &Blocks) -> Self {
        match game.terms().goal {
            Goal::Sprint => Self::Lines,
            Goal::Classic => Self::Quads,
            Goal::Dig => Self::Digging,
            _ => Self::BigClears,
        }
    }

    pub(super) fn is_race(self) -> bool {
        matches!(self, Self::Lines | Self::Digging)
    }

    /// What a placement costs in time, however well the stack recovers: each cell that it covers takes a slow tuck or
    /// a dig to fill. In a race a T-slot's roof is let off, since the spin wins two lines back.
    pub(super) fn toll(self, board: &Board, piece: Piece) -> i32 {
        let covered = if self == Self::BigClears { 0 } else { covered_cells(board, piece).len() as i32 };
        let mut after = *board;
        after.place(piece);
        if covered == 0 || self.is_race() && spin_slot(&after).is_some() { 0 } else { COVERING_TOLL * covered }
    }

    pub(super) fn weights(self) -> &'static Weights {
        match self {
            Self::BigClears => &Weights::TUNED,
            Self::Quads => &FOR_QUADS,
            Self::Lines => &FOR_LINES,
            Self::Digging => &FOR_DIGGING,
        }
    }
}

/// A small clear costs little, and less than the rows that it takes off a high stack.
const FOR_QUADS: Weights = weights(&[
    (Feature::Height, -10),
    (Feature::HighRows, -90),
    (Feature::DeadlyRows, -250),
    (Feature::Hole, -160),
    (Feature::OpenHole, 30),
    (Feature::HoledRow, -80),
    (Feature::Cover, -20),
    (Feature::RowChange, -15),
    (Feature::Bump, -14),
    (Feature::BumpSquared, -2),
    (Feature::WellDepth, 30),
    (Feature::WellAtWall, 60),
    (Feature::Single, -70),
    (Feature::Double, -130),
    (Feature::Triple, -170),
    (Feature::Quad, 700),
]);
const FOR_LINES: Weights = weights(&[
    (Feature::Height, -10),
    (Feature::HighRows, -15),
    (Feature::DeadlyRows, -200),
    (Feature::Hole, -120),
    (Feature::OpenHole, 30),
    (Feature::HoledRow, -60),
    (Feature::Cover, -15),
    (Feature::RowChange, -15),
    (Feature::Bump, -14),
    (Feature::BumpSquared, -1),
]);
const FOR_DIGGING: Weights = weights(&[
    (Feature::Height, -10),
    (Feature::HighRows, -15),
    (Feature::DeadlyRows, -200),
    (Feature::Hole, -80),
    (Feature::OpenHole, 20),
    (Feature::HoledRow, -80),
    (Feature::Cover, -15),
    (Feature::RowChange, -12),
    (Feature::Bump, -8),
    (Feature::BumpSquared, -1),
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
        Goal::Sprint => game.terms().sprint_lines().saturating_sub(lines),
        Goal::Dig => game.rows_to_dig(),
        Goal::Ultra => ULTRA_TICKS.saturating_sub(game.ticks()).div_ceil(TICKS_PER_SECOND),
        _ => FULL_STAKE,
    };
    left.min(FULL_STAKE)
}
