//! Fills grids at random, and digs puzzles out of them. Cells go in opposite pairs, so givens are symmetrical.

use super::{
    Cell, Cells, Grid,
    search::{self, RawGrid},
};
use crate::rules::Rng;

const CENTRE: usize = 40;

pub struct Digger {
    rng: Rng,
    /// Completes a grid that has many solutions.
    fill: fn(&RawGrid) -> Option<RawGrid>,
}

impl Digger {
    pub fn new(seed: u64, name: &str) -> Self {
        Self { rng: Rng::new(seed, &format!("sudoku.{name}")), fill: |grid| search::solve(grid).0 }
    }

    /// One that fills grids in the order that the oldest replays hold.
    pub fn earlier(self) -> Self {
        Self { fill: search::solve_ignoring_links, ..self }
    }

    pub fn full_grid(&mut self) -> Grid {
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

    /// Blanks cells wherever the solution stays the only one, trying those of `first` before the rest.
    /// None if it cannot reach `blanks`; without that, as many go as can.
    pub fn dig(&mut self, solution: &Grid, blanks: Option<usize>, first: Cells) -> Option<Grid> {
        let mut order = self.shuffled_pairs();
        order.sort_by_key(|&cell| (pair(cell) & first).is_none());
        let mut givens = *solution;
        let mut wanted = blanks.unwrap_or_else(|| 80 + self.rng.below(2));
        if wanted % 2 == 1 {
            (givens.0[CENTRE], wanted) = (0, wanted - 1);
        }
        for cell in order {
            if wanted > 0 && take_pair(&mut givens, solution, cell) {
                wanted -= 2;
            }
        }
        (wanted == 0 || blanks.is_none()).then_some(givens)
    }

    /// One cell of each pair.
    fn shuffled_pairs(&mut self) -> [Cell; CENTRE] {
        let mut order = std::array::from_fn(|index| Cell(index as u8));
        self.rng.shuffle(&mut order);
        order
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.rng.below(limit)
    }
}

/// A cell and the one opposite.
fn pair(cell: Cell) -> Cells {
    Cells::of(cell) | Cells::of(Cell(80 - cell.0))
}

pub fn with_pair(givens: &Grid, solution: &Grid, cell: Cell) -> Grid {
    let mut more = *givens;
    pair(cell).for_each(|cell| more.set(cell, solution.get(cell)));
    more
}

/// Blanks a cell and the one opposite if the solution stays the only one, and says whether it did.
fn take_pair(givens: &mut Grid, solution: &Grid, cell: Cell) -> bool {
    let mut dug = *givens;
    let can_go = pair(cell).all(|cell| {
        dug.set(cell, None);
        // A blank that its peers leave only one digit spares a search.
        dug.candidates(cell).only().is_some() || !search::can_avoid(&dug.0, cell.index(), solution.0[cell.index()])
    });
    if can_go {
        *givens = dug;
    }
    can_go
}
