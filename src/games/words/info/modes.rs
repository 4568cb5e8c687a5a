//! The ways to play.

use super::settings::LENGTH;
use crate::{
    games::{Mode, Role},
    text::words as text,
};

pub const CLASSIC: Mode =
    Mode { options: &[LENGTH], ..Mode::new("classic", text::MODE_CLASSIC, text::MODE_CLASSIC_BLURB) };
pub const HARD: Mode = Mode { options: &[LENGTH], ..Mode::new("hard", text::MODE_HARD, text::MODE_HARD_BLURB) };
pub const DAILY: Mode = Mode { role: Role::Daily, ..Mode::new("daily", text::MODE_DAILY, text::MODE_DAILY_BLURB) };
