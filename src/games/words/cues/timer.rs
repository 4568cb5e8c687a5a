//! The clock of one animation.

use crate::raster::ease;

/// The ticks since an animation began. By default it is not running.
#[derive(Clone, Copy, Default)]
pub struct Timer(Option<u32>);

impl Timer {
    pub const STARTED: Self = Self(Some(0));

    /// Moves on, stopping at `duration`, and says whether it was running.
    pub fn tick(&mut self, duration: u32) -> bool {
        let age = self.0.take();
        self.0 = age.map(|age| age + 1).filter(|&age| age < duration);
        age.is_some()
    }

    /// None unless it is running.
    pub fn age(self) -> Option<u32> {
        self.0
    }

    pub fn is_running(self) -> bool {
        self.0.is_some()
    }

    /// How far through a part that begins after `delay`: 1 if the timer is not running.
    pub fn progress(self, delay: u32, duration: u32) -> f32 {
        self.0.map_or(1.0, |age| ease::progress(age.saturating_sub(delay), duration))
    }
}
