//! What a player has to show for their games: the paintings restored, and the readings of their eye.

use serde::{Deserialize, Serialize};

use super::paintings::{MASTERPIECE, Work};
use crate::{
    games::Memory,
    rules::shades::{STAGES, Shade, Shades, Variant, eye::Reading},
};

/// As many as a page of the history shows.
pub const READINGS_KEPT: usize = 12;
/// More than a player has saves to go back to.
const ROUNDS_KEPT: usize = 16;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Collection {
    /// Cleared in all games together.
    stages: u32,
    has_masterpiece: bool,
    /// The latest last. A round is noted at each of its stages, and this keeps any from counting twice.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    counted: Vec<(RoundMark, u32)>,
    /// The latest last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    readings: Vec<Reading>,
}

/// What tells one deal from another: its variant, and the colours of its first and last stages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct RoundMark(Variant, Shade, Shade);

impl RoundMark {
    fn of(rules: &Shades) -> Self {
        Self(rules.variant(), rules.stages()[0].base, rules.stages()[STAGES - 1].base)
    }
}

impl Memory for Collection {}

impl Collection {
    /// Adds the stages that `rules` has cleared since it was last noted.
    pub fn note_stages(&mut self, rules: &Shades) {
        let (mark, cleared) = (RoundMark::of(rules), rules.stages_cleared() as u32);
        self.stages = self.stages.saturating_add(cleared.saturating_sub(self.counted_of(rules)));
        self.has_masterpiece |= rules.stages_cleared() == STAGES;
        self.counted.retain(|&(other, _)| other != mark);
        self.counted.extend((cleared > 0).then_some((mark, cleared)));
        keep_latest(&mut self.counted, ROUNDS_KEPT);
    }

    pub fn note_reading(&mut self, reading: Reading) {
        self.readings.push(reading);
        keep_latest(&mut self.readings, READINGS_KEPT);
    }

    pub fn stages(&self) -> u32 {
        self.stages
    }

    /// How many stages of this deal are among the [`stages`](Self::stages).
    pub fn counted_of(&self, rules: &Shades) -> u32 {
        let mark = RoundMark::of(rules);
        self.counted.iter().find(|&&(other, _)| other == mark).map_or(0, |&(_, stages)| stages)
    }

    /// Every painting as it stands.
    pub fn works(&self) -> Vec<Work> {
        let done = if self.has_masterpiece { STAGES as u32 } else { 0 };
        Work::series(self.stages).chain([Work { index: MASTERPIECE, done }]).collect()
    }

    pub fn readings(&self) -> &[Reading] {
        &self.readings[self.readings.len().saturating_sub(READINGS_KEPT)..]
    }
}

fn keep_latest<T>(items: &mut Vec<T>, count: usize) {
    items.drain(..items.len().saturating_sub(count));
}
