//! Finds puzzles that are likely to be very hard. Only one in 150 of those dug at random is extreme, and rating the
//! rest is slow. So it varies a puzzle, keeping each change that leaves more to do once the easy steps run out.

use super::{
    Cells, Grid, Rating,
    digger::Digger,
    logic::{Board, Effort},
};

/// The hardest step that is taken before a puzzle's toughness is measured.
const EASY_STEPS: Rating = Rating(23);
/// The toughness from which a puzzle is worth rating.
const PROMISING: usize = 95;
/// After this many changes that gain nothing, it starts on another grid.
const PATIENCE: u32 = 20;
const COST_OF_DIGGING: Effort = 60;

#[derive(Default)]
pub struct Climb {
    top: Option<Foothold>,
    failures: u32,
}

#[derive(Clone, Copy)]
struct Foothold {
    givens: Grid,
    solution: Grid,
    toughness: usize,
}

impl Climb {
    /// Tries one change. Gives the givens and the solution if that made a promising puzzle.
    pub fn advance(&mut self, digger: &mut Digger, budget: &mut Effort) -> Option<(Grid, Grid)> {
        *budget -= COST_OF_DIGGING;
        self.top = self.top.filter(|_| self.failures < PATIENCE);
        let (givens, solution) = match self.top {
            Some(top) => (digger.vary(&top.givens, &top.solution), top.solution),
            None => {
                let solution = digger.full_grid();
                (digger.dig(&solution, None, Cells::NONE)?, solution)
            }
        };
        let toughness = toughness(&givens, budget);
        if toughness == 0 || self.top.is_some_and(|top| toughness <= top.toughness) {
            self.failures += 1;
            return None;
        }
        *self = Self { top: Some(Foothold { givens, solution, toughness }), failures: 0 };
        (toughness >= PROMISING).then_some((givens, solution))
    }
}

/// How many candidates the blanks have beyond two each, once the easy steps have run out.
fn toughness(puzzle: &Grid, budget: &mut Effort) -> usize {
    let mut board = Board::new(puzzle);
    while let Some(step) = board.next_step(EASY_STEPS, budget) {
        board.apply(&step.effect);
    }
    board.blanks().map(|cell| board.digits(cell).size().saturating_sub(2)).sum()
}
