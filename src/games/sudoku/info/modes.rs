//! The ways to play: five grades, the daily, and the player's own puzzle.

use super::settings::RELAXED;
use crate::{
    games::{Mode, Ranking, Role},
    rules::sudoku::Grade,
    text::{Message, sudoku as text},
};

pub const DAILY_GRADE: Grade = Grade::Medium;

/// The grades come first, in their own order.
pub const ALL: &[Mode] = &[
    graded(Grade::Easy, text::MODE_EASY, text::MODE_EASY_BLURB),
    graded(Grade::Medium, text::MODE_MEDIUM, text::MODE_MEDIUM_BLURB),
    graded(Grade::Hard, text::MODE_HARD, text::MODE_HARD_BLURB),
    graded(Grade::Expert, text::MODE_EXPERT, text::MODE_EXPERT_BLURB),
    graded(Grade::Master, text::MODE_MASTER, text::MODE_MASTER_BLURB),
    Mode { role: Role::Daily, ranking: Ranking::Time, ..Mode::new("daily", text::MODE_DAILY, text::MODE_DAILY_BLURB) },
    Mode {
        role: Role::Own,
        ranking: Ranking::Unranked,
        options: &[RELAXED],
        ..Mode::new("custom", text::MODE_OWN, text::MODE_OWN_BLURB)
    },
];

/// The mode that deals puzzles of this grade.
pub const fn of(grade: Grade) -> &'static Mode {
    &ALL[grade as usize]
}

const fn graded(grade: Grade, title: Message, blurb: Message) -> Mode {
    Mode { ranking: Ranking::Time, options: &[RELAXED], ..Mode::new(grade.id(), title, blurb) }
}
