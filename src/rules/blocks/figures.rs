//! Counts of how someone plays, which no rule depends on.

use serde::{Deserialize, Serialize};

use super::{Clear, Spin, faults::Faults};
use crate::rules::{Invalid, TICKS_PER_SECOND};

const FIRST_INTERVAL: u32 = 2 * TICKS_PER_SECOND;
const MOST_SAMPLES: usize = 40;

/// These run on through every round of a match. An undo takes back all but the pace and the fumbles.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Figures {
    pub pieces: u32,
    pub keys: u32,
    /// Rows of garbage earned, before cancelling.
    pub attack: u32,
    /// Pieces that took more shifts and turns than they needed.
    pub faults: u32,
    /// Where the faults were, tucks and spins aside, for the finesse drill.
    #[serde(default, skip_serializing_if = "Faults::is_empty")]
    pub fumbles: Faults,
    pub quads: u32,
    pub spins: u32,
    pub best_combo: u8,
    /// The clears of the present chain that were back to back.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub back_to_back: u32,
    /// The count of pieces at the end of each [`interval`].
    pace: Vec<u32>,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

/// The ticks between samples, when the clock shows `ticks`. It doubles whenever there would be too many.
fn interval(ticks: u32) -> u32 {
    FIRST_INTERVAL * (ticks / (FIRST_INTERVAL * MOST_SAMPLES as u32) + 1).next_power_of_two()
}

pub(super) fn count(counter: &mut u32, more: impl Into<u32>) {
    *counter = counter.saturating_add(more.into());
}

impl Figures {
    pub(super) fn note_piece(&mut self, clear: Clear, is_fault: bool) {
        count(&mut self.pieces, true);
        count(&mut self.attack, clear.attack());
        count(&mut self.faults, is_fault);
        count(&mut self.quads, clear.lines == 4);
        count(&mut self.spins, clear.spin != Spin::None && clear.lines > 0);
        self.best_combo = self.best_combo.max(clear.combo);
        if clear.lines > 0 {
            self.back_to_back = if clear.back_to_back { self.back_to_back.saturating_add(1) } else { 0 };
        }
    }

    /// What an undo will go back to.
    pub(super) fn counts(&self) -> Self {
        Self { pace: Vec::new(), fumbles: Faults::default(), ..*self }
    }

    pub(super) fn go_back_to(&mut self, counts: &Self) {
        let pace = self.pace.iter().map(|&pieces| pieces.min(counts.pieces)).collect();
        *self = Self { pace, fumbles: std::mem::take(&mut self.fumbles), ..*counts };
    }

    pub(super) fn note_time(&mut self, ticks: u32) {
        if ticks.is_multiple_of(interval(ticks.saturating_sub(1))) {
            self.pace.push(self.pieces);
            if self.pace.len() == MOST_SAMPLES {
                self.pace = self.pace.iter().copied().skip(1).step_by(2).collect();
            }
        }
    }

    /// Hundredths of a piece a second, through a game whose clock shows `ticks`. Each value is the mean of three
    /// stretches, because one holds so few pieces that its count jumps about.
    pub fn pace(&self, ticks: u32) -> Vec<u64> {
        let pieces_after = |stretches: usize| stretches.checked_sub(1).map_or(0, |last| self.pace[last]);
        let mean = |index: usize| {
            let (from, to) = (index.saturating_sub(1), self.pace.len().min(index + 2));
            let pieces = u64::from(pieces_after(to).saturating_sub(pieces_after(from)));
            pieces * 100 * u64::from(TICKS_PER_SECOND) / (u64::from(interval(ticks)) * (to - from) as u64)
        };
        (0..self.pace.len()).map(mean).collect()
    }

    pub(super) fn validate(&self) -> Result<(), Invalid> {
        self.fumbles.validate()?;
        Invalid::unless(self.pace.len() < MOST_SAMPLES, "the pace chart has too many samples")
    }
}
