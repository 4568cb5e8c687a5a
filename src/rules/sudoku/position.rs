//! A puzzle that somebody has begun, as it comes from another program or goes to one.

use std::fmt;

use super::{Action, Cell, Cells, Digits, Event, Grid, Refusal, Sudoku, history::Contents};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub givens: Grid,
    /// The givens and the player's digits.
    pub entries: Grid,
    pub notes: Vec<(Cell, Digits)>,
    /// Known only where the notes were all the candidates that are left.
    pub removed: Vec<(Cell, Digits)>,
}

impl Position {
    pub fn of_givens(givens: Grid) -> Self {
        Self { givens, entries: givens, notes: Vec::new(), removed: Vec::new() }
    }

    /// Takes `candidates` as all that are left in their cells.
    pub fn with_candidates(self, candidates: Vec<(Cell, Digits)>) -> Self {
        let removed = candidates.iter().map(|&(cell, left)| (cell, self.entries.candidates(cell) - left)).collect();
        Self { notes: candidates, removed, ..self }
    }

    /// The move that brings a new game of the givens here.
    pub fn restoration(self) -> Action {
        Action::Restore { entries: self.entries, notes: self.notes, removed: self.removed }
    }
}

/// The givens in a line, and under them any progress as the grid of candidates that forums use.
impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}", self.givens)?;
        if *self == Self::of_givens(self.givens) {
            return Ok(());
        }
        let written = |cell| {
            let removed =
                self.removed.iter().find(|removal| removal.0 == cell).map_or(Digits::NONE, |removal| removal.1);
            let left = self.entries.get(cell).map_or(self.entries.candidates(cell) - removed, Digits::of);
            u32::from(left).to_string()
        };
        let mut cells = Vec::from_iter(Cell::all().map(written));
        // Where a last candidate could be taken for one of the player's digits, those get SudoCue's sign.
        if self.entries.blanks().is_none() || self.entries.blanks().any(|blank| cells[blank.index()].len() == 1) {
            (self.givens.blanks() - self.entries.blanks()).for_each(|cell| cells[cell.index()].insert(0, 'u'));
        }
        let width = cells.iter().map(String::len).max().unwrap_or(1);
        let rule = format!("+{}", format!("{}+", "-".repeat(3 * width + 4)).repeat(3));
        for band in cells.chunks(27) {
            writeln!(out, "{rule}")?;
            for row in band.chunks(9) {
                row.chunks(3).try_for_each(|three| {
                    write!(out, "| {:width$} {:width$} {:width$} ", three[0], three[1], three[2])
                })?;
                writeln!(out, "|")?;
            }
        }
        writeln!(out, "{rule}")
    }
}

impl Sudoku {
    /// During set-up, what has been entered counts as given.
    pub(crate) fn position(&self) -> Position {
        let of_each = |digits: fn(&Self, Cell) -> Digits| {
            self.entries
                .blanks()
                .map(|cell| (cell, digits(self, cell)))
                .filter(|(_, digits)| !digits.is_none())
                .collect()
        };
        let givens = if self.is_setting_up() { self.entries } else { self.givens };
        Position { givens, entries: self.entries, notes: of_each(Self::notes), removed: of_each(Self::removed) }
    }

    /// A wrong digit that is brought along is no mistake of this game's.
    pub(super) fn restore(
        &mut self,
        entries: &Grid,
        notes: &[(Cell, Digits)],
        removed: &[(Cell, Digits)],
    ) -> Result<Vec<Event>, Refusal> {
        if self.ticks > 0 || self.can_undo() || self.can_redo() {
            return Err(Refusal::Started);
        }
        if self.solution.as_ref() == Some(entries) {
            return Err(Refusal::AlreadySolved);
        }
        let blanks: Cells = entries.blanks();
        let listed = |list: &[(Cell, Digits)], cell| {
            list.iter().find(|item| item.0 == cell && blanks.has(cell)).map_or(Digits::NONE, |item| item.1)
        };
        let restored = |cell| {
            self.edited(cell, |contents: &mut Contents| {
                (contents.digit, contents.notes) = (entries.get(cell), listed(notes, cell));
                contents.marks.removed = listed(removed, cell) - contents.notes;
            })
        };
        self.commit(Vec::from_iter(Cell::all().map(restored)), Event::Rewritten)
    }
}
