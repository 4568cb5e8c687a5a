//! Positions found beforehand: each lesson's example, and a reserve for when a search takes too long.

use super::{Position, Subject};
use crate::rules::sudoku::{Cell, Digit, Digits, Grid};

/// A line each: the lesson's id, the grid, the key, and what has been ruled out. A lesson's first is its example.
/// A key or a removal is a cell's number, a colon and its digits.
const STOCK: &str = include_str!("positions.txt");

impl Subject {
    /// The position on which the lesson is explained.
    pub fn example(self) -> Position {
        self.stock().next().and_then(read).expect("every lesson has stock")
    }

    pub(super) fn stock(self) -> impl Iterator<Item = &'static str> {
        STOCK.lines().filter_map(move |line| line.strip_prefix(self.id())?.strip_prefix(' '))
    }
}

/// A line, without its id.
pub(super) fn read(line: &str) -> Option<Position> {
    let mut words = line.split(' ');
    let grid: Grid = words.next()?.parse().ok()?;
    let mut notes = words.map(|word| {
        let (cell, digits) = word.split_once(':')?;
        Some((Cell::try_from(cell.parse::<u8>().ok()?).ok()?, Digits::try_from(digits.parse::<u32>().ok()?).ok()?))
    });
    let key: (Cell, Digit) = notes.next()?.and_then(|(cell, digits)| Some((cell, digits.only()?)))?;
    Some(Position { grid, solution: grid.solve().ok()?, removed: notes.collect::<Option<_>>()?, key })
}
