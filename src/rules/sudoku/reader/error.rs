//! Why a puzzle could not be read.

use crate::lines::LineError;

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Unreadable(#[from] LineError),
    #[error("line {0}: {1}")]
    At(usize, Problem),
    #[error("no puzzle was found: one is a line of 81 cells, or nine rows of nine")]
    NoPuzzle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("a puzzle needs 81 cells, and this has {0}")]
    PuzzleLength(usize),
    #[error("a row needs 9 cells, and this has {0}")]
    RowLength(usize),
    #[error("a grid needs 9 rows, and the one that starts here has {0}")]
    Rows(usize),
    #[error("{0:?} is neither a digit nor a blank")]
    Stray(char),
    #[error("it is unclear which empty rows belong to the grid: remove the others, or write 0 for blanks")]
    EmptyRows,
}
