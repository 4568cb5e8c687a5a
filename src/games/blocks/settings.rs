//! The handling settings, and the options chosen before a game.

use crate::{
    rules::blocks::terms::HIGHEST_START,
    ui::{Kind, Setting},
};

const fn toggle(id: &'static str, label: &'static str, help: &'static str) -> Setting {
    Setting { id, label, help, kind: Kind::Toggle, default: 1 }
}

pub const REPEAT_DELAY: Setting = Setting {
    id: "blocks.repeat_delay",
    label: "Repeat delay",
    help: "How long a direction is held before it repeats, in sixtieths of a second.",
    kind: Kind::Number { min: 1, max: 30, step: 1, unit: " ticks", zero: None },
    default: 10,
};
pub const REPEAT_RATE: Setting = Setting {
    id: "blocks.repeat_rate",
    label: "Repeat rate",
    help: "The time between repeats. 0 slides to the wall at once.",
    kind: Kind::Number { min: 0, max: 10, step: 1, unit: " ticks", zero: Some("Instant") },
    default: 2,
};
pub const SOFT_DROP_SPEED: Setting = Setting {
    id: "blocks.soft_drop_speed",
    label: "Soft drop",
    help: "How many times faster than gravity. 0 lands at once.",
    kind: Kind::Number { min: 0, max: 60, step: 5, unit: "×", zero: Some("Instant") },
    default: 20,
};
pub const BUFFER: Setting =
    toggle("blocks.buffer", "Early presses", "A turn, hold or tap before a piece appears is kept for it.");
pub const CARRY: Setting =
    toggle("blocks.carry", "Carry a slide", "A held direction slides the next piece with no new delay.");
pub const RECHARGE: Setting =
    toggle("blocks.recharge", "Delay on reverse", "Changing direction starts the repeat delay again.");
pub const HALF_TURN: Setting =
    toggle("blocks.half_turn", "Half turn", "Allows it, and counts it for finesse, from the next game.");
pub const GHOST: Setting = toggle("blocks.ghost", "Ghost", "Shows where the piece will land.");

pub const ALL: &[Setting] = &[REPEAT_DELAY, REPEAT_RATE, SOFT_DROP_SPEED, BUFFER, CARRY, RECHARGE, HALF_TURN, GHOST];

pub const LEVEL: Setting = Setting {
    id: "blocks.level",
    label: "Starting level",
    help: "Higher levels fall faster and score more.",
    kind: Kind::range(1, HIGHEST_START as i32),
    default: 1,
};
pub const STRENGTH: Setting = Setting {
    id: "blocks.strength",
    label: "Opponent",
    help: "From half a piece a second to more than three.",
    kind: Kind::Choice(&STRENGTH_NAMES),
    default: 0,
};
const STRENGTH_NAMES: [&str; 5] = ["Rookie", "Casual", "Skilled", "Expert", "Master"];

/// The name of a strength from 1 to 5.
pub fn strength_name(strength: u8) -> &'static str {
    STRENGTH_NAMES[usize::from(strength) - 1]
}
