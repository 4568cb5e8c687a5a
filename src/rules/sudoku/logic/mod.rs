//! The solver that works as a person does, by the simplest step each time.
//! It gives the grades, the hints and the demo player.

mod almost_locked;
mod board;
mod candidates;
mod chains;
mod finned;
mod forcing;
mod hunt;
mod links;
mod search;
mod simple;
mod step;
mod subsets;
mod uniqueness;
mod wings;

use std::task::Poll;

pub use almost_locked::{SetChain, SetLink};
pub use board::Board;
pub use candidates::{Candidate, Candidates};
pub use finned::FinnedFish;
pub use forcing::{Branch, Choice, Exclusion, Forcing};
pub use search::Search;
pub use step::{Effect, Escape, Node, Reason, Step, Technique};

use super::{Grid, Rating};

/// Counted work, so that thinking can be spread over ticks in the same way on
/// every machine. One unit is roughly a microsecond.
pub type Effort = i32;

/// One way of looking for a step.
struct Method {
    /// The lowest rating that it gives.
    from: u8,
    cost: Effort,
    find: fn(&Board) -> Option<Step>,
}

const fn method(from: u8, cost: Effort, find: fn(&Board) -> Option<Step>) -> Method {
    Method { from, cost, find }
}

const SIMPLEST_FIRST: &[Method] = &[
    method(12, 1, simple::last_digit),
    method(12, 0, simple::hidden_single),
    method(23, 0, simple::naked_single),
    method(25, 20, subsets::direct),
    method(26, 2, |board| simple::locked(board, |_| true)),
    method(30, 2, |board| subsets::naked(board, 2)),
    method(32, 2, |board| subsets::fish(board, 2)),
    method(34, 3, |board| subsets::hidden(board, 2, |_| true)),
    method(36, 3, |board| subsets::naked(board, 3)),
    method(38, 3, |board| subsets::fish(board, 3)),
    method(39, 4, |board| subsets::hidden(board, 3, |_| true)),
    method(40, 50, |board| links::chain(board, 2)),
    method(42, 25, |board| wings::wing(board, 2)),
    method(45, 25, uniqueness::deadly_loop),
    method(50, 5, |board| subsets::naked(board, 4)),
    method(52, 5, |board| subsets::fish(board, 4)),
    method(54, 5, |board| subsets::hidden(board, 4, |_| true)),
    method(54, 90, |board| links::chain(board, 3)),
    method(55, 35, |board| wings::wing(board, 3)),
    method(56, 2, uniqueness::bivalue_grave),
    method(61, 5, wings::w_wing),
    method(62, 40, |board| wings::wing(board, 4)),
    method(66, 130, |board| links::chain(board, 6)),
    method(66, 35, |board| wings::wing(board, 5)),
    method(67, 150, chains::xy_chain),
    method(69, 600, chains::alternating),
];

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
        let hardest = (Rating(SIMPLEST_FIRST[0].from), Technique::HiddenSingle);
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
