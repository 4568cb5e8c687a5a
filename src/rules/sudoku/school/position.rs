//! A moment in the solving of a real puzzle, at which some lesson's technique applies.

use serde::{Deserialize, Serialize};

use super::Subject;
use crate::rules::sudoku::{
    Cell, Digit, Digits, Disguise, Grid, Leniency, Rating, Sudoku,
    logic::{Board, Candidates, Effect, Step},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub grid: Grid,
    pub solution: Grid,
    /// The candidates that earlier steps have ruled out.
    pub(super) removed: Vec<(Cell, Digits)>,
    /// One right answer.
    pub key: (Cell, Digit),
}

impl Position {
    /// None if the step decides nothing.
    pub(super) fn new(board: &Board, solution: Grid, step: &Step) -> Option<Self> {
        let mut grid = solution;
        board.blanks().for_each(|cell| grid.set(cell, None));
        let gone = |cell| (grid.candidates(cell) - board.digits(cell)).map(move |digit| (cell, digit));
        let removed = Candidates::from_iter(board.blanks().flat_map(gone)).by_cell();
        let key = match step.effect {
            Effect::Place(cell, digit) => (cell, digit),
            Effect::Remove(removed) => removed.iter().next()?,
        };
        Some(Self { grid, solution, removed, key })
    }

    /// As a game that has not been begun, for drawing.
    pub fn game(&self) -> Sudoku {
        Sudoku::dealt(self.grid, self.solution, Rating::LOWEST, Leniency::Relaxed)
    }

    pub fn board(&self) -> Board {
        Board::without(&self.grid, self.removed_candidates())
    }

    /// The instance that its key stands for. None if there is none, or the position is false.
    pub fn step(&self, subject: Subject) -> Option<Step> {
        let is_true =
            self.solution.solves(&self.grid) && Effect::Remove(self.removed_candidates()).fits(&self.solution);
        let step = is_true.then(|| self.board().instance_at(subject.technique(), self.key.0, self.key.1))?;
        step.filter(|step| step.effect.fits(&self.solution))
    }

    pub(super) fn disguised(&self, disguise: &Disguise) -> Self {
        let moved = |(cell, digit)| (disguise.cell(cell), disguise.digit(digit));
        Self {
            grid: disguise.grid(&self.grid),
            solution: disguise.grid(&self.solution),
            removed: Candidates::from_iter(self.removed_candidates().iter().map(moved)).by_cell(),
            key: moved(self.key),
        }
    }

    fn removed_candidates(&self) -> Candidates {
        self.removed.iter().flat_map(|&(cell, digits)| digits.map(move |digit| (cell, digit))).collect()
    }
}
