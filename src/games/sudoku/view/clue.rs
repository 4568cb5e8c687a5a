//! Where to look for a step, without giving it away.

use super::diagram::Diagram;
use crate::{
    games::sudoku::wording,
    rules::sudoku::{
        Cell, Cells, Digit, Digits, Grid, Unit,
        logic::{Board, Candidates, Choice, Effect, Forcing, Reason, Step, Technique},
    },
    text::{all_of, sudoku_hints as text},
};

#[derive(Clone, Copy)]
pub enum Clue {
    Unit(Unit),
    DigitIn(Digit, Unit),
    Digit(Digit),
    Pair(Digits),
    FewNotes(Digit),
    Crowded,
    From(Cell),
    Set(Cells),
}

impl Clue {
    pub fn to(step: &Step, board: &Board) -> Self {
        let concluded = match step.effect {
            Effect::Place(cell, _) => cell,
            Effect::Remove(removed) => removed.cells().next().unwrap_or_default(),
        };
        match step.reason {
            Reason::OnlyPlace(unit) | Reason::Naked { unit, .. } | Reason::Hidden { unit, .. } => Self::Unit(unit),
            Reason::OnlyDigit => Self::Unit(concluded.units()[0]),
            Reason::Locked { digit, within, .. } => Self::DigitIn(digit, within),
            Reason::Fish { digit, .. } => Self::Digit(digit),
            Reason::Finned(ref fish) => Self::Digit(fish.digit),
            Reason::AlmostLocked(ref sets) => Self::Set(sets.first().map_or(Cells::NONE, |set| set.cells)),
            Reason::Forcing(Forcing::DeadEnd { ref branch, .. }) => Self::From(branch.supposed.0),
            Reason::Forcing(Forcing::Cases { choice: Choice::Digit(cell), .. }) => Self::From(cell),
            Reason::Forcing(Forcing::Cases { choice: Choice::Place(digit, unit), .. }) => Self::DigitIn(digit, unit),
            Reason::Wing { shared, .. } => Self::FewNotes(shared),
            Reason::Chain(ref nodes) => match nodes.first() {
                Some(first) if nodes.iter().all(|node| node.digit == first.digit) => Self::Digit(first.digit),
                first => Self::From(first.and_then(|node| node.cells.min()).unwrap_or(concluded)),
            },
            Reason::Deadly { .. } if step.technique == Technique::Bug => Self::Crowded,
            Reason::Deadly { cells, ref extras, .. } => {
                Self::Pair(cells.take(1).flat_map(|cell| board.digits(cell) - extras.digits(cell)).collect())
            }
        }
    }

    pub fn words(self) -> String {
        match self {
            Self::Unit(unit) => text::LookInUnit { unit: wording::unit(unit) }.text(),
            Self::DigitIn(digit, unit) => {
                text::LookForDigitInUnit { digit: digit.to_string(), unit: wording::unit(unit) }.text()
            }
            Self::Digit(digit) => text::LookForDigit { digit: digit.to_string() }.text(),
            Self::Pair(digits) => text::LookForPair { digits: all_of(digits) }.text(),
            Self::FewNotes(digit) => text::LookForFewNotes { digit: digit.to_string() }.text(),
            Self::Crowded => text::LOOK_FOR_CROWDED.into(),
            Self::Set(cells) => text::LookForSets { cells: all_of(cells) }.text(),
            Self::From(cell) => text::LookFromCell { cell: cell.to_string() }.text(),
        }
    }

    /// The notes are left out for a single that the digits alone give, since they would be the answer.
    pub fn diagram(self, step: &Step, board: &Board, grid: &Grid) -> Diagram {
        let (cells, digits, among) = match self {
            Self::Unit(unit) => (unit.cells(), Digits::NONE, Cells::NONE),
            Self::DigitIn(digit, unit) => (unit.cells(), Digits::of(digit), unit.cells()),
            Self::Digit(digit) | Self::FewNotes(digit) => (Cells::NONE, Digits::of(digit), Cells::ALL),
            Self::Pair(digits) => {
                (Cells::NONE, digits, digits.fold(Cells::ALL, |all, digit| all & board.places(digit)))
            }
            Self::Crowded => (board.blanks() - board.pairs(), Digits::NONE, Cells::NONE),
            Self::Set(cells) => (cells, Digits::NONE, Cells::NONE),
            Self::From(cell) => (Cells::of(cell), Digits::NONE, Cells::NONE),
        };
        let needs_notes = Diagram::of_step(step, board, grid).has_notes();
        if needs_notes { Diagram::of_notes(board) } else { Diagram::default() }
            .lighting(cells, Candidates::of(digits, among))
    }
}
