//! What counts towards a medal.

use super::table::*;
use crate::{
    games::{Feat, Mode, Past, Role, sudoku::info::modes},
    rules::sudoku::{Cell, Digit, Event, Grade, Sudoku, Unit},
};

/// With fewer, a player could copy in a puzzle that solves itself.
const FEWEST_BLANKS: usize = 30;

pub fn of(events: &[Event], game: &Sudoku, mode: &Mode) -> Vec<Feat> {
    let (is_won, is_unaided) = (events.contains(&Event::Won), game.is_strict() && game.hints_used() == 0);
    if mode.role == Role::Own {
        return Vec::from_iter(OWN.when(is_won && game.givens().blanks().size() >= FEWEST_BLANKS));
    }
    let mut feats = vec![SOLVED.when(is_won), DAILY.when(is_won && mode.role == Role::Daily)];
    for event in events {
        match *event {
            Event::UnitFinished(_, cell) if !is_won => {
                let units = events.iter().filter(|other| matches!(other, Event::UnitFinished(_, by) if *by == cell));
                feats.push(UNITS_AT_ONCE.of(Some(units.count() as u64)));
            }
            Event::DigitFinished(_) if game.hints_used() == 0 => {
                feats.push(DIGITS_FIRST.of(digits_before_any_unit(game)))
            }
            Event::Won if is_unaided => {
                let (grade, ticks, is_flawless) =
                    (modes::grade_of(mode), game.ticks().into(), game.mistakes().is_empty());
                feats.extend(grade.into_iter().flat_map(|grade| of_unaided_win(grade, ticks)));
                feats.push(FLAWLESS.when(is_flawless));
                feats.push(FLAWLESS_MASTER.of((is_flawless && grade == Some(Grade::Master)).then_some(ticks)));
            }
            _ => {}
        }
    }
    feats.into_iter().flatten().collect()
}

fn of_unaided_win(grade: Grade, ticks: u64) -> [Option<Feat>; 5] {
    [
        EASY.of((grade == Grade::Easy).then_some(ticks)),
        HARD.of((grade == Grade::Hard).then_some(ticks)),
        HARD_SOLVED.when(grade == Grade::Hard),
        EXPERT_SOLVED.when(grade == Grade::Expert),
        MASTER_SOLVED.when(grade == Grade::Master),
    ]
}

/// How many digits have all nine in place. None once the player has finished a unit.
fn digits_before_any_unit(game: &Sudoku) -> Option<u64> {
    let cells_of = |unit: Unit| Cell::all().filter(move |cell| cell.units().contains(&unit));
    let was_finished = |unit| {
        cells_of(unit).all(|cell| game.is_solved(cell)) && cells_of(unit).any(|cell| game.givens().get(cell).is_none())
    };
    let right = game.right_entries();
    let is_finished = |&digit: &Digit| Cell::all().filter(|&cell| right.get(cell) == Some(digit)).count() == 9;
    (!Unit::all().any(was_finished)).then(|| Digit::all().filter(is_finished).count() as u64)
}

/// Statistics do not count mistakes.
pub fn recall(past: &Past) -> Vec<Feat> {
    let mut feats = vec![DAILY.when(past.has_won("daily")), SOLVED.when(past.has_won("daily"))];
    for grade in Grade::ALL {
        feats.push(SOLVED.when(past.has_won(grade.id())));
        feats.extend(past.best_time(grade.id()).into_iter().flat_map(|ticks| of_unaided_win(grade, ticks)));
    }
    feats.into_iter().flatten().collect()
}
