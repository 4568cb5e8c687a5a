//! Sudoku: fill the grid so that every row, column and box holds 1 to 9.
//!
//! ```
//! use pentacade::rules::{
//!     Rules,
//!     sudoku::{Action, Cell, Digit, Grade, Leniency, Sudoku},
//! };
//!
//! let mut game = Sudoku::generate(Grade::Easy, 1, Leniency::Strict);
//! let cell = Cell::all().find(|&cell| game.entries().get(cell).is_none()).unwrap();
//! game.apply(&Action::Note(cell, Digit::new(4).unwrap()))?;
//! game.apply(&Action::Reveal(cell))?;
//! assert_eq!((game.score(), game.hints_left()), (1, Some(2)));
//! # Ok::<(), pentacade::rules::sudoku::Refusal>(())
//! ```

mod action;
mod cell;
mod change;
mod checking;
pub(crate) mod coach;
mod digger;
mod disguise;
mod dogged;
pub(crate) mod duel;
mod generator;
mod grade;
mod grid;
mod history;
mod knowledge;
pub(crate) mod logic;
mod marking;
mod marks;
mod moves;
mod position;
pub(crate) mod reader;
pub(crate) mod review;
pub(crate) mod school;
mod search;
mod seeker;
mod sets;
mod state;
#[cfg(test)]
mod tests;

pub use action::{Action, Event, Refusal};
pub use cell::{Cell, Digit, Unit};
pub(crate) use checking::Checking;
pub(crate) use disguise::Disguise;
pub(crate) use generator::Generator;
pub use grade::{Grade, Rating};
pub(crate) use grid::Flaw;
pub use grid::Grid;
pub use marks::{Colour, Link, Marking};
pub(crate) use position::Position;
pub(crate) use seeker::Seeker;
pub(crate) use sets::Cells;
pub use sets::Digits;
pub(crate) use state::{HINTS, LIVES};
pub use state::{Leniency, Sudoku};
