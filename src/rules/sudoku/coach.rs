//! Chooses what a hint should say about the player's own position.

use std::task::Poll;

use super::{
    Action, Cell, Digit, Digits, Sudoku,
    logic::{Board, Candidates, Effect, Effort, Search, Step, Technique},
};

#[derive(Clone, Debug)]
pub enum Advice {
    /// This entry is wrong.
    Mistake(Cell),
    /// The player has ruled out this cell's true digit.
    LostNote(Cell, Digit),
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
            &Self::LostNote(cell, digit) => Action::Note(cell, digit),
            &Self::Answer(cell) => Action::Enter(cell, game.solution()?.get(cell)?),
            Self::Step(step, _) => match step.effect {
                Effect::Place(cell, digit) => Action::Enter(cell, digit),
                Effect::Remove(removed) => Action::Strike(removed.by_cell()),
            },
        })
    }

    pub fn step(&self) -> Option<&Step> {
        if let Self::Step(step, _) = self { Some(step) } else { None }
    }

    /// The technique that is worth learning, for someone who needed this advice.
    pub fn technique(&self) -> Technique {
        match self {
            Self::Mistake(_) => Technique::HiddenSingle,
            Self::LostNote(..) => Technique::NakedSingle,
            Self::Step(step, _) => step.technique,
            Self::Answer(_) => Technique::DynamicChain,
        }
    }
}

/// The candidates that the player has ruled out, and was right to. Notes that were never made are not among them.
pub fn sound_removals(game: &Sudoku) -> Candidates {
    let is_false = |&(cell, digit): &(Cell, Digit)| game.solution().is_some_and(|grid| grid.get(cell) != Some(digit));
    Cell::all().flat_map(|cell| game.removed(cell).map(move |digit| (cell, digit))).filter(is_false).collect()
}

/// A cell's notes, if its true digit is among them.
fn trusted_notes(game: &Sudoku, cell: Cell) -> Option<Digits> {
    let notes = game.notes(cell);
    notes.has(game.solution()?.get(cell)?).then_some(notes)
}

/// What a coach takes the player to have ruled out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Evidence {
    Removals,
    MissingNotes,
}

/// A hint in mid-thought.
pub struct Coach {
    board: Board,
    search: Search,
    evidence: Evidence,
}

impl Coach {
    /// It reasons from the digits and from what has been ruled out. Notes, which may be partial, play no part.
    pub fn new(game: &Sudoku) -> Self {
        let board = Board::without(&game.right_entries(), sound_removals(game));
        Self { board, search: Search::default(), evidence: Evidence::Removals }
    }

    /// The coach of [`Action::Hint`], whose recordings hold no removals. It passes over any that the notes show.
    pub fn trusting_notes(game: &Sudoku) -> Self {
        Self { board: Board::new(&game.right_entries()), search: Search::default(), evidence: Evidence::MissingNotes }
    }

    /// Works for about `budget`, on a game that has not changed since [`new`](Self::new).
    pub fn work(&mut self, game: &Sudoku, mut budget: Effort) -> Option<Advice> {
        if let Some(cell) = game.wrong_cells().next() {
            return Some(Advice::Mistake(cell));
        }
        let solution = game.solution()?;
        let lost = |cell| solution.get(cell).filter(|&digit| game.removed(cell).has(digit)).map(|digit| (cell, digit));
        if let Some((cell, digit)) = self.board.blanks().find_map(lost).filter(|_| self.evidence == Evidence::Removals)
        {
            return Some(Advice::LostNote(cell, digit));
        }
        while budget > 0 {
            let Poll::Ready(step) = self.search.work(&self.board, &mut budget) else { break };
            // A stranger's save may hold a puzzle with several solutions, on which a step can mislead.
            let step = step.filter(|step| step.effect.fits(solution));
            let Some(step) = step else { return self.board.easiest_blank().map(Advice::Answer) };
            if !self.is_known(&step.effect, game) {
                return Some(Advice::Step(Box::new(step), Box::new(self.board.clone())));
            }
            self.board.apply(&step.effect);
        }
        None
    }

    fn is_known(&self, effect: &Effect, game: &Sudoku) -> bool {
        let (Effect::Remove(removed), Evidence::MissingNotes) = (effect, self.evidence) else { return false };
        let is_gone = |cell| trusted_notes(game, cell).is_some_and(|notes| (notes & removed.digits(cell)).is_none());
        removed.cells().all(is_gone)
    }
}
