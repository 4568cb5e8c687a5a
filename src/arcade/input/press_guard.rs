//! Keeps presses that were meant for a game from running through what follows it.

use crate::{
    input::{Pointer, Signal},
    rules::TICKS_PER_SECOND,
};

/// Presses closer together than this are one flurry.
const QUIET: u32 = 20;
/// Whoever goes on pressing for this long means it.
pub(super) const LONGEST: u32 = 3 * TICKS_PER_SECOND;

/// Stays up for a time, and then until the presses stop.
#[derive(Default)]
pub struct PressGuard {
    age: u32,
    until: u32,
}

impl PressGuard {
    pub fn lasting(ticks: u32) -> Self {
        Self { age: 0, until: ticks }
    }

    pub fn is_up(&self) -> bool {
        self.age < self.until
    }

    pub fn tick(&mut self) {
        self.age = self.age.saturating_add(1);
    }

    /// Whether `signal` must be dropped.
    pub fn stops(&mut self, signal: &Signal) -> bool {
        if self.is_up() && is_push(signal) {
            self.until = self.until.max(self.age + QUIET).min(LONGEST);
        }
        self.is_up()
    }
}

/// A press of a button, or a click.
pub fn is_push(signal: &Signal) -> bool {
    let is_button = signal.pressed().is_some_and(|command| command.direction().is_none());
    is_button || matches!(signal, Signal::Pointer(Pointer::Down(_)))
}
