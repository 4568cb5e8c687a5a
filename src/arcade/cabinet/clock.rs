//! The time that a credit has left, which good play extends.

use crate::rules::TICKS_PER_SECOND;

/// The percentage of a credit's opening time, and of all that it earns, at each of the operator's difficulties.
const GENEROSITY: [u32; 5] = [140, 120, 100, 85, 70];
/// What play earns dwindles to nothing over this long, so that not even perfect play lasts for ever.
const FADE: u32 = 10 * 60 * TICKS_PER_SECOND;
/// The clock holds at most this much more than it opened with.
const HEADROOM: u32 = 45 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    left: u32,
    opening: u32,
    /// The percentage of earnings that it pays, if that dwindles. Otherwise it pays them all.
    generosity: Option<u32>,
    /// The ticks that it has run since it was last paid for.
    age: u32,
}

impl Clock {
    /// For play that could go on without end. `difficulty` is from 1 to 5.
    pub fn dwindling(seconds: u32, difficulty: i32) -> Self {
        let generosity = GENEROSITY[(difficulty - 1).clamp(0, GENEROSITY.len() as i32 - 1) as usize];
        Self { generosity: Some(generosity), ..Self::steady(seconds * generosity / 100) }
    }

    /// For a contest that has an end of its own.
    pub fn steady(seconds: u32) -> Self {
        let opening = seconds * TICKS_PER_SECOND;
        Self { left: opening, opening, generosity: None, age: 0 }
    }

    pub fn left(self) -> u32 {
        self.left
    }

    pub fn fullness(self) -> f32 {
        self.left as f32 / (self.opening + HEADROOM) as f32
    }

    pub fn tick(&mut self) {
        (self.left, self.age) = (self.left.saturating_sub(1), self.age.saturating_add(1));
    }

    /// Adds what so many `ticks` of earnings are worth now, and gives that.
    pub fn extend(&mut self, ticks: u32) -> u32 {
        let worth = self.generosity.map_or(u64::from(ticks), |percent| {
            u64::from(ticks) * u64::from(percent) * u64::from(FADE.saturating_sub(self.age)) / u64::from(100 * FADE)
        });
        let added = worth.min((self.opening + HEADROOM - self.left).into()) as u32;
        self.left += added;
        added
    }

    /// As it was when it was paid for.
    pub fn rewind(&mut self) {
        (self.left, self.age) = (self.opening, 0);
    }
}
