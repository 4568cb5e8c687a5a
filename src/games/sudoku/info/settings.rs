//! What a player can set.

use crate::{
    settings::{Choice, Kind, Setting},
    text::{sudoku as text, sudoku_duel, sudoku_tools as tools},
};

pub const RELAXED: Setting =
    Setting::off("sudoku.relaxed", text::SETTING_RELAXED, text::SETTING_RELAXED_HELP, text::SETTING_RELAXED_OFF);
pub const HIGHLIGHTS: Setting = Setting::on(
    "sudoku.highlights",
    text::SETTING_HIGHLIGHTS,
    text::SETTING_HIGHLIGHTS_HELP,
    text::SETTING_HIGHLIGHTS_OFF,
);
pub const TIMER: Setting =
    Setting::on("sudoku.timer", text::SETTING_TIMER, text::SETTING_TIMER_HELP, text::SETTING_TIMER_OFF);
pub const DARK: Setting =
    Setting::off("sudoku.dark", tools::SETTING_DARK, tools::SETTING_DARK_HELP, tools::SETTING_DARK_OFF);
pub const DIGIT_FIRST: Setting = Setting::off(
    "sudoku.digit_first",
    tools::SETTING_DIGIT_FIRST,
    tools::SETTING_DIGIT_FIRST_HELP,
    tools::SETTING_DIGIT_FIRST_OFF,
);
pub const FLICK: Setting =
    Setting::on("sudoku.flick", tools::SETTING_FLICK, tools::SETTING_FLICK_HELP, tools::SETTING_FLICK_OFF);

/// In the order of [`Checking::ALL`](crate::rules::sudoku::Checking::ALL).
pub const CHECKING: Setting = Setting {
    id: "sudoku.checking",
    label: tools::SETTING_CHECKING,
    help: tools::SETTING_CHECKING_HELP,
    kind: Kind::Choice(&[
        Choice::new("solution", tools::CHECKING_SOLUTION).with_help(tools::CHECKING_SOLUTION_HELP),
        Choice::new("clashes", tools::CHECKING_CLASHES).with_help(tools::CHECKING_CLASHES_HELP),
        Choice::new("when_full", tools::CHECKING_WHEN_FULL).with_help(tools::CHECKING_WHEN_FULL_HELP),
    ]),
    default: 0,
};

/// The grades that need no notes, in their own order.
pub const DUEL_GRID: Setting = Setting {
    id: "sudoku.duel_grid",
    label: sudoku_duel::SETTING_GRID,
    help: sudoku_duel::SETTING_GRID_HELP,
    kind: Kind::Choice(&[
        Choice::new("easy", text::MODE_EASY).with_help(sudoku_duel::GRID_EASY_HELP),
        Choice::new("medium", text::MODE_MEDIUM).with_help(sudoku_duel::GRID_MEDIUM_HELP),
    ]),
    default: 0,
};
