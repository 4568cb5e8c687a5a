//! The modes on the menu.

use super::settings::{HANDICAP, LENGTH, LEVEL, PACE, SHIELDS, STRENGTH};
use crate::{
    games::{Mode, Ranking, Role, Seating},
    text::{blocks as text, blocks_drills},
};

pub const MARATHON: Mode =
    Mode { options: &[LEVEL], ..Mode::new("marathon", text::MODE_MARATHON, text::MODE_MARATHON_BLURB) };
const ENDLESS: Mode = Mode {
    role: Role::Unending,
    options: &[LEVEL],
    ..Mode::new("endless", text::MODE_ENDLESS, text::MODE_ENDLESS_BLURB)
};
const SPRINT: Mode = Mode { ranking: Ranking::Time, ..Mode::new("sprint", text::MODE_SPRINT, text::MODE_SPRINT_BLURB) };
const ULTRA: Mode = Mode::new("ultra", text::MODE_ULTRA, text::MODE_ULTRA_BLURB);
const DIG: Mode = Mode { ranking: Ranking::Time, ..Mode::new("dig", text::MODE_DIG, text::MODE_DIG_BLURB) };
const ZEN: Mode =
    Mode { role: Role::Unending, ranking: Ranking::Unranked, ..Mode::new("zen", text::MODE_ZEN, text::MODE_ZEN_BLURB) };
pub const DRILLS: Mode = Mode {
    role: Role::Unending,
    ranking: Ranking::Unranked,
    ..Mode::new("drills", blocks_drills::MODE, blocks_drills::MODE_BLURB)
};
const VERSUS: Mode = Mode {
    players: 2,
    seating: Seating { takes_pointer: false, starts_unasked: true, handicaps: Some(SHIELDS), ..Seating::TWO_PEOPLE },
    ranking: Ranking::Unranked,
    options: &[LENGTH],
    ..Mode::new("versus", text::MODE_VERSUS, text::MODE_VERSUS_BLURB)
};
pub const CPU: Mode = Mode {
    ranking: Ranking::Unranked,
    options: &[STRENGTH, LENGTH, HANDICAP],
    ..Mode::new("cpu", text::MODE_CPU, text::MODE_CPU_BLURB)
};
const SPARRING: Mode = Mode {
    ranking: Ranking::Unranked,
    options: &[STRENGTH, PACE, LENGTH],
    ..Mode::new("sparring", text::MODE_SPARRING, text::MODE_SPARRING_BLURB)
};
const DAILY: Mode = Mode { role: Role::Daily, ..Mode::new("daily", text::MODE_DAILY, text::MODE_DAILY_BLURB) };

pub const ALL: &[Mode] =
    &[MARATHON, ENDLESS, SPRINT, ULTRA, DIG, ZEN, VERSUS, CPU, SPARRING, DAILY, super::practice::PRACTICE, DRILLS];
