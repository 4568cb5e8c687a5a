//! The look for the simplest step, which can stop when its budget is spent and go on later.

use std::task::Poll;

use super::{
    Board, Effort, Step,
    hunt::{Finds, Hunt},
    methods::{LONG_METHODS, SIMPLEST_FIRST},
};
use crate::rules::sudoku::Rating;

const COST_OF_STARTING: Effort = 10;

/// A look for the simplest step of one position. Once it has answered, it is ready for another position.
pub struct Search {
    ceiling: Rating,
    methods_tried: usize,
    hunt: Option<(Box<dyn Hunt>, Box<Finds>)>,
    best: Option<Step>,
}

impl Default for Search {
    fn default() -> Self {
        Self::up_to(Rating::NO_CEILING)
    }
}

impl Search {
    /// One that finds no step harder than `ceiling`.
    pub fn up_to(ceiling: Rating) -> Self {
        Self { ceiling, methods_tried: 0, hunt: None, best: None }
    }

    /// Works until `budget` is spent or the answer is known. Until then `board` must not change.
    /// How the work is cut up does not change the step.
    pub fn work(&mut self, board: &Board, budget: &mut Effort) -> Poll<Option<Step>> {
        while *budget > 0 {
            match self.advance(board) {
                Some(cost) => *budget -= cost,
                None => return Poll::Ready(std::mem::replace(self, Self::up_to(self.ceiling)).best),
            }
        }
        Poll::Pending
    }

    /// Does the next piece of work and gives its cost, or None if there is no more.
    fn advance(&mut self, board: &Board) -> Option<Effort> {
        if let Some((hunt, finds)) = &mut self.hunt {
            let cost = hunt.advance(board, finds);
            if cost.is_none() {
                self.best = self.hunt.take()?.1.into_best().or(self.best.take());
            }
            return cost.or(Some(0));
        }
        // A method gives a range of ratings, so a later one may yet find something simpler.
        let limit = self.best.as_ref().map_or(self.ceiling.0, |best| best.rating.0 - 1);
        let number = self.methods_tried;
        self.methods_tried += 1;
        if let Some(method) = SIMPLEST_FIRST.get(number) {
            return (method.from <= limit).then(|| {
                self.best = (method.find)(board).filter(|step| step.rating.0 <= limit).or(self.best.take());
                method.cost
            });
        }
        let method = LONG_METHODS.get(number - SIMPLEST_FIRST.len()).filter(|method| method.from <= limit)?;
        self.hunt = Some(((method.start)(board), Box::new(Finds::new(board, Rating(limit)))));
        Some(COST_OF_STARTING)
    }
}

impl Board {
    /// The simplest step that is rated at most `ceiling`, however long that takes. The work is taken from `budget`.
    /// Above [`Rating::CHAINS`] it may be too much for a tick, which needs a [`Search`].
    pub fn next_step(&self, ceiling: Rating, budget: &mut Effort) -> Option<Step> {
        let mut search = Search::up_to(ceiling);
        while let Some(cost) = search.advance(self) {
            *budget -= cost;
        }
        search.best
    }
}
