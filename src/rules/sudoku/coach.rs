//! Chooses what a hint should say about the player's own position.

use std::task::Poll;

use super::{
    Action, Cell, Digits, Sudoku,
    logic::{Board, Effect, Effort, Search, Step},
};

#[derive(Clone, Debug)]
pub enum Advice {
    /// This entry is wrong.
    Mistake(Cell),
    /// The simplest step that the player has not yet taken, and the candidates that it rests on.
    Step(Box<Step>, Box<Board>),
    /// Logic goes no further, so the digit of this cell is given away.
    Answer(Cell),
}

impl Advice {
    /// The move that follows this advice.
    pub fn action(&self, game: &Sudoku) -> Option<Action> {
        Some(match self {
            &Self::Mistake(cell) => Action::Erase(cell),
            &Self::Answer(cell) => Action::Enter(cell, game.solution()?.get(cell)?),
            Self::Step(step, board) => match step.effect {
                Effect::Place(cell, digit) => Action::Enter(cell, digit),
                Effect::Remove(removed) => {
                    let left = |cell| {
                        let before = trusted_notes(game, cell).unwrap_or(Digits::ALL) & board.digits(cell);
                        (cell, before - removed.digits(cell))
                    };
                    Action::SetNotes(removed.cells().map(left).collect())
                }
            },
        })
    }
}

/// A cell's notes, if its true digit is among them.
fn trusted_notes(game: &Sudoku, cell: Cell) -> Option<Digits> {
    let notes = game.notes(cell);
    notes.has(game.solution()?.get(cell)?).then_some(notes)
}

/// A hint in mid-thought.
///
/// It reasons from the digits alone, since notes may be partial or wrong, but
/// passes over any removal that the player's notes already show.
pub struct Coach {
    board: Board,
    search: Search,
}

impl Coach {
    pub fn new(game: &Sudoku) -> Self {
        Self { board: Board::new(&game.right_entries()), search: Search::default() }
    }

    /// Works for about `budget`, on a game that has not changed since [`new`](Self::new).
    pub fn work(&mut self, game: &Sudoku, mut budget: Effort) -> Option<Advice> {
        if let Some(cell) = game.wrong_cells().next() {
            return Some(Advice::Mistake(cell));
        }
        let solution = game.solution()?;
        while budget > 0 {
            let Poll::Ready(step) = self.search.work(&self.board, &mut budget) else { break };
            // A stranger's save may hold a puzzle with several solutions, on which a step can mislead.
            let step = step.filter(|step| step.effect.fits(solution));
            let Some(step) = step else { return self.board.easiest_blank().map(Advice::Answer) };
            let is_known = match step.effect {
                Effect::Place(..) => false,
                Effect::Remove(removed) => removed.cells().all(|cell| {
                    trusted_notes(game, cell).is_some_and(|notes| (notes & removed.digits(cell)).is_none())
                }),
            };
            if !is_known {
                return Some(Advice::Step(Box::new(step), Box::new(self.board.clone())));
            }
            self.board.apply(&step.effect);
        }
        None
    }
}
