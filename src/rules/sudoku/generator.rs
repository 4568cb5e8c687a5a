//! Makes puzzles that have one solution and need just the steps of their grade.

use std::ops::RangeInclusive;

use super::{
    Cell, Grade, Grid, Leniency, Rating, Sudoku,
    logic::{Effort, Grader},
    search::{self, RawGrid},
};
use crate::rules::Rng;

/// What one grade's puzzles must be.
struct Recipe {
    /// None digs out as many as can go.
    blanks: Option<usize>,
    /// Narrower than the grade, to keep clear of the ratings at its edges on which solvers disagree.
    ratings: RangeInclusive<u8>,
    /// What it takes to fill one grid and dig it out.
    cost: Effort,
}

const fn recipe(grade: Grade) -> Recipe {
    match grade {
        Grade::Easy => Recipe { blanks: Some(30), ratings: 12..=15, cost: 15 },
        Grade::Medium => Recipe { blanks: Some(45), ratings: 23..=23, cost: 20 },
        Grade::Hard => Recipe { blanks: Some(55), ratings: 26..=38, cost: 70 },
        Grade::Expert => Recipe { blanks: None, ratings: 40..=52, cost: 70 },
        Grade::Master => Recipe { blanks: None, ratings: 67..=74, cost: 70 },
        Grade::Extreme => Recipe { blanks: None, ratings: 77..=88, cost: 70 },
    }
}

const CENTRE: usize = 40;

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
    rng: Rng,
    /// Completes a grid that has many solutions.
    fill: fn(&RawGrid) -> Option<RawGrid>,
    /// The givens and the solution of the puzzle that is being rated.
    trial: Option<(Grid, Grid, Grader)>,
}

impl Generator {
    pub fn new(grade: Grade, seed: u64) -> Self {
        let rng = Rng::new(seed, &format!("sudoku.{}", grade.id()));
        Self { recipe: recipe(grade), rng, fill: |grid| search::solve(grid).0, trial: None }
    }

    /// Makes the puzzles that the oldest replays hold, whose grids were filled in another order.
    pub fn earlier(grade: Grade, seed: u64) -> Self {
        Self { fill: search::solve_ignoring_links, ..Self::new(grade, seed) }
    }

    /// Works for about `budget`. How the work is cut up does not change the puzzles.
    pub fn work(&mut self, mut budget: Effort) -> Option<Puzzle> {
        while budget > 0 {
            let Some((givens, solution, grader)) = &mut self.trial else {
                budget -= self.recipe.cost;
                let solution = self.full_grid();
                let ceiling = Rating(*self.recipe.ratings.end());
                self.trial = self.dig(solution).map(|givens| (givens, solution, Grader::up_to(&givens, ceiling)));
                continue;
            };
            let puzzle = Puzzle { givens: *givens, solution: *solution, rating: grader.work(&mut budget)?.rating };
            self.trial = None;
            if self.recipe.ratings.contains(&puzzle.rating.0) {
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

    fn full_grid(&mut self) -> Grid {
        loop {
            // The boxes of a diagonal share no unit, so any filling of them is lawful.
            let mut seeded = Grid::EMPTY;
            for corner in [0, 3, 6] {
                for (cell, digit) in Cell::at(corner, corner).units()[0].cells().zip(self.shuffled_digits()) {
                    seeded.0[cell.index()] = digit;
                }
            }
            // The solver tries low digits first, which renaming them hides.
            let names = self.shuffled_digits();
            if let Some(full) = (self.fill)(&seeded.0) {
                return Grid(full.map(|digit| names[usize::from(digit - 1)]));
            }
        }
    }

    fn shuffled_digits(&mut self) -> [u8; 9] {
        let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        self.rng.shuffle(&mut digits);
        digits
    }

    /// Blanks opposite cells, a pair at a time, wherever the solution stays the only one.
    /// None if it cannot reach the recipe's number of blanks.
    fn dig(&mut self, solution: Grid) -> Option<Grid> {
        let mut order: [usize; CENTRE] = std::array::from_fn(|index| index);
        self.rng.shuffle(&mut order);
        let mut givens = solution.0;
        let mut wanted = self.recipe.blanks.unwrap_or_else(|| 80 + self.rng.below(2));
        if wanted % 2 == 1 {
            (givens[CENTRE], wanted) = (0, wanted - 1);
        }
        for cell in order {
            if wanted == 0 {
                break;
            }
            let (mut dug, opposite) = (givens, 80 - cell);
            let can_go = [cell, opposite].into_iter().all(|cell| {
                dug[cell] = 0;
                is_forced(&dug, cell) || !search::can_avoid(&dug, cell, solution.0[cell])
            });
            if can_go {
                (givens, wanted) = (dug, wanted - 2);
            }
        }
        (wanted == 0 || self.recipe.blanks.is_none()).then_some(Grid(givens))
    }
}

/// Whether its peers leave a blank only one digit, which spares a search.
fn is_forced(givens: &[u8; 81], cell: usize) -> bool {
    Grid(*givens).candidates(Cell(cell as u8)).only().is_some()
}
