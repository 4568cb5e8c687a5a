//! Switching the quick keys on and off with only a stick and two buttons: by holding Erase when there is nothing to erase.

use crate::{
    games::words::info::commands::ERASE,
    input::{Device, Input, Signal},
};

/// Long enough that a tap too many never switches.
const HOLD_TICKS: u32 = 36;

#[derive(Default)]
pub struct Switch {
    held_for: Option<u32>,
}

impl Switch {
    /// Says whether to switch now. `is_idle` is whether Erase had nothing to do before this input,
    /// so a hold that began by emptying the row does not count.
    pub fn tick(&mut self, input: &Input, is_idle: bool) -> bool {
        let begins = input.signals.iter().any(|signal| {
            signal.pressed() == Some(ERASE)
                && matches!(signal, Signal::Command { device: Device::Pad | Device::Panel, .. })
        });
        let held_for = if begins { Some(0) } else { self.held_for.map(|ticks| ticks.saturating_add(1)) };
        self.held_for = held_for.filter(|_| is_idle && input.is_held(ERASE));
        self.held_for == Some(HOLD_TICKS)
    }

    pub fn is_held(&self) -> bool {
        self.held_for.is_some()
    }

    /// From 0 to 1, until it has switched.
    pub fn progress(&self) -> Option<f32> {
        self.held_for.filter(|&ticks| ticks <= HOLD_TICKS).map(|ticks| ticks as f32 / HOLD_TICKS as f32)
    }
}
