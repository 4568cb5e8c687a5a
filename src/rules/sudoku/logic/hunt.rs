//! Ways of looking for a step that take too long for one tick, and so go a slice at a time.

use super::{Board, Candidates, Effort, Step, board::Aim};
use crate::rules::sudoku::{Cell, Digit, Rating, Unit};

/// A look through one position for the steps of one kind.
pub trait Hunt: Send {
    /// Does the next slice and gives its cost, or None if there are no more. The board is the same each time.
    fn advance(&mut self, board: &Board, finds: &mut Finds) -> Option<Effort>;
}

/// What makes one step better to show than another. The least is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit {
    pub rating: Rating,
    /// Whether it leaves no single, so that another hard step must follow.
    pub is_idle: bool,
    /// How much there is to take in.
    pub size: usize,
}

/// The best step that a hunt has found so far.
pub struct Finds {
    /// A step must be better than this.
    bar: Merit,
    aim: Option<Aim>,
    /// The candidates whose removal leaves a single, or else the one that is aimed at.
    decisive: Candidates,
    best: Option<Step>,
}

impl Finds {
    pub fn new(board: &Board, ceiling: Rating) -> Self {
        let pairs = board.pairs();
        let decisive = Candidates::from_fn(|digit| {
            let in_units = Unit::all().map(|unit| board.places_in(digit, unit)).filter(|places| places.size() == 2);
            in_units.fold(pairs & board.places(digit), |all, places| all | places)
        });
        let decisive = board.aim.and_then(|aim| aim.note).map_or(decisive, |note| Candidates::from_iter([note]));
        let bar = Merit { rating: ceiling, is_idle: true, size: usize::MAX };
        Self { bar, aim: board.aim, decisive, best: None }
    }

    /// No step above this is wanted any more.
    pub fn ceiling(&self) -> Rating {
        self.bar.rating
    }

    /// Keeps the step that `build` makes if it is good enough, which is judged first, since most are not.
    pub fn offer(
        &mut self,
        rating: Rating,
        size: usize,
        mut removed: impl Iterator<Item = (Cell, Digit)>,
        build: impl FnOnce() -> Step,
    ) {
        if rating > self.bar.rating {
            return;
        }
        let merit = Merit { rating, is_idle: !removed.any(|candidate| self.decisive.has(candidate)), size };
        let misses_aim = merit.is_idle && self.aim.is_some_and(|aim| aim.note.is_some());
        let step = (merit < self.bar && !misses_aim).then(build);
        if let Some(step) = step.filter(|step| self.aim.is_none_or(|aim| aim.technique == step.technique)) {
            (self.bar, self.best) = (merit, Some(step));
        }
    }

    pub fn into_best(self) -> Option<Step> {
        self.best
    }
}
