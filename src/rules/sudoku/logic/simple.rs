//! Singles, pointing and claiming.

use super::{Board, Effect, Reason, Step, Technique};
use crate::rules::sudoku::{Cell, Digit, Digits, Unit};

/// A step that places `digit`, with its rating.
pub fn single(technique: Technique, cell: Cell, digit: Digit, reason: Reason) -> Step {
    let rating = match &reason {
        Reason::OnlyPlace(unit) if technique == Technique::LastDigit || unit.is_box() => 12,
        Reason::OnlyPlace(_) => 15,
        _ => 23,
    };
    Step::new(technique, rating, Effect::Place(cell, digit), reason)
}

pub fn last_digit(board: &Board) -> Option<Step> {
    Unit::all().find_map(|unit| {
        let cell = (board.blanks() & unit.cells()).only()?;
        Some(single(Technique::LastDigit, cell, board.digits(cell).only()?, Reason::OnlyPlace(unit)))
    })
}

pub fn hidden_single(board: &Board) -> Option<Step> {
    Unit::all().find_map(|unit| {
        let (cell, digit) = Digit::all().find_map(|digit| Some((board.places_in(digit, unit).only()?, digit)))?;
        Some(single(Technique::HiddenSingle, cell, digit, Reason::OnlyPlace(unit)))
    })
}

pub fn naked_single(board: &Board) -> Option<Step> {
    let (cell, digit) = board.blanks().find_map(|cell| Some((cell, board.digits(cell).only()?)))?;
    Some(single(Technique::NakedSingle, cell, digit, Reason::OnlyDigit))
}

/// The first pointing, or else claiming, whose effect is `wanted`.
pub fn locked(board: &Board, wanted: impl Fn(&Effect) -> bool) -> Option<Step> {
    Unit::all().find_map(|within| {
        Digit::all().find_map(|digit| {
            let places = Some(board.places_in(digit, within)).filter(|places| places.size() > 1)?;
            let crossing = places.shared_units().find(|&unit| unit != within)?;
            let effect = board.removal(Digits::of(digit), crossing.cells() - within.cells()).filter(&wanted)?;
            let (technique, rating) =
                if within.is_box() { (Technique::Pointing, 26) } else { (Technique::Claiming, 28) };
            let reason = Reason::Locked { digit, within, crossing };
            board.wants(technique).then(|| Step::new(technique, rating, effect, reason))
        })
    })
}
