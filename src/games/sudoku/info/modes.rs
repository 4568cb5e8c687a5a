//! The ways to play: six grades, three dailies, the player's own puzzle, and the duel.

use super::settings::{DUEL_GRID, RELAXED};
use crate::{
    games::{Mode, Pace, Ranking, Role, Seating},
    rules::sudoku::Grade,
    text::{Message, sudoku as text, sudoku_duel, sudoku_school},
};

const DAILY: Mode = daily("daily", text::MODE_DAILY, text::MODE_DAILY_BLURB);
const HARD_DAILY: Mode =
    Mode { is_sibling: true, ..daily("daily-hard", text::MODE_DAILY_HARD, text::MODE_DAILY_HARD_BLURB) };
const EXPERT_DAILY: Mode =
    Mode { is_sibling: true, ..daily("daily-expert", text::MODE_DAILY_EXPERT, text::MODE_DAILY_EXPERT_BLURB) };
const DAILY_GRADES: [(&str, Grade); 3] =
    [(DAILY.id, Grade::Medium), (HARD_DAILY.id, Grade::Hard), (EXPERT_DAILY.id, Grade::Expert)];

/// The grades come first, in their own order.
pub const ALL: &[Mode] = &[
    graded(Grade::Easy, text::MODE_EASY, text::MODE_EASY_BLURB),
    graded(Grade::Medium, text::MODE_MEDIUM, text::MODE_MEDIUM_BLURB),
    graded(Grade::Hard, text::MODE_HARD, text::MODE_HARD_BLURB),
    graded(Grade::Expert, text::MODE_EXPERT, text::MODE_EXPERT_BLURB),
    graded(Grade::Master, text::MODE_MASTER, text::MODE_MASTER_BLURB),
    graded(Grade::Extreme, text::MODE_EXTREME, text::MODE_EXTREME_BLURB),
    DAILY,
    HARD_DAILY,
    EXPERT_DAILY,
    Mode {
        role: Role::Own,
        ranking: Ranking::Unranked,
        options: &[RELAXED],
        ..Mode::new("custom", text::MODE_OWN, text::MODE_OWN_BLURB)
    },
    DUEL,
    SCHOOL,
];

pub const DUEL: Mode = Mode {
    players: 2,
    seating: Seating {
        has_bots: true,
        handicaps: Some([sudoku_duel::HANDICAP_1, sudoku_duel::HANDICAP_2, sudoku_duel::HANDICAP_3]),
        ..Seating::TWO_PEOPLE
    },
    pace: Some(Pace::RealTime),
    ranking: Ranking::Unranked,
    options: &[DUEL_GRID],
    help_page: Some(sudoku_duel::HELP_TITLE),
    ..Mode::new("duel", sudoku_duel::TITLE, sudoku_duel::BLURB)
};

pub const SCHOOL: Mode = Mode {
    role: Role::Unending,
    ranking: Ranking::Unranked,
    ..Mode::new("school", sudoku_school::MODE, sudoku_school::MODE_BLURB)
};

/// The mode that deals puzzles of this grade.
pub const fn of(grade: Grade) -> &'static Mode {
    &ALL[grade as usize]
}

/// That of the puzzles which `mode` deals, if it deals any.
pub fn grade_of(mode: &Mode) -> Option<Grade> {
    DAILY_GRADES.into_iter().find_map(|(id, grade)| (id == mode.id).then_some(grade)).or(Grade::from_id(mode.id))
}

const fn daily(id: &'static str, title: Message, blurb: Message) -> Mode {
    Mode { role: Role::Daily, ranking: Ranking::Time, ..Mode::new(id, title, blurb) }
}

const fn graded(grade: Grade, title: Message, blurb: Message) -> Mode {
    Mode {
        ranking: Ranking::Time,
        options: &[RELAXED],
        restart_keeps_deal: true,
        ..Mode::new(grade.id(), title, blurb)
    }
}
