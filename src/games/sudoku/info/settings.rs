//! What a player can set.

use crate::{settings::Setting, text::sudoku as text};

pub const RELAXED: Setting = Setting::off("sudoku.relaxed", text::SETTING_RELAXED, text::SETTING_RELAXED_HELP);
pub const HIGHLIGHTS: Setting =
    Setting::on("sudoku.highlights", text::SETTING_HIGHLIGHTS, text::SETTING_HIGHLIGHTS_HELP);
pub const TIMER: Setting = Setting::on("sudoku.timer", text::SETTING_TIMER, text::SETTING_TIMER_HELP);
