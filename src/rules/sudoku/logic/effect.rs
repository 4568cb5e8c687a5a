//! What a step changes.

use super::Candidates;
use crate::rules::sudoku::{Cell, Digit, Grid};

#[derive(Clone, Copy, Debug)]
pub enum Effect {
    Place(Cell, Digit),
    Remove(Candidates),
}

impl Effect {
    /// Whether it is true of `solution`.
    pub fn fits(&self, solution: &Grid) -> bool {
        match self {
            &Self::Place(cell, digit) => solution.get(cell) == Some(digit),
            Self::Remove(candidates) => candidates.iter().all(|(cell, digit)| solution.get(cell) != Some(digit)),
        }
    }
}
