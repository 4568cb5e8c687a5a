//! Checks and rates a puzzle that the player has entered, a little in each tick.

use crate::rules::sudoku::{
    Action, Flaw, Grid,
    logic::{Effort, Grader},
};

/// The work of one tick.
const BUDGET: Effort = 600;

pub struct PuzzleCheck {
    puzzle: Grid,
    solution: Grid,
    grader: Grader,
}

impl PuzzleCheck {
    pub fn new(puzzle: Grid) -> Result<Self, Flaw> {
        Ok(Self { puzzle, solution: puzzle.solve()?, grader: Grader::new(&puzzle) })
    }

    pub fn is_of(&self, puzzle: &Grid) -> bool {
        self.puzzle == *puzzle
    }

    /// Gives the action that starts the puzzle, once its rating is known.
    pub fn work(&mut self) -> Option<Action> {
        let verdict = self.grader.work(&mut { BUDGET })?;
        Some(Action::Start { solution: self.solution, rating: verdict.rating })
    }
}
