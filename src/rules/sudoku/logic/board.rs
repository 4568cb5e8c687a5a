//! What is still possible in a puzzle.

use super::{Candidate, Candidates, Effect, Technique};
use crate::rules::sudoku::{Cell, Cells, Digit, Digits, Grid, Unit};

/// What a search is confined to, when one chosen technique is wanted and not the simplest step.
#[derive(Clone, Copy, Debug)]
pub(super) struct Aim {
    pub technique: Technique,
    /// A candidate that the step must remove.
    pub note: Option<Candidate>,
}

/// The candidates of the blank cells, kept both by digit and by cell.
#[derive(Clone, Debug)]
pub struct Board {
    by_digit: Candidates,
    by_cell: [Digits; 81],
    blanks: Cells,
    pub(super) aim: Option<Aim>,
}

impl Board {
    pub fn new(grid: &Grid) -> Self {
        let blanks = grid.blanks();
        let mut by_digit = Candidates([blanks; 9]);
        for (cell, digit) in Cell::all().filter_map(|cell| Some((cell, grid.get(cell)?))) {
            by_digit.0[digit.index()] -= cell.peers();
        }
        let mut by_cell = [Digits::NONE; 81];
        by_digit.iter().for_each(|(cell, digit)| by_cell[cell.index()] |= Digits::of(digit));
        Self { by_digit, by_cell, blanks, aim: None }
    }

    /// The candidates of `grid`, less some that are known to be false.
    pub fn without(grid: &Grid, removed: Candidates) -> Self {
        let mut board = Self::new(grid);
        board.apply(&Effect::Remove(removed));
        board
    }

    pub(super) fn aimed(&self, aim: Aim) -> Self {
        Self { aim: Some(aim), ..self.clone() }
    }

    /// Whether it is one removal that is to be proved. Shapes that would never be shown as a hint then count too.
    pub(super) fn is_checking(&self) -> bool {
        self.aim.is_some_and(|aim| aim.note.is_some())
    }

    /// Whether a step of this technique is worth giving.
    pub(super) fn wants(&self, technique: Technique) -> bool {
        self.aim.is_none_or(|aim| aim.technique == technique)
    }

    /// The places of `digit` that are worth removing it from.
    pub(super) fn targets(&self, digit: Digit) -> Cells {
        match self.aim.and_then(|aim| aim.note) {
            None => self.places(digit),
            Some((cell, aimed)) if aimed == digit => Cells::of(cell),
            Some(_) => Cells::NONE,
        }
    }

    pub fn blanks(&self) -> Cells {
        self.blanks
    }

    pub fn digits(&self, cell: Cell) -> Digits {
        self.by_cell[cell.index()]
    }

    /// Every digit that one of `cells` could hold.
    pub fn digits_among(&self, cells: Cells) -> Digits {
        cells.fold(Digits::NONE, |all, cell| all | self.digits(cell))
    }

    pub fn places(&self, digit: Digit) -> Cells {
        self.by_digit.places(digit)
    }

    pub fn places_in(&self, digit: Digit, unit: Unit) -> Cells {
        self.places(digit) & unit.cells()
    }

    /// The cells that have exactly two candidates.
    pub fn pairs(&self) -> Cells {
        self.blanks.filter(|&cell| self.digits(cell).size() == 2).collect()
    }

    /// The candidates that are false if this one is true: its digit nearby, and then the others of its cell.
    pub fn rivals(&self, (cell, digit): Candidate) -> impl Iterator<Item = Candidate> + use<> {
        let nearby = (self.places(digit) & cell.peers()).map(move |peer| (peer, digit));
        nearby.chain((self.digits(cell) - Digits::of(digit)).map(move |other| (cell, other)))
    }

    /// The blank that has fewest candidates.
    pub fn easiest_blank(&self) -> Option<Cell> {
        self.blanks.min_by_key(|&cell| self.digits(cell).size())
    }

    /// The removal of those of `digits` that `cells` have, unless there are none.
    pub fn removal(&self, digits: Digits, cells: Cells) -> Option<Effect> {
        { digits }.any(|digit| !(self.targets(digit) & cells).is_none()).then(|| {
            let doomed = Candidates::of(digits, cells);
            Effect::Remove(Candidates::from_fn(|digit| doomed.places(digit) & self.places(digit)))
        })
    }

    pub fn apply(&mut self, effect: &Effect) {
        match effect {
            &Effect::Place(cell, digit) => {
                self.blanks -= Cells::of(cell);
                self.digits(cell).for_each(|own| self.remove(cell, own));
                (self.places(digit) & cell.peers()).for_each(|peer| self.remove(peer, digit));
            }
            Effect::Remove(candidates) => candidates.iter().for_each(|(cell, digit)| self.remove(cell, digit)),
        }
    }

    fn remove(&mut self, cell: Cell, digit: Digit) {
        self.by_digit.0[digit.index()] -= Cells::of(cell);
        self.by_cell[cell.index()] -= Digits::of(digit);
    }
}
