//! What a locked piece is worth, in points and in garbage.

use serde::{Deserialize, Serialize};

use super::Spin;

// Each is indexed by the lines cleared. A T fills three rows at most, and a mini two.
const PLAIN_POINTS: [u64; 5] = [0, 100, 300, 500, 800];
const MINI_POINTS: [u64; 3] = [100, 200, 400];
const SPIN_POINTS: [u64; 4] = [400, 800, 1200, 1600];
const PERFECT_POINTS: [u64; 5] = [0, 800, 1200, 1800, 2000];
const PLAIN_ATTACK: [u32; 5] = [0, 0, 1, 2, 4];
const MINI_ATTACK: [u32; 3] = [0, 0, 1];
const SPIN_ATTACK: [u32; 4] = [0, 2, 4, 6];

const BACK_TO_BACK_PERFECT_POINTS: u64 = 3200;
const COMBO_POINTS: u64 = 50;
const COMBO_ATTACK: [u32; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const PERFECT_ATTACK: u32 = 10;
pub(super) const SOFT_DROP_POINTS: u64 = 1;
pub(super) const HARD_DROP_POINTS: u64 = 2;

/// What one clear passes on to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Chain {
    /// How many pieces in a row have cleared lines.
    pub clears: u8,
    /// The last clear was four lines or a T-spin.
    pub back_to_back: bool,
}

impl Chain {
    /// Adds a locked piece.
    #[inline]
    pub fn extend(&mut self, lines: u8, spin: Spin, leaves_nothing: bool) -> Clear {
        if lines == 0 {
            self.clears = 0;
            return Clear { lines, spin, combo: 0, back_to_back: false, perfect: false };
        }
        let is_difficult = lines == 4 || spin != Spin::None;
        let back_to_back = is_difficult && self.back_to_back;
        let clear = Clear { lines, spin, combo: self.clears, back_to_back, perfect: leaves_nothing };
        *self = Self { clears: self.clears.saturating_add(1), back_to_back: is_difficult };
        clear
    }
}

/// What a locked piece achieved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clear {
    /// From 0 to 4.
    pub lines: u8,
    /// Whether it was a T-spin.
    pub spin: Spin,
    /// How many pieces just before it also cleared lines.
    pub combo: u8,
    /// Both it and the last clear were four lines or a T-spin.
    pub back_to_back: bool,
    /// It left the field empty.
    pub perfect: bool,
}

impl Clear {
    /// Its points on level 1. Other levels multiply them.
    pub fn points(self) -> u64 {
        let base = match self.spin {
            Spin::None => look_up(&PLAIN_POINTS, self.lines),
            Spin::Mini => look_up(&MINI_POINTS, self.lines),
            Spin::Full => look_up(&SPIN_POINTS, self.lines),
        };
        let perfect = match self.perfect {
            true if self.back_to_back && self.lines == 4 => BACK_TO_BACK_PERFECT_POINTS,
            true => look_up(&PERFECT_POINTS, self.lines),
            false => 0,
        };
        (if self.back_to_back { base * 3 / 2 } else { base }) + COMBO_POINTS * u64::from(self.combo) + perfect
    }

    /// The rows of garbage that it sends.
    #[inline]
    pub fn attack(self) -> u32 {
        let base = match self.spin {
            Spin::None => look_up(&PLAIN_ATTACK, self.lines),
            Spin::Mini => look_up(&MINI_ATTACK, self.lines),
            Spin::Full => look_up(&SPIN_ATTACK, self.lines),
        };
        let perfect = if self.perfect { PERFECT_ATTACK } else { 0 };
        base + u32::from(self.back_to_back) + look_up(&COMBO_ATTACK, self.combo) + perfect
    }
}

/// A table's last entry repeats.
#[inline]
fn look_up<T: Copy>(table: &[T], index: u8) -> T {
    table[usize::from(index).min(table.len() - 1)]
}
