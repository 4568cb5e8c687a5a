//! The modes on the menu.

use super::settings::{
    CLASSIC_LEVEL, DIG_LENGTH, GHOST_RACE, HANDICAP, LENGTH, LEVEL, PACE, SHIELDS, SPRINT_LENGTH, STRENGTH,
};
use crate::{
    games::{Mode, Ranking, Role, Seating},
    text::{Message, blocks as text, blocks_drills},
};

pub const MARATHON: Mode =
    Mode { options: &[LEVEL], ..Mode::new("marathon", text::MODE_MARATHON, text::MODE_MARATHON_BLURB) };
const ENDLESS: Mode = Mode {
    role: Role::Unending,
    options: &[LEVEL],
    ..Mode::new("endless", text::MODE_ENDLESS, text::MODE_ENDLESS_BLURB)
};
pub const MASTER: Mode = Mode {
    help_page: Some(text::HELP_MASTER_TITLE),
    ..Mode::new("master", text::MODE_MASTER, text::MODE_MASTER_BLURB)
};
pub const CLASSIC: Mode = Mode {
    options: &[CLASSIC_LEVEL],
    help_page: Some(text::HELP_CLASSIC_TITLE),
    ..Mode::new("classic", text::MODE_CLASSIC, text::MODE_CLASSIC_BLURB)
};
const SPRINT: Mode = Mode {
    options: &[SPRINT_LENGTH, GHOST_RACE],
    variants: &[SHORT_SPRINT.id, "sprint", LONG_SPRINT.id],
    ..race("sprint", text::MODE_SPRINT, text::MODE_SPRINT_BLURB)
};
const SHORT_SPRINT: Mode = race("sprint-20", text::MODE_SPRINT_SHORT, text::MODE_SPRINT_BLURB);
pub const LONG_SPRINT: Mode = race("sprint-100", text::MODE_SPRINT_LONG, text::MODE_SPRINT_BLURB);
const ULTRA: Mode = Mode::new("ultra", text::MODE_ULTRA, text::MODE_ULTRA_BLURB);
const DIG: Mode = Mode {
    options: &[DIG_LENGTH, GHOST_RACE],
    variants: &[SHORT_DIG.id, "dig", LONG_DIG.id],
    ..race("dig", text::MODE_DIG, text::MODE_DIG_BLURB)
};
const SHORT_DIG: Mode = race("dig-10", text::MODE_DIG_SHORT, text::MODE_DIG_BLURB);
pub const LONG_DIG: Mode = race("dig-100", text::MODE_DIG_LONG, text::MODE_DIG_BLURB);
const ZEN: Mode =
    Mode { role: Role::Unending, ranking: Ranking::Unranked, ..Mode::new("zen", text::MODE_ZEN, text::MODE_ZEN_BLURB) };
pub const DRILLS: Mode = Mode {
    role: Role::Unending,
    ranking: Ranking::Unranked,
    help_page: Some(text::HELP_REVIEW_TITLE),
    restarts_itself: true,
    ..Mode::new("drills", blocks_drills::MODE, blocks_drills::MODE_BLURB)
};
const VERSUS: Mode = Mode {
    players: 2,
    seating: Seating { takes_pointer: false, starts_unasked: true, handicaps: Some(SHIELDS), ..Seating::TWO_PEOPLE },
    ranking: Ranking::Unranked,
    options: &[LENGTH],
    ..Mode::new("versus", text::MODE_VERSUS, text::MODE_VERSUS_BLURB)
};
const AGAINST_A_BOT: Seating = Seating { takes_program: true, ..Seating::SOLO };
pub const CPU: Mode = Mode {
    ranking: Ranking::Unranked,
    seating: AGAINST_A_BOT,
    options: &[STRENGTH, LENGTH, HANDICAP],
    ..Mode::new("cpu", text::MODE_CPU, text::MODE_CPU_BLURB)
};
pub const SPARRING: Mode = Mode {
    ranking: Ranking::Unranked,
    seating: AGAINST_A_BOT,
    options: &[STRENGTH, PACE, LENGTH],
    ..Mode::new("sparring", text::MODE_SPARRING, text::MODE_SPARRING_BLURB)
};
const DAILY: Mode = Mode { role: Role::Daily, ..Mode::new("daily", text::MODE_DAILY, text::MODE_DAILY_BLURB) };

pub const ALL: &[Mode] = &[
    MARATHON,
    ENDLESS,
    MASTER,
    CLASSIC,
    SHORT_SPRINT,
    SPRINT,
    LONG_SPRINT,
    ULTRA,
    SHORT_DIG,
    DIG,
    LONG_DIG,
    ZEN,
    VERSUS,
    CPU,
    SPARRING,
    DAILY,
    super::practice::PRACTICE,
    DRILLS,
];

const fn race(id: &'static str, title: Message, blurb: Message) -> Mode {
    Mode { ranking: Ranking::Time, ..Mode::new(id, title, blurb) }
}
