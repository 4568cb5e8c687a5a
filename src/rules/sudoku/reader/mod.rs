//! Reads puzzles as programs and forums write them, by content alone.
//!
//! JSON and OpenSudoku's XML go to their parsers, and all else is read as lines of text, in constant memory.
//! Anything that looks like a damaged puzzle is an error, so that no cell is ever silently moved.

mod cells;
mod error;
mod file;
mod found;
mod json;
mod line;
mod open_sudoku;
mod row;
#[cfg(test)]
mod tests;
mod text;
mod words;

pub use error::{Problem, ReadError};
pub use file::{Puzzles, first_position};
pub use found::Found;
