//! The search for the rare sparse grid on which the fast one loses its way, because it keeps guessing far from
//! the contradiction. This one branches on whichever rule has failed most often, and so soon goes straight there.

use super::{Cell, Cells, Digit, Unit, search::RawGrid};

/// Each cell needs a digit, and each unit needs each digit.
const NEEDS: usize = 81 + 27 * 9;
/// The dead ends before the first fresh start. Each later try has half as many again.
const FIRST_PATIENCE: u32 = 30;

/// The number of a need that is not yet met, how many ways there are to meet it, and the first of them.
type Need = (usize, usize, Option<(Cell, Digit)>);

#[derive(Clone, Copy)]
struct Position {
    /// By digit: the blanks that it could still go in, and the cells that hold it.
    places: [Cells; 9],
    held: [Cells; 9],
}

impl Position {
    fn place(&mut self, cell: Cell, digit: Digit) {
        self.places.iter_mut().for_each(|places| *places -= Cells::of(cell));
        self.places[digit.index()] -= cell.peers();
        self.held[digit.index()] |= Cells::of(cell);
    }

    fn can_take(&self, cell: Cell, digit: Digit) -> bool {
        self.places[digit.index()].has(cell)
    }

    fn open_needs(&self) -> impl Iterator<Item = Need> {
        let blanks = self.held.iter().fold(Cells::ALL, |blanks, &held| blanks - held);
        let of_cells = blanks.map(move |cell| {
            let digits = || Digit::all().filter(move |&digit| self.can_take(cell, digit));
            (cell.index(), digits().count(), digits().next().map(|digit| (cell, digit)))
        });
        let pairs = Unit::all().flat_map(|unit| Digit::all().map(move |digit| (unit.cells(), digit)));
        let of_units = (81..).zip(pairs).filter(|&(_, (cells, digit))| (self.held[digit.index()] & cells).is_none());
        of_cells.chain(of_units.map(|(need, (cells, digit))| {
            let mut places = self.places[digit.index()] & cells;
            (need, places.size(), places.next().map(|cell| (cell, digit)))
        }))
    }

    fn grid(&self) -> RawGrid {
        let mut grid = [0; 81];
        for (digit, held) in (1..).zip(self.held) {
            held.for_each(|cell| grid[cell.index()] = digit);
        }
        grid
    }
}

struct Search {
    failures: [usize; NEEDS],
    patience: u32,
    found: Vec<RawGrid>,
}

impl Search {
    /// Says whether it has looked everywhere, and not stopped at a second solution or for want of patience.
    fn explore(&mut self, mut position: Position) -> bool {
        while self.patience > 0 && self.found.len() < 2 {
            let (before, mut is_forced) = (position, false);
            let urgency =
                |&(need, ways, _): &Need| (self.failures[need] * 2520).checked_div(ways).unwrap_or(usize::MAX);
            // Forced digits go in as they are met. If two of them collide, the next pass finds a need that cannot be met.
            let most_urgent = before.open_needs().inspect(|&(_, ways, first)| {
                if let Some((cell, digit)) = first.filter(|&(cell, digit)| ways == 1 && position.can_take(cell, digit))
                {
                    position.place(cell, digit);
                    is_forced = true;
                }
            });
            match most_urgent.max_by_key(urgency) {
                None => {
                    self.found.push(position.grid());
                    return true;
                }
                Some((need, _, None)) => {
                    self.failures[need] += 1;
                    self.patience -= 1;
                    return true;
                }
                Some(_) if is_forced => {}
                Some((_, _, Some((cell, digit)))) => {
                    let mut trial = position;
                    trial.place(cell, digit);
                    if !self.explore(trial) {
                        return false;
                    }
                    position.places[digit.index()] -= Cells::of(cell);
                }
            }
        }
        false
    }
}

/// Answers as [`search::solve`](super::search::solve) does, for givens that do not clash.
pub fn solve(givens: &RawGrid) -> (Option<RawGrid>, usize) {
    let mut start = Position { places: [Cells::ALL; 9], held: [Cells::NONE; 9] };
    Cell::all()
        .for_each(|cell| Digit::new(givens[cell.index()]).into_iter().for_each(|digit| start.place(cell, digit)));
    let (mut failures, mut patience) = ([1; NEEDS], FIRST_PATIENCE);
    loop {
        let mut search = Search { failures, patience, found: Vec::new() };
        if search.explore(start) || search.found.len() == 2 {
            return (search.found.first().copied(), search.found.len());
        }
        (failures, patience) = (search.failures, patience.saturating_add(patience / 2));
    }
}
