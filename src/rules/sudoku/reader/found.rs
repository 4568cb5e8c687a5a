//! What a reader yields.

use super::error::ReadError;
use crate::rules::sudoku::{Grid, Position};

/// A puzzle, and the line on which it starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub line: usize,
    /// The givens.
    pub grid: Grid,
    /// How far its player had got, if the file says.
    pub progress: Option<Box<Position>>,
    /// It is no puzzle of its own, but the pencil marks of the one before.
    pub is_sequel: bool,
}

impl Found {
    pub fn new(line: usize, grid: Grid) -> Self {
        Self { line, grid, progress: None, is_sequel: false }
    }

    pub fn begun(line: usize, position: Position) -> Self {
        let plain = Self::new(line, position.givens);
        Self { progress: (position != Position::of_givens(position.givens)).then(|| Box::new(position)), ..plain }
    }

    pub fn position(self) -> Position {
        self.progress.map_or(Position::of_givens(self.grid), |position| *position)
    }
}

/// The puzzles of a whole document, and what stopped the reading of it.
pub type Reading = (Vec<Found>, Option<ReadError>);

/// Finds the lines of places in a text, which must be asked for in order.
pub struct LineCounter<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text: text.as_bytes(), offset: 0, line: 1 }
    }

    pub fn line_at(&mut self, offset: usize) -> usize {
        let passed = self.text.get(self.offset..offset).unwrap_or_default();
        self.line += passed.iter().filter(|&&byte| byte == b'\n').count();
        self.offset += passed.len();
        self.line
    }
}
