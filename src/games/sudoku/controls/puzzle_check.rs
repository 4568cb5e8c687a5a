//! Checks and rates a puzzle that the player has entered, a little in each tick.

use crate::rules::sudoku::{
    Action, Flaw, Grid, Position,
    logic::{Effort, Grader},
};

/// The work of one tick.
const BUDGET: Effort = 600;

pub struct PuzzleCheck {
    position: Position,
    solution: Grid,
    grader: Grader,
}

impl PuzzleCheck {
    pub fn new(position: Position) -> Result<Self, Flaw> {
        let puzzle = position.givens;
        Ok(Self { position, solution: puzzle.solve()?, grader: Grader::new(&puzzle) })
    }

    pub fn is_of(&self, puzzle: &Grid) -> bool {
        self.position.givens == *puzzle
    }

    /// Gives the actions that start the puzzle and bring in its progress, once its rating is known.
    pub fn work(&mut self) -> Option<(Action, Action)> {
        let verdict = self.grader.work(&mut { BUDGET })?;
        Some((Action::Start { solution: self.solution, rating: verdict.rating }, self.position.clone().restoration()))
    }
}
