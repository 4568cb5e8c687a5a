//! What the console asks to hear.

use super::{intensity::Intensity, tune::Tune};

/// Some tunes, and how to play them.
#[derive(Clone, Copy)]
pub struct Performance {
    /// They take turns. There is at least one.
    pub tunes: &'static [Tune],
    /// Decides which tune is first, and every draw of a section or a player. A new one starts the music again.
    pub shuffle: u32,
    pub intensity: Intensity,
}

impl Performance {
    pub fn of(tune: &'static Tune) -> Self {
        Self { tunes: std::slice::from_ref(tune), shuffle: 0, intensity: Intensity::default() }
    }

    /// Whether the two differ in their intensity at most.
    pub(super) fn carries_on(&self, other: &Self) -> bool {
        std::ptr::eq(self.tunes, other.tunes) && self.shuffle == other.shuffle
    }
}

impl PartialEq for Performance {
    fn eq(&self, other: &Self) -> bool {
        self.carries_on(other) && self.intensity == other.intensity
    }
}
