//! Finds fresh positions for a lesson, by solving new puzzles until its technique turns up.

use std::task::Poll;

use super::{Position, Subject, stock};
use crate::rules::{
    Rng,
    sudoku::{
        Disguise, Grid, Rating,
        digger::Digger,
        logic::{Board, Effect, Effort, Pursuit, Technique},
        seeker::dig_for,
    },
};

/// The work of one tick.
const BUDGET: Effort = 1000;
const COST_OF_A_PUZZLE: Effort = 70;
/// A puzzle is followed through steps up to this rating, or those under the lesson's floor, and dropped when they run out.
const LEAST_CEILING: Rating = Rating(44);
/// A single is set in a grid that is more than half full, where a beginner can see it without notes.
const MOST_BLANKS_FOR_A_SINGLE: usize = 40;
/// In ticks of searching: when a player who is waiting is given stock instead, and when the search rests.
pub(super) const PATIENCE: u32 = 40;
const LONGEST_SEARCH: u32 = 1800;

/// A puzzle, as far as it has been solved.
struct Trial {
    board: Board,
    solution: Grid,
    /// What the simplest step here does, if one is within the ceiling.
    onward: Option<Effect>,
    /// Present while the lesson's technique is being looked for here.
    pursuit: Option<Pursuit>,
}

impl Trial {
    fn new(subject: Subject, board: Board, solution: Grid, budget: &mut Effort) -> Self {
        let ceiling =
            if subject.places_a_digit() { Rating::SINGLES } else { Rating(subject.floor().0 - 1).max(LEAST_CEILING) };
        let simplest = board.next_step(ceiling, budget);
        let is_ripe = match &simplest {
            _ if subject.places_a_digit() && board.blanks().size() > MOST_BLANKS_FOR_A_SINGLE => false,
            Some(step) if step.technique == Technique::LastDigit => subject.technique() == step.technique,
            Some(step) => step.rating >= subject.floor(),
            None => !board.blanks().is_none(),
        };
        *budget -= if is_ripe { subject.cost() } else { 0 };
        let pursuit = is_ripe.then(|| Pursuit::new(&board, subject.technique(), None));
        Self { board, solution, onward: simplest.map(|step| step.effect), pursuit }
    }
}

pub(super) struct Prospector {
    subject: Subject,
    digger: Digger,
    trial: Option<Trial>,
}

impl Prospector {
    pub fn new(subject: Subject, seed: u64) -> Self {
        Self { subject, digger: Digger::new(seed, "school"), trial: None }
    }

    /// Works for about `budget`. No two positions come from one puzzle.
    pub fn work(&mut self, mut budget: Effort) -> Option<Position> {
        while budget > 0 {
            let Some(trial) = &mut self.trial else {
                budget -= COST_OF_A_PUZZLE;
                let (givens, solution) = dig_for(self.subject.technique(), &mut self.digger)?;
                self.trial = Some(Trial::new(self.subject, Board::new(&givens), solution, &mut budget));
                continue;
            };
            let looked = trial.pursuit.as_mut().map_or(Poll::Ready(None), |pursuit| pursuit.work(&mut budget));
            let Poll::Ready(found) = looked else { break };
            let Trial { mut board, solution, onward, .. } = self.trial.take()?;
            if let Some(step) = found {
                return Position::new(&board, solution, &step);
            }
            self.trial = onward.map(|effect| {
                board.apply(&effect);
                Trial::new(self.subject, board, solution, &mut budget)
            });
        }
        None
    }
}

/// One lesson's next position. It is looked for while the player studies the present one.
pub struct Supply {
    prospector: Prospector,
    rng: Rng,
    ready: Option<Position>,
    ticks_searched: u32,
}

impl Supply {
    pub fn new(subject: Subject, seed: u64) -> Self {
        let mut rng = Rng::new(seed, subject.id());
        Self { prospector: Prospector::new(subject, rng.next_u64()), rng, ready: None, ticks_searched: 0 }
    }

    pub fn subject(&self) -> Subject {
        self.prospector.subject
    }

    /// Does a tick's work.
    pub fn look_ahead(&mut self) {
        if self.ready.is_none() && self.ticks_searched < LONGEST_SEARCH {
            self.ticks_searched += 1;
            self.ready = self.prospector.work(BUDGET);
        }
    }

    /// In place of [`look_ahead`](Self::look_ahead), for a player who is waiting.
    pub fn take(&mut self) -> Option<Position> {
        let position = match self.ready.take() {
            None if self.ticks_searched < PATIENCE => {
                self.look_ahead();
                None
            }
            None => self.disguised_stock(),
            found => found,
        };
        position.inspect(|_| self.ticks_searched = 0)
    }

    fn disguised_stock(&mut self) -> Option<Position> {
        let reserve = Vec::from_iter(self.subject().stock().skip(1));
        let position = stock::read(self.rng.pick(&reserve)?)?;
        Some(position.disguised(&Disguise::turning(&mut self.rng)))
    }
}
