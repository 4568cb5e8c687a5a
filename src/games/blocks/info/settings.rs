//! The handling settings, and the options chosen before a game.

use crate::{
    games::{Mode, Role, strength_name},
    rules::{
        Strength,
        blocks::{
            Goal,
            terms::{HIGHEST_START, MOST_ROUNDS_TO_WIN, STRENGTHS, USUAL_ROUNDS_TO_WIN},
        },
    },
    settings::{Choice, Kind, Setting, Settings},
    text::{Message, blocks as text},
};

pub const REPEAT_DELAY: Setting = Setting {
    id: "blocks.repeat_delay",
    label: text::SETTING_REPEAT_DELAY,
    help: text::SETTING_REPEAT_DELAY_HELP,
    kind: Kind::Number { min: 1, max: 30, step: 1, show: show_ticks },
    default: 10,
};
pub const REPEAT_RATE: Setting = Setting {
    id: "blocks.repeat_rate",
    label: text::SETTING_REPEAT_RATE,
    help: text::SETTING_REPEAT_RATE_HELP,
    kind: Kind::Number { min: 0, max: 10, step: 1, show: show_ticks },
    default: 2,
};
pub const SOFT_DROP_SPEED: Setting = Setting {
    id: "blocks.soft_drop_speed",
    label: text::SETTING_SOFT_DROP_SPEED,
    help: text::SETTING_SOFT_DROP_SPEED_HELP,
    kind: Kind::Number { min: 0, max: 60, step: 5, show: show_multiple },
    default: 20,
};
pub const BUFFER: Setting =
    Setting::on("blocks.buffer", text::SETTING_BUFFER, text::SETTING_BUFFER_HELP, text::SETTING_BUFFER_OFF);
pub const CARRY: Setting =
    Setting::on("blocks.carry", text::SETTING_CARRY, text::SETTING_CARRY_HELP, text::SETTING_CARRY_OFF);
pub const RECHARGE: Setting =
    Setting::on("blocks.recharge", text::SETTING_RECHARGE, text::SETTING_RECHARGE_HELP, text::SETTING_RECHARGE_OFF);
pub const HALF_TURN: Setting =
    Setting::on("blocks.half_turn", text::SETTING_HALF_TURN, text::SETTING_HALF_TURN_HELP, text::SETTING_HALF_TURN_OFF);
pub const GHOST: Setting =
    Setting::on("blocks.ghost", text::SETTING_GHOST, text::SETTING_GHOST_HELP, text::SETTING_GHOST_OFF);
pub const READOUTS: Setting = Setting {
    id: "blocks.readouts",
    label: text::SETTING_READOUTS,
    help: text::SETTING_READOUTS_HELP,
    kind: Kind::Choice(&[
        Choice::new("races", text::READOUTS_RACES).with_help(text::READOUTS_RACES_HELP),
        Choice::new("always", text::READOUTS_ALWAYS).with_help(text::READOUTS_ALWAYS_HELP),
        Choice::new("never", text::READOUTS_NEVER).with_help(text::READOUTS_NEVER_HELP),
    ]),
    default: 0,
};

pub const ALL: &[Setting] =
    &[REPEAT_DELAY, REPEAT_RATE, SOFT_DROP_SPEED, BUFFER, CARRY, RECHARGE, HALF_TURN, GHOST, READOUTS];

pub const LEVEL: Setting = Setting {
    id: "blocks.level",
    label: text::SETTING_LEVEL,
    help: text::SETTING_LEVEL_HELP,
    kind: Kind::range(1, HIGHEST_START as i32),
    default: 1,
};
pub const STRENGTH: Setting = Setting {
    id: "blocks.strength",
    label: text::SETTING_STRENGTH,
    help: text::SETTING_STRENGTH_HELP,
    kind: Kind::Choice(&OPPONENTS),
    default: 0,
};
pub const LENGTH: Setting = Setting {
    id: "blocks.match_length",
    label: text::SETTING_LENGTH,
    help: text::SETTING_LENGTH_HELP,
    kind: Kind::Number { min: 1, max: MOST_ROUNDS_TO_WIN as i32, step: 1, show: show_length },
    default: USUAL_ROUNDS_TO_WIN as i32,
};
/// The player's level against the bot. Between people, each seat's is chosen on the join screen.
pub const HANDICAP: Setting = Setting {
    id: "blocks.handicap",
    label: text::SETTING_HANDICAP,
    help: text::SETTING_HANDICAP_HELP,
    kind: Kind::Choice(&[
        Choice::new("none", text::HANDICAP_NONE),
        Choice::new("quarter", text::HANDICAP_QUARTER),
        Choice::new("half", text::HANDICAP_HALF),
        Choice::new("most", text::HANDICAP_THREE_QUARTERS),
    ]),
    default: 0,
};
pub const SHIELDS: [Message; 3] = [text::SHIELD_QUARTER, text::SHIELD_HALF, text::SHIELD_THREE_QUARTERS];

/// The bot's strengths, from the weakest up.
pub const OPPONENTS: [Choice; STRENGTHS as usize] = [
    opponent(Strength::Rookie, text::NAME_ROOKIE_HELP),
    opponent(Strength::Casual, text::NAME_CASUAL_HELP),
    opponent(Strength::Skilled, text::NAME_SKILLED_HELP),
    opponent(Strength::Expert, text::NAME_EXPERT_HELP),
    opponent(Strength::Master, text::NAME_MASTER_HELP),
];

const fn opponent(strength: Strength, help: Message) -> Choice {
    Choice::new(strength.id(), strength_name(strength)).with_help(help)
}

/// Whether [`READOUTS`] shows the expert's figures in this game. The daily is no race, though it has a clock.
pub fn shows_readouts(goal: Goal, mode: &Mode, settings: &Settings) -> bool {
    let is_race = matches!(goal, Goal::Sprint | Goal::Ultra | Goal::Dig) && mode.role != Role::Daily;
    let by_choice = [is_race || goal.is_match(), true, false];
    by_choice[settings.get(&READOUTS) as usize]
}

fn show_length(rounds: i32) -> String {
    text::ValueFirstTo { rounds }.text()
}

fn show_ticks(ticks: i32) -> String {
    if ticks == 0 { text::VALUE_INSTANT.into() } else { text::ValueTicks { ticks }.text() }
}

fn show_multiple(times: i32) -> String {
    if times == 0 { text::VALUE_INSTANT.into() } else { format!("{times}×") }
}
