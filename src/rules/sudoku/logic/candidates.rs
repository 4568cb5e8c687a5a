//! Digits that cells might hold.

use crate::rules::sudoku::{Cell, Cells, Digit, Digits};

/// A digit that a cell might hold.
pub type Candidate = (Cell, Digit);

/// A set of candidates: for each digit, some cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Candidates(pub(super) [Cells; 9]);

impl Candidates {
    pub fn from_fn(mut cells: impl FnMut(Digit) -> Cells) -> Self {
        Self(std::array::from_fn(|index| cells(Digit(index as u8 + 1))))
    }

    /// Each of `digits` in each of `cells`.
    pub fn of(digits: Digits, cells: Cells) -> Self {
        Self::from_fn(|digit| if digits.has(digit) { cells } else { Cells::NONE })
    }

    pub fn places(&self, digit: Digit) -> Cells {
        self.0[digit.index()]
    }

    pub fn has(&self, (cell, digit): Candidate) -> bool {
        self.places(digit).has(cell)
    }

    pub fn add(&mut self, digit: Digit, cells: Cells) {
        self.0[digit.index()] |= cells;
    }

    pub fn digits(&self, cell: Cell) -> Digits {
        Digit::all().filter(|&digit| self.places(digit).has(cell)).collect()
    }

    pub fn cells(&self) -> Cells {
        self.0.iter().fold(Cells::NONE, |all, &cells| all | cells)
    }

    pub fn by_cell(&self) -> Vec<(Cell, Digits)> {
        self.cells().map(|cell| (cell, self.digits(cell))).collect()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, Digit)> {
        Digit::all().flat_map(|digit| self.places(digit).map(move |cell| (cell, digit)))
    }
}

impl FromIterator<Candidate> for Candidates {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::default();
        candidates.into_iter().for_each(|(cell, digit)| set.add(digit, Cells::of(cell)));
        set
    }
}
