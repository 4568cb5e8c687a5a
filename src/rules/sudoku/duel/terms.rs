//! What things are worth in a duel, and what they cost.

use crate::rules::{Handicap, TICKS_PER_SECOND};

pub const SEATS: usize = 2;

/// For each box, row or column that a digit finishes. It is less than a cell's, so nobody gains by waiting
/// for the rival to fill a unit's last cell but one.
pub const UNIT_POINTS: u32 = 5;
/// By the level of the seat's handicap.
const CELL_POINTS: [u32; 4] = [10, 15, 25, 40];

/// In seconds, by the seat's earlier misses. They grow so that guessing does not pay.
const LOCKOUTS: [u32; 6] = [3, 5, 7, 9, 12, 15];
pub(super) const LONGEST_LOCKOUT: u32 = LOCKOUTS[LOCKOUTS.len() - 1] * TICKS_PER_SECOND;

pub fn cell_points(handicap: Handicap) -> u32 {
    CELL_POINTS[handicap.level()]
}

/// In ticks.
pub(super) fn lockout(earlier_misses: usize) -> u32 {
    LOCKOUTS.get(earlier_misses).map_or(LONGEST_LOCKOUT, |seconds| seconds * TICKS_PER_SECOND)
}
