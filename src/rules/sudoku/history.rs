//! Every change to the grid goes through here, which keeps it to be undone.

use super::{
    Cell, Cells, Digit, Digits, Event, Refusal, Sudoku,
    change::{Change, MarksChange},
    marks::Marks,
};
use crate::rules::Invalid;

/// How many moves to undo, and to redo, an [abridged](Sudoku::abridged) game has.
const LATEST_MOVES: usize = 100;

/// All that is in a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Contents {
    pub cell: Cell,
    pub digit: Option<Digit>,
    pub notes: Digits,
    pub marks: Marks,
}

#[derive(Default)]
struct Move {
    changes: Vec<Change>,
    marks: Vec<MarksChange>,
}

impl Move {
    fn first_cell(&self) -> Option<Cell> {
        self.changes.first().map(|change| change.0).or(self.marks.first().map(|change| change.0))
    }
}

/// A stack of moves is stored as two lists that end together, since programs read the first.
/// The second begins at the first move that changed a mark.
struct Stack<'a>(&'a mut Vec<Vec<Change>>, &'a mut Vec<Vec<MarksChange>>);

impl Stack<'_> {
    fn push(self, Move { changes, marks }: Move) {
        self.0.push(changes);
        if !(marks.is_empty() && self.1.is_empty()) {
            self.1.push(marks);
        }
    }

    fn pop(self) -> Option<Move> {
        Some(Move { changes: self.0.pop()?, marks: self.1.pop().unwrap_or_default() })
    }
}

impl Sudoku {
    pub(super) fn contents(&self, cell: Cell) -> Contents {
        Contents { cell, digit: self.entries.get(cell), notes: self.notes(cell), marks: self.marks(cell).clone() }
    }

    /// Makes one move out of those of `wanted` that change something. Of two for one cell, the first counts.
    pub(super) fn commit(
        &mut self,
        wanted: impl IntoIterator<Item = Contents>,
        event: Event,
    ) -> Result<Vec<Event>, Refusal> {
        let (mut seen, mut real) = (Cells::NONE, Move::default());
        for Contents { cell, digit, notes, marks } in wanted {
            if !seen.has(cell) {
                let is_rewritten = (digit, notes) != (self.entries.get(cell), self.notes(cell));
                real.changes.extend(is_rewritten.then_some(Change(cell, digit, notes)));
                real.marks.extend((marks != *self.marks(cell)).then_some((cell, marks)));
            }
            seen |= Cells::of(cell);
        }
        real.changes.iter().try_for_each(|change| self.refuse_given(change.0))?;
        real.first_cell().ok_or(Refusal::NoChange)?;
        self.make(real);
        Ok(vec![event])
    }

    /// Makes a move in `cell` that changes nothing.
    pub(super) fn pass(&mut self, cell: Cell) {
        self.make(Move { changes: Vec::new(), marks: vec![(cell, self.marks(cell).clone())] });
        self.hint_open = false;
    }

    fn make(&mut self, new: Move) {
        let back = self.swap(new);
        Stack(&mut self.undo, &mut self.undo_marks).push(back);
        self.redo.clear();
        self.redo_marks.clear();
    }

    pub(super) fn refuse_given(&self, cell: Cell) -> Result<(), Refusal> {
        self.givens.get(cell).map_or(Ok(()), |_| Err(Refusal::Given))
    }

    pub(super) fn undo_move(&mut self) -> Result<Vec<Event>, Refusal> {
        let last = Stack(&mut self.undo, &mut self.undo_marks).pop().ok_or(Refusal::NothingToUndo)?;
        let (cell, back) = (last.first_cell(), self.swap(last));
        Stack(&mut self.redo, &mut self.redo_marks).push(back);
        Ok(Vec::from_iter(cell.map(Event::Undone)))
    }

    pub(super) fn redo_move(&mut self) -> Result<Vec<Event>, Refusal> {
        let next = Stack(&mut self.redo, &mut self.redo_marks).pop().ok_or(Refusal::NothingToRedo)?;
        let (cell, back) = (next.first_cell(), self.swap(next));
        Stack(&mut self.undo, &mut self.undo_marks).push(back);
        Ok(Vec::from_iter(cell.map(Event::Redone)))
    }

    /// Makes a move, and returns the one that would reverse it.
    fn swap(&mut self, mut made: Move) -> Move {
        let changes_a_candidate = |(cell, marks): &MarksChange| marks.removed != self.removed(*cell);
        self.hint_open &= made.changes.is_empty() && !made.marks.iter().any(changes_a_candidate);
        for Change(cell, digit, notes) in &mut made.changes {
            let before = self.entries.get(*cell);
            self.entries.set(*cell, std::mem::replace(digit, before));
            std::mem::swap(notes, &mut self.notes[cell.index()]);
        }
        for (cell, marks) in &mut made.marks {
            let after = std::mem::replace(marks, self.marks.remove(cell).unwrap_or_default());
            self.marks.extend((after != Marks::NONE).then_some((*cell, after)));
        }
        made
    }

    /// The game with only its latest moves, once it has that many.
    pub(crate) fn abridged(&self) -> Option<Self> {
        fn latest<T: Clone>(moves: &[T]) -> Vec<T> {
            moves[moves.len().saturating_sub(LATEST_MOVES)..].to_vec()
        }
        (self.undo.len().max(self.redo.len()) >= LATEST_MOVES).then(|| Self {
            notes: self.notes.clone(),
            marks: self.marks.clone(),
            mistakes: self.mistakes.clone(),
            undo: latest(&self.undo),
            redo: latest(&self.redo),
            undo_marks: latest(&self.undo_marks),
            redo_marks: latest(&self.redo_marks),
            ..*self
        })
    }

    /// Takes all the moves of `whole`, if that is this game apart from its clock.
    /// Marks are not compared, since an older save did not keep what its moves had removed.
    pub(crate) fn recover_history(&mut self, whole: Self) {
        let unmarked = |game: Self| Self { marks: [].into(), undo_marks: Vec::new(), redo_marks: Vec::new(), ..game };
        let whole = Self { ticks: self.ticks, ..whole };
        if whole.abridged().map(unmarked).is_some_and(|abridged| Some(abridged) == self.abridged().map(unmarked)) {
            *self = whole;
        }
    }

    pub(super) fn validate_history(&self) -> Result<(), Invalid> {
        let blanks = self.givens.blanks();
        for (moves, marks) in [(&self.undo, &self.undo_marks), (&self.redo, &self.redo_marks)] {
            Invalid::unless(marks.len() <= moves.len(), "more moves have marks than were made")?;
            let marks = marks.iter().rev().map(Vec::as_slice).chain(std::iter::repeat(&[][..]));
            for (changes, marks) in moves.iter().rev().zip(marks) {
                let cells: Cells = changes.iter().map(|change| change.0).collect();
                let marked: Cells = marks.iter().map(|change| change.0).collect();
                let is_each_once = (cells.size(), marked.size()) == (changes.len(), marks.len());
                let is_lawful = !(cells | marked).is_none() && is_each_once && cells.is_within(blanks);
                Invalid::unless(is_lawful, "a move must change some cells, each once, and no given")?;
                Invalid::unless(marks.iter().all(|(cell, marks)| marks.could_be_of(*cell)), "a move has false marks")?;
            }
        }
        Ok(())
    }
}
