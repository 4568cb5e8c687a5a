//! Makes puzzles that have one solution and need just the steps of their grade.

use std::ops::RangeInclusive;

use super::{
    Cells, Grade, Grid, Leniency, Rating, Sudoku,
    digger::Digger,
    logic::{Effort, Grader, Sieve},
};

/// What one grade's puzzles must be.
struct Recipe {
    /// Without this, as many go as can.
    blanks: Option<usize>,
    /// Narrower than the grade, to keep clear of the ratings at its edges on which solvers disagree.
    ratings: RangeInclusive<u8>,
    /// Of filling and digging one grid.
    cost: Effort,
}

fn recipe(grade: Grade) -> Recipe {
    let (blanks, ratings, cost) = match grade {
        Grade::Easy => (Some(30), 12..=15, 15),
        Grade::Medium => (Some(45), 23..=23, 20),
        Grade::Hard => (Some(55), 26..=38, 70),
        Grade::Expert => (None, 40..=52, 70),
        Grade::Master => (None, 67..=74, 70),
        Grade::Extreme => (None, 77..=90, 70),
    };
    Recipe { blanks, ratings, cost }
}

/// A puzzle that has been dug, and the tests that it has still to pass.
struct Trial {
    givens: Grid,
    solution: Grid,
    sieve: Option<Sieve>,
    grader: Grader,
}

/// A puzzle, its solution and its rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub givens: Grid,
    pub solution: Grid,
    pub rating: Rating,
}

impl Puzzle {
    pub fn into_game(self, leniency: Leniency) -> Sudoku {
        Sudoku::dealt(self.givens, self.solution, self.rating, leniency)
    }
}

impl Sudoku {
    /// A new puzzle with exactly one solution. This takes some milliseconds.
    pub fn generate(grade: Grade, seed: u64, leniency: Leniency) -> Self {
        Generator::new(grade, seed).finish().into_game(leniency)
    }
}

/// An endless supply of one grade. It digs puzzles at random, and keeps those that rate right.
pub(crate) struct Generator {
    recipe: Recipe,
    digger: Digger,
    trial: Option<Trial>,
}

impl Generator {
    pub fn new(grade: Grade, seed: u64) -> Self {
        Self { recipe: recipe(grade), digger: Digger::new(seed, grade.id()), trial: None }
    }

    /// Makes the puzzles that the oldest replays hold, whose grids were filled in another order.
    pub fn earlier(grade: Grade, seed: u64) -> Self {
        Self { digger: Digger::new(seed, grade.id()).earlier(), ..Self::new(grade, seed) }
    }

    /// Works for about `budget`. How the work is cut up does not change the puzzles.
    pub fn work(&mut self, mut budget: Effort) -> Option<Puzzle> {
        while budget > 0 {
            let Some(trial) = &mut self.trial else {
                budget -= self.recipe.cost;
                self.trial = self.dig();
                continue;
            };
            if let Some(sieve) = &mut trial.sieve {
                if sieve.work(&trial.solution, &mut budget)? {
                    trial.sieve = None;
                } else {
                    self.trial = None;
                }
                continue;
            }
            let verdict = trial.grader.work(&mut budget)?;
            let puzzle = Puzzle { givens: trial.givens, solution: trial.solution, rating: verdict.rating };
            self.trial = None;
            if verdict.technique.is_some() && self.recipe.ratings.contains(&puzzle.rating.0) {
                return Some(puzzle);
            }
        }
        None
    }

    fn dig(&mut self) -> Option<Trial> {
        let (solution, ceiling) = (self.digger.full_grid(), Rating(*self.recipe.ratings.end()));
        let givens = self.digger.dig(&solution, self.recipe.blanks, Cells::NONE)?;
        let sieve = (ceiling > Rating::CHAINS).then(|| Sieve::new(&givens));
        Some(Trial { givens, solution, sieve, grader: Grader::up_to(&givens, ceiling) })
    }

    pub fn finish(&mut self) -> Puzzle {
        loop {
            if let Some(puzzle) = self.work(Effort::MAX) {
                return puzzle;
            }
        }
    }
}
