//! The settings that decide how presses feel.

use crate::{
    games::blocks::info::{
        commands::HARD_DROP,
        settings::{BUFFER, CARRY, RECHARGE, REPEAT_DELAY, REPEAT_RATE, SOFT_DROP_SPEED},
    },
    input::{Bindings, Button},
    settings::Settings,
};

/// Level 1's gravity times this is the most that the rules allow.
pub const INSTANT_SOFT_DROP: u16 = 1200;

pub struct Handling {
    /// Ticks before a held direction repeats.
    pub delay: u32,
    /// Ticks between repeats. 0 is instant.
    pub rate: u32,
    /// What a soft drop multiplies gravity by.
    pub soft_drop: u16,
    pub delays_on_reverse: bool,
    pub keeps_early_presses: bool,
    /// A held direction slides the next piece with no new delay.
    pub carries_slide: bool,
    /// Hard drop is a stick's up, which a thumb brushes on its way sideways.
    pub up_drops: bool,
}

impl Handling {
    pub fn new(settings: &Settings, bindings: &Bindings) -> Self {
        Self {
            delay: settings.get(&REPEAT_DELAY) as u32,
            rate: settings.get(&REPEAT_RATE) as u32,
            soft_drop: match settings.get(&SOFT_DROP_SPEED) {
                0 => INSTANT_SOFT_DROP,
                speed => speed as u16,
            },
            delays_on_reverse: settings.is_on(&RECHARGE),
            keeps_early_presses: settings.is_on(&BUFFER),
            carries_slide: settings.is_on(&CARRY),
            up_drops: bindings.buttons(HARD_DROP).contains(&Button::Up),
        }
    }
}
