//! Rates a puzzle by solving it.

use std::task::Poll;

use super::{Board, Effort, Search, Technique};
use crate::rules::sudoku::{Grid, Rating};

/// The hardest step that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub rating: Rating,
    /// None if logic could not finish it.
    pub technique: Option<Technique>,
}

/// A puzzle, which must have one solution, in the course of being rated.
pub struct Grader {
    board: Board,
    search: Search,
    hardest: (Rating, Technique),
}

impl Grader {
    pub fn new(puzzle: &Grid) -> Self {
        Self::up_to(puzzle, Rating::NO_CEILING)
    }

    /// One that gives up on any step harder than `ceiling`.
    pub fn up_to(puzzle: &Grid, ceiling: Rating) -> Self {
        let hardest = (Rating::LOWEST, Technique::HiddenSingle);
        Self { board: Board::new(puzzle), search: Search::up_to(ceiling), hardest }
    }

    /// Works until `budget` is spent or the verdict is known.
    pub fn work(&mut self, budget: &mut Effort) -> Option<Verdict> {
        while *budget > 0 {
            if self.board.blanks().is_none() {
                return Some(Verdict { rating: self.hardest.0, technique: Some(self.hardest.1) });
            }
            let Poll::Ready(step) = self.search.work(&self.board, budget) else { break };
            let Some(step) = step else {
                return Some(Verdict { rating: Rating::UNFINISHED, technique: None });
            };
            self.board.apply(&step.effect);
            if step.rating > self.hardest.0 {
                self.hardest = (step.rating, step.technique);
            }
        }
        None
    }

    pub fn finish(mut self) -> Verdict {
        loop {
            if let Some(verdict) = self.work(&mut { Effort::MAX }) {
                return verdict;
            }
        }
    }
}
