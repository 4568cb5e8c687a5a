//! Judges each turn, in counted steps.

use std::task::Poll;

use super::{Turn, Watcher};
use crate::rules::{
    TICKS_PER_SECOND,
    sudoku::{
        Cell, Digit, Grid, Leniency, Rating, Sudoku,
        logic::{Board, Effect, Effort, Search, Step, Technique},
    },
};

/// The work of one tick.
const BUDGET: Effort = 1600;
/// A stall is at least this long, and this many times the player's median turn.
const SHORTEST_STALL: u32 = 20 * TICKS_PER_SECOND;
const STALL_FACTOR: u32 = 3;
/// Simple logic is these removals, and then a single.
const SIMPLE_REMOVALS: [Technique; 6] = [
    Technique::Pointing,
    Technique::Claiming,
    Technique::NakedPair,
    Technique::HiddenPair,
    Technique::NakedTriple,
    Technique::HiddenTriple,
];
const COST_OF_SIMPLE_REMOVALS: Effort = 30;

/// What a written digit rested on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// This kind of single, with what the player had ruled out.
    Single(Technique),
    /// Simple removals, and then a single.
    SimpleLogic,
    /// Simple logic did not give it yet, but the turn's hardest step does.
    HardStep,
    /// Neither did.
    Leap,
    /// With a peer that held the digit already, if there was one.
    Wrong(Option<Cell>),
}

pub struct Finding {
    /// The hardest step on the easiest way to another digit as the turn began, and the candidates that it rests on.
    /// None if logic had no way.
    pub way_on: Option<(Step, Board)>,
    /// None if no digit was written.
    pub basis: Option<Basis>,
}

/// The way on, as far as it has been followed.
struct Walk {
    board: Board,
    hardest: Option<(Step, Board)>,
}

pub struct Analysis {
    givens: Grid,
    solution: Grid,
    turns: Vec<Turn>,
    shortest_stall: u32,
    longest_turn: u32,
    findings: Vec<Finding>,
    walk: Option<Walk>,
    search: Search,
}

impl Analysis {
    pub fn new(watcher: Watcher) -> Self {
        let (givens, solution, turns) = (watcher.givens, watcher.solution, watcher.into_turns(SHORTEST_STALL));
        let mut waits = Vec::from_iter(turns.iter().map(|turn| turn.ticks_taken));
        waits.sort_unstable();
        let median = waits.get(waits.len().saturating_sub(1) / 2).copied().unwrap_or_default();
        let shortest_stall = SHORTEST_STALL.max(median.saturating_mul(STALL_FACTOR));
        let longest_turn = waits.last().copied().unwrap_or_default();
        Self {
            givens,
            solution,
            turns,
            shortest_stall,
            longest_turn,
            findings: Vec::new(),
            walk: None,
            search: Search::default(),
        }
    }

    /// The game with only these `entries`, for drawing.
    pub fn game_with(&self, entries: Grid) -> Sudoku {
        let mut game = Sudoku::dealt(self.givens, self.solution, Rating::LOWEST, Leniency::Relaxed);
        game.entries = entries;
        game
    }

    pub fn longest_turn(&self) -> u32 {
        self.longest_turn
    }

    /// The time of all the turns.
    pub fn ticks(&self) -> u32 {
        self.turns.iter().fold(0, |sum, turn| sum.saturating_add(turn.ticks_taken))
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Of as many turns as have been judged, from the first.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    pub fn is_stall(&self, turn: &Turn) -> bool {
        turn.ticks_taken >= self.shortest_stall || turn.written.is_none()
    }

    /// Works for a tick, and says whether every turn is judged.
    pub fn think(&mut self) -> bool {
        let mut budget = BUDGET;
        while budget > 0 {
            let Some(turn) = self.turns.get(self.findings.len()) else { break };
            let begin = || Walk { board: Board::without(&turn.grid, turn.removed_before), hardest: None };
            let mut walk = self.walk.take().unwrap_or_else(begin);
            let Poll::Ready(step) = self.search.work(&walk.board, &mut budget) else {
                self.walk = Some(walk);
                break;
            };
            let effect = step.as_ref().map(|step| step.effect).filter(|effect| effect.fits(&self.solution));
            if let Some(step) =
                step.filter(|step| walk.hardest.as_ref().is_none_or(|(most, _)| step.rating > most.rating))
            {
                walk.hardest = Some((step, walk.board.clone()));
            }
            if let Some(removal @ Effect::Remove(_)) = effect {
                walk.board.apply(&removal);
                self.walk = Some(walk);
                continue;
            }
            let basis = turn.written.map(|written| self.basis(turn, written, &walk.board, &mut budget));
            self.findings.push(Finding { way_on: effect.and(walk.hardest), basis });
        }
        self.findings.len() == self.turns.len()
    }

    /// `walked` has the removals of the way on.
    fn basis(&self, turn: &Turn, (cell, digit): (Cell, Digit), walked: &Board, budget: &mut Effort) -> Basis {
        if self.solution.get(cell) != Some(digit) {
            return Basis::Wrong((turn.grid.cells_with(Some(digit)) & cell.peers()).next());
        }
        let single = |board: &Board| {
            let singles = [Technique::LastDigit, Technique::HiddenSingle, Technique::NakedSingle];
            singles.into_iter().find(|&single| board.instance_at(single, cell, digit).is_some())
        };
        *budget -= COST_OF_SIMPLE_REMOVALS;
        let mut board = Board::without(&turn.grid, turn.removed_after);
        if let Some(single) = single(&board) {
            return Basis::Single(single);
        }
        while let Some(step) = SIMPLE_REMOVALS.into_iter().find_map(|technique| board.instance(technique)) {
            *budget -= COST_OF_SIMPLE_REMOVALS;
            board.apply(&step.effect);
            if single(&board).is_some() {
                return Basis::SimpleLogic;
            }
        }
        single(walked).map_or(Basis::Leap, |_| Basis::HardStep)
    }
}
