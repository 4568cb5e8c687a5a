//! The handling settings, and the options chosen before a game.

use crate::{
    games::{Mode, Role, SettingsPage, strength_name},
    rules::{
        Strength, TICKS_PER_SECOND,
        blocks::{
            Goal, classic,
            rival::FASTEST_PACE,
            terms::{HIGHEST_START, MOST_ROUNDS_TO_WIN, STRENGTHS, USUAL_ROUNDS_TO_WIN},
        },
    },
    settings::{Choice, Kind, Setting, Settings, decimal},
    text::{Message, blocks as text, console},
};

pub const REPEAT_DELAY: Setting = Setting {
    id: "blocks.repeat_delay",
    label: text::SETTING_REPEAT_DELAY,
    help: text::SETTING_REPEAT_DELAY_HELP,
    kind: Kind::Tenths { min: 10, max: 300, show: show_ticks },
    default: 100,
};
pub const REPEAT_RATE: Setting = Setting {
    id: "blocks.repeat_rate",
    label: text::SETTING_REPEAT_RATE,
    help: text::SETTING_REPEAT_RATE_HELP,
    kind: Kind::Tenths { min: 0, max: 100, show: show_ticks },
    default: 20,
};
pub const REPEAT_CUT: Setting = Setting {
    id: "blocks.repeat_cut",
    label: text::SETTING_REPEAT_CUT,
    help: text::SETTING_REPEAT_CUT_HELP,
    kind: Kind::Tenths {
        min: 0,
        max: 200,
        show: |tenths| if tenths == 0 { console::OFF.into() } else { show_ticks(tenths) },
    },
    default: 0,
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
pub const CARRY_SOFT_DROP: Setting = Setting::on(
    "blocks.carry_soft_drop",
    text::SETTING_CARRY_SOFT_DROP,
    text::SETTING_CARRY_SOFT_DROP_HELP,
    text::SETTING_CARRY_SOFT_DROP_OFF,
);
pub const GUARD_BOUNCE: Setting = Setting::on(
    "blocks.guard_bounce",
    text::SETTING_GUARD_BOUNCE,
    text::SETTING_GUARD_BOUNCE_HELP,
    text::SETTING_GUARD_BOUNCE_OFF,
);
pub const GUARD_LATE: Setting = Setting::on(
    "blocks.guard_late",
    text::SETTING_GUARD_LATE,
    text::SETTING_GUARD_LATE_HELP,
    text::SETTING_GUARD_LATE_OFF,
);
pub const GUARD_DIAGONAL: Setting = Setting::on(
    "blocks.guard_diagonal",
    text::SETTING_GUARD_DIAGONAL,
    text::SETTING_GUARD_DIAGONAL_HELP,
    text::SETTING_GUARD_DIAGONAL_OFF,
);
pub const CHORD: Setting = Setting {
    id: "blocks.chord",
    label: text::SETTING_CHORD,
    help: text::SETTING_CHORD_HELP,
    kind: Kind::Choice(&[
        Choice::new("auto", text::CHORD_AUTO).with_help(text::CHORD_AUTO_HELP),
        Choice::new("always", text::CHORD_ALWAYS).with_help(text::CHORD_ALWAYS_HELP),
        Choice::new("never", text::CHORD_NEVER).with_help(text::CHORD_NEVER_HELP),
    ]),
    default: 0,
};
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

pub const ALL: &[Setting] = &[
    REPEAT_DELAY,
    REPEAT_RATE,
    SOFT_DROP_SPEED,
    REPEAT_CUT,
    BUFFER,
    CARRY,
    CARRY_SOFT_DROP,
    RECHARGE,
    GUARD_BOUNCE,
    GUARD_LATE,
    GUARD_DIAGONAL,
    CHORD,
    HALF_TURN,
    GHOST,
    READOUTS,
];
pub const FINE: SettingsPage = SettingsPage {
    title: text::FINE_HANDLING,
    help: text::FINE_HANDLING_HELP,
    settings: &[REPEAT_CUT, BUFFER, CARRY, CARRY_SOFT_DROP, RECHARGE, GUARD_BOUNCE, GUARD_LATE, GUARD_DIAGONAL, CHORD],
};

pub const LEVEL: Setting = Setting {
    id: "blocks.level",
    label: text::SETTING_LEVEL,
    help: text::SETTING_LEVEL_HELP,
    kind: Kind::range(1, HIGHEST_START as i32),
    default: 1,
};
pub const CLASSIC_LEVEL: Setting =
    Setting { id: "blocks.classic_level", kind: Kind::range(0, classic::HIGHEST_START as i32), default: 0, ..LEVEL };
pub const SPRINT_LENGTH: Setting = Setting {
    id: "blocks.sprint_length",
    label: text::SETTING_LENGTH,
    help: text::SETTING_RACE_LENGTH_HELP,
    kind: Kind::Choice(&[
        Choice::new("short", text::SPRINT_SHORT),
        Choice::new("usual", text::SPRINT_USUAL),
        Choice::new("long", text::SPRINT_LONG),
    ]),
    default: 1,
};
pub const DIG_LENGTH: Setting = Setting {
    id: "blocks.dig_length",
    kind: Kind::Choice(&[
        Choice::new("short", text::DIG_SHORT),
        Choice::new("usual", text::DIG_USUAL),
        Choice::new("long", text::DIG_LONG),
    ]),
    ..SPRINT_LENGTH
};
pub const GHOST_RACE: Setting = Setting::on(
    "blocks.ghost_race",
    text::SETTING_GHOST_RACE,
    text::SETTING_GHOST_RACE_HELP,
    text::SETTING_GHOST_RACE_OFF,
);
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
/// Pieces a second, or 0 for the player's own pace.
pub const PACE: Setting = Setting {
    id: "blocks.bot_pace",
    label: text::SETTING_PACE,
    help: text::SETTING_PACE_HELP,
    kind: Kind::Tenths { min: 0, max: FASTEST_PACE as i32, show: show_pace },
    default: 0,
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

fn show_ticks(tenths: i32) -> String {
    let milliseconds = (f64::from(tenths) * 100.0 / f64::from(TICKS_PER_SECOND)).round() as i32;
    if tenths == 0 {
        text::VALUE_INSTANT.into()
    } else {
        text::ValueTicks { ticks: decimal(tenths), milliseconds }.text()
    }
}

fn show_pace(tenths: i32) -> String {
    if tenths == 0 { text::VALUE_MATCHING.into() } else { text::ValuePace { pieces: decimal(tenths) }.text() }
}

fn show_multiple(times: i32) -> String {
    if times == 0 { text::VALUE_INSTANT.into() } else { format!("{times}×") }
}
