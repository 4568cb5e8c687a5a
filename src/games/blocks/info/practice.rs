//! The practice room's mode, options and commands.

use super::commands::{
    EDITOR, HARD_DROP, HOLD, LEFT, REDO, RESTART, RIGHT, SOFT_DROP, SUGGEST, TURN_HALF, TURN_LEFT, TURN_RIGHT, UNDO,
};
use crate::{
    games::{Mode, Ranking, Role},
    input::{Button, Chord, Command, Key, menu},
    rules::blocks::practice::{FASTEST_GRAVITY, Feed},
    settings::{Choice, Kind, Setting},
    text::{blocks, blocks_practice as text},
};

pub const PRACTICE: Mode = Mode {
    role: Role::Unending,
    ranking: Ranking::Unranked,
    options: &[GRAVITY, FEED],
    help_page: Some(blocks::HELP_PRACTICE_TITLE),
    restarts_itself: true,
    ..Mode::new("practice", text::MODE, text::MODE_BLURB)
};

pub const GRAVITY: Setting = Setting {
    id: "blocks.practice_gravity",
    label: text::GRAVITY,
    help: text::GRAVITY_HELP,
    kind: Kind::Number { min: 0, max: FASTEST_GRAVITY as i32, step: 1, show: show_gravity },
    default: 0,
};
pub const FEED: Setting = Setting {
    id: "blocks.practice_garbage",
    label: text::FEED,
    help: text::FEED_HELP,
    kind: Kind::Choice(&FEEDS),
    default: 0,
};
/// By [`Feed`].
const FEEDS: [Choice; Feed::ALL.len()] = [
    Choice::new("off", text::FEED_OFF).with_help(text::FEED_OFF_HELP),
    Choice::new("light", text::FEED_LIGHT).with_help(text::FEED_LIGHT_HELP),
    Choice::new("steady", text::FEED_STEADY).with_help(text::FEED_STEADY_HELP),
    Choice::new("heavy", text::FEED_HEAVY).with_help(text::FEED_HEAVY_HELP),
    Choice::new("spikes", text::FEED_SPIKES).with_help(text::FEED_SPIKES_HELP),
    Choice::new("cheese", text::FEED_CHEESE).with_help(text::FEED_CHEESE_HELP),
];

// These are not rebound.
pub const ERASE: Command = Command::new("blocks.erase", text::BAR_ERASE, &[Key::Delete], &[Button::West]);
pub const PASTE: Command = Command::new("blocks.paste", text::PASTE, &[], &[]).with_chords(&[Chord::Ctrl('v')]);
pub const COPY: Command = Command::new("blocks.copy", text::COPY_BOARD, &[], &[]).with_chords(&[Chord::Ctrl('c')]);
pub const PREVIOUS_PAGE: Command = Command::new("blocks.previous_page", text::PAGE_TIP, &[Key::PageUp], &[]);
pub const NEXT_PAGE: Command = Command::new("blocks.next_page", text::PAGE_TIP, &[Key::PageDown], &[]);

/// A pad has too few buttons to go round, so undo and the hint come first and win. A player's own keys for the piece
/// win over the rest.
pub const IN_PRACTICE: &[Command] = &[
    UNDO,
    SUGGEST,
    LEFT,
    RIGHT,
    SOFT_DROP,
    HARD_DROP,
    TURN_RIGHT,
    TURN_LEFT,
    TURN_HALF,
    HOLD,
    RESTART,
    REDO,
    EDITOR,
    PASTE,
    COPY,
    PREVIOUS_PAGE,
    NEXT_PAGE,
];
pub const IN_EDITOR: &[Command] = &[
    menu::UP,
    menu::DOWN,
    menu::LEFT,
    menu::RIGHT,
    menu::CONFIRM,
    ERASE,
    UNDO,
    SUGGEST,
    RESTART,
    REDO,
    EDITOR,
    PASTE,
    COPY,
    PREVIOUS_PAGE,
    NEXT_PAGE,
];

fn show_gravity(level: i32) -> String {
    if level == 0 { text::GRAVITY_OFF.into() } else { text::GravityLevel { level }.text() }
}
