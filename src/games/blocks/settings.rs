//! The handling settings, and the options chosen before a game.

use crate::rules::blocks::terms::HIGHEST_START;
use crate::settings::Kind;
use crate::settings::Setting;

const fn toggle(id: &'static str, label: crate::text::Message, help: crate::text::Message) -> Setting {
    Setting { id, label, help, kind: Kind::Toggle, default: 1 }
}

pub const REPEAT_DELAY: Setting = Setting {
    id: "blocks.repeat_delay",
    label: crate::text::Message::todo("Repeat delay"),
    help: crate::text::Message::todo("How long a direction is held before it repeats, in sixtieths of a second."),
    kind: Kind::Number { min: 1, max: 30, step: 1, show: |value| crate::ui::format::count_todo(value as u64, "tick") },
    default: 10,
};
pub const REPEAT_RATE: Setting = Setting {
    id: "blocks.repeat_rate",
    label: crate::text::Message::todo("Repeat rate"),
    help: crate::text::Message::todo("The time between repeats. 0 slides to the wall at once."),
    kind: Kind::Number {
        min: 0,
        max: 10,
        step: 1,
        show: |value| if value == 0 { "Instant".into() } else { crate::ui::format::count_todo(value as u64, "tick") },
    },
    default: 2,
};
pub const SOFT_DROP_SPEED: Setting = Setting {
    id: "blocks.soft_drop_speed",
    label: crate::text::Message::todo("Soft drop"),
    help: crate::text::Message::todo("How many times faster than gravity. 0 lands at once."),
    kind: Kind::Number {
        min: 0,
        max: 60,
        step: 5,
        show: |value| if value == 0 { "Instant".into() } else { format!("{value}×") },
    },
    default: 20,
};
pub const BUFFER: Setting = toggle(
    "blocks.buffer",
    crate::text::Message::todo("Early presses"),
    crate::text::Message::todo("A turn, hold or tap before a piece appears is kept for it."),
);
pub const CARRY: Setting = toggle(
    "blocks.carry",
    crate::text::Message::todo("Carry a slide"),
    crate::text::Message::todo("A held direction slides the next piece with no new delay."),
);
pub const RECHARGE: Setting = toggle(
    "blocks.recharge",
    crate::text::Message::todo("Delay on reverse"),
    crate::text::Message::todo("Changing direction starts the repeat delay again."),
);
pub const HALF_TURN: Setting = toggle(
    "blocks.half_turn",
    crate::text::Message::todo("Half turn"),
    crate::text::Message::todo("Allows it, and counts it for finesse, from the next game."),
);
pub const GHOST: Setting = toggle(
    "blocks.ghost",
    crate::text::Message::todo("Ghost"),
    crate::text::Message::todo("Shows where the piece will land."),
);

pub const ALL: &[Setting] = &[REPEAT_DELAY, REPEAT_RATE, SOFT_DROP_SPEED, BUFFER, CARRY, RECHARGE, HALF_TURN, GHOST];

pub const LEVEL: Setting = Setting {
    id: "blocks.level",
    label: crate::text::Message::todo("Starting level"),
    help: crate::text::Message::todo("Higher levels fall faster and score more."),
    kind: Kind::range(1, HIGHEST_START as i32),
    default: 1,
};
pub const STRENGTH: Setting = Setting {
    id: "blocks.strength",
    label: crate::text::Message::todo("Opponent"),
    help: crate::text::Message::todo("From half a piece a second to more than three."),
    kind: Kind::Choice(&[
        crate::settings::Choice::new("rookie", crate::text::Message::todo("Rookie")),
        crate::settings::Choice::new("casual", crate::text::Message::todo("Casual")),
        crate::settings::Choice::new("skilled", crate::text::Message::todo("Skilled")),
        crate::settings::Choice::new("expert", crate::text::Message::todo("Expert")),
        crate::settings::Choice::new("master", crate::text::Message::todo("Master")),
    ]),
    default: 0,
};
const STRENGTH_NAMES: [&str; 5] = ["Rookie", "Casual", "Skilled", "Expert", "Master"];

/// The name of a strength from 1 to 5.
pub fn strength_name(strength: u8) -> &'static str {
    STRENGTH_NAMES[usize::from(strength) - 1]
}
