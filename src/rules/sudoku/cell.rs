//! Cells, digits, and the units that cells lie in.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::rules::Invalid;

/// One of the 81 cells, numbered row by row from 0. It is shown with a letter
/// for its row and a number for its column: A1 to J9.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Cell(pub(super) u8);

impl Cell {
    /// The cell in this row and column, each counted from 0 and wrapping round at 9.
    pub const fn at(row: usize, column: usize) -> Self {
        Self((row % 9 * 9 + column % 9) as u8)
    }

    /// Every cell, row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..81).map(Self)
    }

    /// Its number, from 0 to 80.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Counted from 0 at the top.
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// Counted from 0 at the left.
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// Its box, row and column.
    pub const fn units(self) -> [Unit; 3] {
        let (row, column) = (self.0 / 9, self.0 % 9);
        [Unit(row / 3 * 3 + column / 3), Unit(9 + row), Unit(18 + column)]
    }
}

impl TryFrom<u8> for Cell {
    type Error = Invalid;

    fn try_from(index: u8) -> Result<Self, Invalid> {
        Invalid::unless(index < 81, "a cell is numbered from 0 to 80").map(|()| Self(index))
    }
}

/// There is no I, which would read as a 1.
const ROW_LETTERS: &[u8; 9] = b"ABCDEFGHJ";

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", char::from(ROW_LETTERS[usize::from(self.0 / 9)]), self.column() + 1)
    }
}

/// A digit from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Digit(pub(super) u8);

impl Digit {
    /// None unless `value` is from 1 to 9.
    pub const fn new(value: u8) -> Option<Self> {
        if matches!(value, 1..=9) { Some(Self(value)) } else { None }
    }

    /// From 1 to 9.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..10).map(Self)
    }

    /// One less than its value.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

impl TryFrom<u8> for Digit {
    type Error = Invalid;

    fn try_from(value: u8) -> Result<Self, Invalid> {
        Self::new(value).ok_or_else(|| Invalid::new("a digit is from 1 to 9"))
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// A box, a row or a column: nine cells that hold each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit(pub(super) u8);

impl Unit {
    /// The boxes, then the rows, then the columns.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..27).map(Self)
    }

    pub(crate) const fn is_box(self) -> bool {
        self.0 < 9
    }

    pub(crate) const fn is_row(self) -> bool {
        self.0 / 9 == 1
    }

    /// `box`, `row` or `column`.
    pub(crate) const fn kind(self) -> &'static str {
        ["box", "row", "column"][self.0 as usize / 9]
    }

    /// The letter of a row, or the number of a box or a column.
    pub(crate) const fn label(self) -> char {
        (if self.is_row() { ROW_LETTERS[self.0 as usize % 9] } else { b'1' + self.0 % 9 }) as char
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.kind(), self.label())
    }
}
