//! One row of a grid, of digits or of pencil marks, and the position that nine of them make.

use super::cells::{is_wall, value};
use crate::rules::sudoku::{Cell, Digit, Digits, Grid, Position};

/// What forums put round a cell's candidates to point at it.
const POINTERS: &str = "*#^@%~-abcdefghABCDEFGH";

#[derive(Clone, Copy)]
pub struct Row {
    pub digits: [u8; 9],
    /// How its blanks are written, if it has any.
    pub mark: Option<char>,
    /// The candidates of each cell that lists several.
    candidates: [Digits; 9],
    /// Which digits are said to be the player's.
    is_entered: [bool; 9],
}

impl Row {
    pub fn new(cells: &[char]) -> Option<Self> {
        let cells: [char; 9] = cells.try_into().ok()?;
        let mark = cells.into_iter().find(|&cell| value(cell) == 0);
        Some(Self { digits: cells.map(value), mark, candidates: [Digits::NONE; 9], is_entered: [false; 9] })
    }

    /// `5 1348 u9 7 …`: nine cells apart, of which some list candidates, or have a `u` before the player's digit.
    pub fn of_pencil_marks(line: &str) -> Option<Self> {
        let words = Vec::from_iter(line.split(is_wall).filter(|word| !word.is_empty()).take(10));
        let mut row = Self { mark: None, ..Self::new(&['0'; 9])? };
        for (index, word) in <[&str; 9]>::try_from(words).ok()?.into_iter().enumerate() {
            let figures = word.strip_prefix('u').unwrap_or(word).replace(|sign| POINTERS.contains(sign), "");
            let digits: Digits = figures.chars().filter_map(|figure| Digit::new(value(figure))).collect();
            if figures == "0" || figures == "." {
                row.mark = figures.chars().next();
            } else if digits.is_none() || digits.size() != figures.len() {
                return None;
            } else if let Some(digit) = digits.only() {
                (row.digits[index], row.is_entered[index]) = (digit.index() as u8 + 1, word.starts_with('u'));
            } else {
                row.candidates[index] = digits;
            }
        }
        // Nine groups of nine different digits are a solved grid on one line.
        let is_solution = row.candidates == [Digits::ALL; 9] && line.matches("123456789").count() < 9;
        (row.is_pencilled() && !is_solution).then_some(row)
    }

    pub fn is_pencilled(&self) -> bool {
        self.candidates != [Digits::NONE; 9] || self.is_entered != [false; 9]
    }

    /// How many cells it has if each figure is one.
    pub fn figures(&self) -> usize {
        self.candidates.iter().map(|candidates| candidates.size().max(1)).sum()
    }

    /// Whether it has no digit, and might be a rule of dashes or a spreadsheet's empty line.
    pub fn is_doubtful(&self) -> bool {
        self.digits == [0; 9] && !matches!(self.mark, Some('.' | '0')) && !self.is_pencilled()
    }

    /// Whether it may stand above a grid without being part of it.
    pub fn may_be_heading(&self) -> bool {
        let counts_from_zero = self.digits == [0, 1, 2, 3, 4, 5, 6, 7, 8] && self.mark == Some('0');
        self.is_doubtful() || counts_from_zero || self.digits == [1, 2, 3, 4, 5, 6, 7, 8, 9]
    }
}

/// Whether `rows` are a plain grid in which a space has been left out or a digit slipped in, and not pencil marks.
pub fn is_mistyped(rows: &[Row]) -> bool {
    let blanks = rows.iter().flat_map(|row| row.digits).filter(|&digit| digit == 0).count();
    let lists = rows.iter().flat_map(|row| row.candidates).filter(|candidates| !candidates.is_none()).count();
    lists > 0 && 2 * lists < blanks && rows.iter().all(|row| row.is_entered == [false; 9])
}

/// The digits of nine rows.
pub fn entries(rows: &[Row]) -> Grid {
    Grid(std::array::from_fn(|index| rows[index / 9].digits[index % 9]))
}

/// What nine rows of pencil marks hold. Unless the `givens` are known, they are all the digits not said to be the player's.
pub fn position(rows: &[Row], givens: Option<Grid>) -> Position {
    let (mut entries, listed) = (entries(rows), |cell: Cell| rows[cell.row()].candidates[cell.column()]);
    let is_entered = |cell: Cell| rows[cell.row()].is_entered[cell.column()];
    let mut left = Vec::from_iter(Cell::all().map(|cell| (cell, listed(cell))).filter(|(_, left)| !left.is_none()));
    let has_signs = givens.is_some() && Cell::all().any(is_entered);
    for cell in givens.unwrap_or(Grid::EMPTY).blanks().filter(|&cell| !is_entered(cell)) {
        // A digit that lacks the sign which others have, or that its peers still list, is a cell's last candidate.
        let is_unplaced = |&digit: &Digit| has_signs || cell.peers().any(|peer| listed(peer).has(digit));
        let Some(digit) = entries.get(cell).filter(is_unplaced) else { continue };
        if givens.is_some() || entries.candidates(cell) == Digits::of(digit) {
            entries.set(cell, None);
            left.push((cell, Digits::of(digit)));
        }
    }
    let mut printed = entries;
    Cell::all().filter(|&cell| is_entered(cell)).for_each(|cell| printed.set(cell, None));
    Position { entries, ..Position::of_givens(givens.unwrap_or(printed)) }.with_candidates(left)
}
