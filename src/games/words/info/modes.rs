//! The ways to play.

use super::settings::{DAILY_RULES, DUEL_LENGTH, LENGTH};
use crate::{
    games::{Mode, Pace, Ranking, Role, Seating},
    text::{words as text, words_duel, words_play},
};

pub const CLASSIC: Mode = Mode {
    is_won_or_lost: true,
    options: &[LENGTH],
    ..Mode::new("classic", text::MODE_CLASSIC, text::MODE_CLASSIC_BLURB)
};
pub const HARD: Mode =
    Mode { is_won_or_lost: true, options: &[LENGTH], ..Mode::new("hard", text::MODE_HARD, text::MODE_HARD_BLURB) };
pub const QUAD: Mode = Mode {
    is_won_or_lost: true,
    help_page: Some(words_play::HELP_QUAD_TITLE),
    ..Mode::new("quad", words_play::QUAD, words_play::QUAD_BLURB)
};
pub const EVASIVE: Mode = Mode {
    ranking: Ranking::Fewest,
    is_won_or_lost: true,
    help_page: Some(words_play::HELP_EVASIVE_TITLE),
    ..Mode::new("evasive", words_play::EVASIVE, words_play::EVASIVE_BLURB)
};
pub const DAILY: Mode = Mode {
    role: Role::Daily,
    is_won_or_lost: true,
    options: &[DAILY_RULES],
    ..Mode::new("daily", text::MODE_DAILY, text::MODE_DAILY_BLURB)
};

pub const DUEL: Mode = Mode {
    players: 2,
    seating: Seating {
        has_bots: true,
        handicaps: Some([words_duel::HANDICAP_1, words_duel::HANDICAP_2, words_duel::HANDICAP_3]),
        ..Seating::TWO_PEOPLE
    },
    pace: Some(Pace::RealTime),
    ranking: Ranking::Unranked,
    options: &[DUEL_LENGTH],
    help_page: Some(words_duel::HELP_TITLE),
    ..Mode::new("duel", words_duel::TITLE, words_duel::BLURB)
};
