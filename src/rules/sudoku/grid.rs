//! A grid of digits, and whether it is a puzzle.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{
    cell::{Cell, Digit, Unit},
    dogged, search,
    sets::{Cells, Digits},
};
use crate::rules::Invalid;

/// Even a hard puzzle seldom takes the fast search this many guesses.
const QUICK_GUESSES: u64 = 1000;

/// 81 cells, each blank or holding a digit. As text it is 81 characters, with `.` for a blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Grid(pub(super) [u8; 81]);

/// Why a grid is not a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("the puzzle has no solution: {unit} has {digit} twice, in {first} and {second}")]
    Clash { unit: Unit, digit: Digit, first: Cell, second: Cell },
    #[error("the puzzle has no solution")]
    NoSolution,
    #[error("the puzzle has more than one solution")]
    ManySolutions,
}

impl Grid {
    /// A grid of blanks.
    pub const EMPTY: Self = Self([0; 81]);

    /// The digit in `cell`, if it has one.
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    pub(crate) fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit.map_or(0, |digit| digit.0);
    }

    pub(crate) fn cells_with(&self, digit: Option<Digit>) -> Cells {
        Cell::all().filter(|&cell| self.get(cell) == digit).collect()
    }

    pub(crate) fn blanks(&self) -> Cells {
        self.cells_with(None)
    }

    /// The digits that none of the peers of `cell` holds.
    pub(crate) fn candidates(&self, cell: Cell) -> Digits {
        Digits::ALL - cell.peers().filter_map(|peer| self.get(peer)).collect()
    }

    /// The peers of `cell` that hold the same digit.
    pub(crate) fn clashes(&self, cell: Cell) -> Cells {
        cell.peers().filter(|&peer| self.get(peer).is_some() && self.get(peer) == self.get(cell)).collect()
    }

    fn first_clash(&self) -> Option<Flaw> {
        Cell::all().find_map(|first| {
            let (digit, second) = (self.get(first)?, self.clashes(first).next()?);
            let unit = first.units().into_iter().rfind(|unit| unit.cells().has(second))?;
            Some(Flaw::Clash { unit, digit, first, second })
        })
    }

    /// Whether this is a full and lawful grid that keeps every digit of `puzzle`.
    pub(crate) fn solves(&self, puzzle: &Self) -> bool {
        !self.0.contains(&0) && self.keeps(puzzle) && self.first_clash().is_none()
    }

    /// Whether this has every digit of `puzzle`.
    pub(crate) fn keeps(&self, puzzle: &Self) -> bool {
        self.0.iter().zip(&puzzle.0).all(|(&own, &given)| given == 0 || given == own)
    }

    /// The one solution, having shown that there is no other.
    pub(crate) fn solve(&self) -> Result<Self, Flaw> {
        match search::solve_within(&self.0, QUICK_GUESSES).unwrap_or_else(|| dogged::solve(&self.0)) {
            (Some(solution), 1) => Ok(Self(solution)),
            (Some(_), _) => Err(Flaw::ManySolutions),
            (None, _) => Err(self.first_clash().unwrap_or(Flaw::NoSolution)),
        }
    }
}

impl FromStr for Grid {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let cells: Option<[u8; 81]> = text.as_bytes().try_into().ok();
        let cells = cells.filter(|cells| cells.iter().all(|cell| matches!(cell, b'.' | b'0'..=b'9')));
        let cells = cells.ok_or_else(|| Invalid::new("a grid is 81 digits and dots"))?;
        Ok(Self(cells.map(|cell| cell.saturating_sub(b'0'))))
    }
}

impl TryFrom<String> for Grid {
    type Error = Invalid;

    fn try_from(text: String) -> Result<Self, Invalid> {
        text.parse()
    }
}

impl From<Grid> for String {
    fn from(grid: Grid) -> Self {
        grid.0.iter().map(|&digit| if digit == 0 { '.' } else { char::from(b'0' + digit) }).collect()
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&String::from(*self))
    }
}
