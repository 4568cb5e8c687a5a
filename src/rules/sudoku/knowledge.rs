//! What the player has been told of their digits, which depends on the checking.

use super::{Cell, Cells, Checking, Grid, Sudoku};

impl Sudoku {
    pub(crate) fn with_checking(self, checking: Checking) -> Self {
        Self { checking, ..self }
    }

    pub(crate) fn checking(&self) -> Checking {
        self.checking
    }

    /// Whether the player is not told which digits are right.
    pub(crate) fn is_purist(&self) -> bool {
        self.checking != Checking::Solution
    }

    /// Whether the third mistake ends it.
    pub(crate) fn has_lives(&self) -> bool {
        self.is_strict() && !self.is_purist()
    }

    /// The player's digits that they have been told are wrong.
    pub(crate) fn flagged_cells(&self) -> Cells {
        let written = self.givens.blanks() - self.entries.blanks();
        match self.checking {
            _ if self.is_setting_up() => self.wrong_cells(),
            Checking::Solution => self.wrong_cells(),
            Checking::WhenFull if !self.entries.blanks().is_none() => Cells::NONE,
            Checking::Clashes | Checking::WhenFull => {
                written.filter(|&cell| !self.entries.clashes(cell).is_none()).collect()
            }
        }
    }

    /// The digits that the player has no reason to doubt.
    pub(crate) fn trusted_entries(&self) -> Grid {
        let mut trusted = self.entries;
        self.flagged_cells().for_each(|cell| trusted.set(cell, None));
        trusted
    }

    /// Whether the player knows that the digit in `cell` is right.
    pub(crate) fn is_settled(&self, cell: Cell) -> bool {
        if self.is_purist() { self.givens.get(cell).is_some() } else { self.is_solved(cell) }
    }

    /// How many blanks seem to the player to be done.
    pub(crate) fn cells_done(&self) -> usize {
        (self.givens.blanks() - self.trusted_entries().blanks()).size()
    }
}
