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

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("a puzzle needs 81 cells, and this has {0}")]
    PuzzleLength(usize),
    #[error("a row needs 9 cells, and this has {0}")]
    RowLength(usize),
    #[error("a grid needs 9 rows, and the one that starts here has {0}")]
    Rows(usize),
    #[error("{0:?} is neither a digit nor a blank")]
    Stray(char),
    /// The start of a JSON value.
    #[error("{0} is neither a digit nor a blank")]
    StrayValue(String),
    #[error("it is unclear which empty rows belong to the grid: remove the others, or write 0 for blanks")]
    EmptyRows,
    #[error("the link does not spell out its 81 cells: open it, and copy the puzzle from there")]
    PackedLink,
    #[error("a HoDoKu position shares its line with another puzzle: give each a line of its own")]
    SharedLine,
    #[error("{0:?} is not a digit, a row and a column, as a removed candidate must be")]
    Removal(String),
    /// The format, and its parser's own words.
    #[error("the {0} is damaged: {1}")]
    Syntax(&'static str, String),
    #[error("the JSON is cut short")]
    CutShort,
    #[error("the JSON is nested more than 32 deep")]
    TooDeep,
    #[error("JSON or XML of over 8 MB is read only if it has a puzzle on each line")]
    TooLarge,
    #[error("this is not a text file")]
    NotText,
    #[error("there has been no puzzle for 100,000 lines or 4 MB, so the rest is not read")]
    EndlessJunk,
}
