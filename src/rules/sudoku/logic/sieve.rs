//! A quick way to tell that a puzzle is not extreme. Only one in 150 of those dug at random is, and rating them all is
//! slow. This takes every chain without branches at once, however long, and cares nothing for the simplest.

use super::{Board, Candidate, Candidates, Choice, Effect, Effort, chains::slot};
use crate::rules::sudoku::{Cells, Grid, Rating};

/// How many candidates are followed in one unit of effort.
const CANDIDATES_AN_EFFORT: usize = 2;

pub struct Sieve {
    board: Board,
}

impl Sieve {
    pub fn new(puzzle: &Grid) -> Self {
        Self { board: Board::new(puzzle) }
    }

    /// Works until `budget` is spent, or it knows whether singles and chains leave the puzzle unfinished.
    pub fn work(&mut self, solution: &Grid, budget: &mut Effort) -> Option<bool> {
        while *budget > 0 {
            if let Some(is_stuck) = self.shake(solution, budget) {
                return Some(is_stuck);
            }
        }
        None
    }

    /// Takes the singles, and then the chains.
    fn shake(&mut self, solution: &Grid, budget: &mut Effort) -> Option<bool> {
        while let Some(step) = self.board.next_step(Rating::SINGLES, budget) {
            self.board.apply(&step.effect);
        }
        if self.board.blanks().is_none() {
            return Some(false);
        }
        let all = || self.board.blanks().flat_map(|cell| Choice::Digit(cell).options(&self.board));
        *budget -= (all().count() / CANDIDATES_AN_EFFORT) as Effort;
        let forced = Forced::new(&self.board);
        let wrong = all().filter(|&(cell, digit)| solution.get(cell) != Some(digit));
        let doomed: Candidates = wrong.filter(|&candidate| forced.refutes(candidate)).collect();
        self.board.apply(&Effect::Remove(doomed));
        doomed.cells().is_none().then_some(true)
    }
}

/// By cell and digit, the candidates that it makes true at once: those whose only alternative it rules out.
struct Forced(Vec<Vec<Candidate>>);

impl Forced {
    fn new(board: &Board) -> Self {
        let mut forced = vec![Vec::new(); 81 * 9];
        for choice in Choice::all() {
            let mut options = choice.options(board);
            let (Some(one), Some(other), None) = (options.next(), options.next(), options.next()) else { continue };
            for (lost, kept) in [(one, other), (other, one)] {
                board.rivals(lost).filter(|&rival| rival != kept).for_each(|rival| forced[slot(rival)].push(kept));
            }
        }
        Self(forced)
    }

    /// Whether what follows from `supposed` clashes with itself.
    fn refutes(&self, supposed: Candidate) -> bool {
        let (mut placed, mut filled, mut waiting) = (Candidates::default(), Cells::NONE, vec![supposed]);
        while let Some((cell, digit)) = waiting.pop() {
            if placed.has((cell, digit)) {
                continue;
            }
            if filled.has(cell) || !(placed.places(digit) & cell.peers()).is_none() {
                return true;
            }
            filled |= Cells::of(cell);
            placed.add(digit, Cells::of(cell));
            waiting.extend(&self.0[slot((cell, digit))]);
        }
        false
    }
}
