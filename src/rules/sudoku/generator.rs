//! Makes puzzles that have one solution and need just the steps of their grade.

use std::ops::RangeInclusive;

use super::{
    Cells, Grade, Grid, Leniency, Rating, Sudoku,
    climb::Climb,
    digger::Digger,
    logic::{Effort, Grader},
};

/// What one grade's puzzles must be.
struct Recipe {
    source: Source,
    /// Narrower than the grade, to keep clear of the ratings at its edges on which solvers disagree.
    ratings: RangeInclusive<u8>,
}

/// Where the puzzles that are to be rated come from.
enum Source {
    /// Each from a grid of its own, at the `cost` of filling and digging it. Without `blanks`, as many go as can.
    Dug { blanks: Option<usize>, cost: Effort },
    Climbed(Box<Climb>),
}

fn recipe(grade: Grade) -> Recipe {
    let dug = |blanks, ratings, cost| Recipe { source: Source::Dug { blanks, cost }, ratings };
    match grade {
        Grade::Easy => dug(Some(30), 12..=15, 15),
        Grade::Medium => dug(Some(45), 23..=23, 20),
        Grade::Hard => dug(Some(55), 26..=38, 70),
        Grade::Expert => dug(None, 40..=52, 70),
        Grade::Master => dug(None, 67..=74, 70),
        Grade::Extreme => Recipe { source: Source::Climbed(Box::default()), ratings: 77..=90 },
    }
}

impl Source {
    /// The givens and the solution of the next puzzle, if this try gives one.
    fn attempt(&mut self, digger: &mut Digger, budget: &mut Effort) -> Option<(Grid, Grid)> {
        match self {
            &mut Self::Dug { blanks, cost } => {
                *budget -= cost;
                let solution = digger.full_grid();
                Some((digger.dig(&solution, blanks, Cells::NONE)?, solution))
            }
            Self::Climbed(climb) => climb.advance(digger, budget),
        }
    }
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
    /// The givens and the solution of the puzzle that is being rated.
    trial: Option<(Grid, Grid, Grader)>,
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
            let Some((givens, solution, grader)) = &mut self.trial else {
                let ceiling = Rating(*self.recipe.ratings.end());
                let attempt = self.recipe.source.attempt(&mut self.digger, &mut budget);
                self.trial = attempt.map(|(givens, solution)| (givens, solution, Grader::up_to(&givens, ceiling)));
                continue;
            };
            let verdict = grader.work(&mut budget)?;
            let puzzle = Puzzle { givens: *givens, solution: *solution, rating: verdict.rating };
            self.trial = None;
            if verdict.technique.is_some() && self.recipe.ratings.contains(&puzzle.rating.0) {
                if let Source::Climbed(climb) = &mut self.recipe.source {
                    // The next puzzle must not be a variation of this one.
                    **climb = Climb::default();
                }
                return Some(puzzle);
            }
        }
        None
    }

    pub fn finish(&mut self) -> Puzzle {
        loop {
            if let Some(puzzle) = self.work(Effort::MAX) {
                return puzzle;
            }
        }
    }
}
