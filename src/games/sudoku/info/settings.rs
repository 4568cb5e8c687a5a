//! What a player can set.

use crate::{
    settings::{Choice, Kind, Setting},
    text::{sudoku as text, sudoku_duel},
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
