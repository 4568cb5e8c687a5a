//! Changes to a grid that leave its logic as it was.

use super::{Cell, Digit, Grid};
use crate::rules::Rng;

/// New names for the digits, and an order of the rows and columns that keeps the boxes whole.
pub(crate) struct Disguise {
    rows: Vec<usize>,
    columns: Vec<usize>,
    names: Vec<Digit>,
    is_transposed: bool,
}

impl Disguise {
    pub fn new(rng: &mut Rng) -> Self {
        let (rows, columns, mut names) = (line_order(rng), line_order(rng), Vec::from_iter(Digit::all()));
        rng.shuffle(&mut names);
        Self { rows, columns, names, is_transposed: false }
    }

    /// One that, half of the time, also swaps rows with columns.
    pub fn turning(rng: &mut Rng) -> Self {
        Self { is_transposed: rng.chance(1, 2), ..Self::new(rng) }
    }

    /// Where a cell goes.
    pub fn cell(&self, cell: Cell) -> Cell {
        let place = |order: &[usize], line| order.iter().position(|&old| old == line).unwrap_or_default();
        let (row, column) = (place(&self.rows, cell.row()), place(&self.columns, cell.column()));
        if self.is_transposed { Cell::at(column, row) } else { Cell::at(row, column) }
    }

    pub fn digit(&self, digit: Digit) -> Digit {
        self.names[digit.index()]
    }

    pub fn grid(&self, plain: &Grid) -> Grid {
        let mut grid = Grid::EMPTY;
        Cell::all().for_each(|cell| grid.set(self.cell(cell), plain.get(cell).map(|digit| self.digit(digit))));
        grid
    }
}

fn line_order(rng: &mut Rng) -> Vec<usize> {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    rng.shuffle(&mut bands);
    bands.iter_mut().for_each(|band| rng.shuffle(band));
    bands.concat()
}
