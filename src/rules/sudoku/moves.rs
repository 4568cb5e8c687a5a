//! What each action does. Every change to the grid goes through one place, which keeps the history.

use super::{Action, Cell, Cells, Digit, Digits, Event, Grid, Rating, Refusal, Sudoku, state::Change};

type EventsOrRefusal = Result<Vec<Event>, Refusal>;

impl Sudoku {
    pub(super) fn perform(&mut self, action: &Action) -> EventsOrRefusal {
        match (action, self.solution) {
            (&Action::Erase(cell), _) => self.erase(cell),
            (Action::Undo, _) => {
                let changes = self.undo.pop().ok_or(Refusal::NothingToUndo)?;
                let (event, back) = (Event::Undone(changes[0].0), self.swap(changes));
                self.redo.push(back);
                Ok(vec![event])
            }
            (Action::Redo, _) => {
                let changes = self.redo.pop().ok_or(Refusal::NothingToRedo)?;
                let (event, back) = (Event::Redone(changes[0].0), self.swap(changes));
                self.undo.push(back);
                Ok(vec![event])
            }

            (&Action::Enter(cell, digit), None) => {
                self.commit([Change(cell, Some(digit), Digits::NONE)], Event::Set(cell))
            }
            (Action::Load(grid), None) => {
                self.commit(Cell::all().map(|cell| Change(cell, grid.get(cell), Digits::NONE)), Event::Rewritten)
            }
            (&Action::Start { solution, rating }, None) => self.start(solution, rating),
            (_, None) => Err(Refusal::NotStarted),

            (&Action::Enter(cell, digit), Some(solution)) if solution.get(cell) == Some(digit) => {
                self.enter_right(cell, digit)
            }
            (&Action::Enter(cell, digit), Some(_)) => self.enter_wrong(cell, digit),
            (&Action::Note(cell, digit), Some(_)) => {
                let (notes, one) = (self.notes(cell), Digits::of(digit));
                let toggled = if notes.has(digit) { notes - one } else { notes | one };
                self.set_notes(&[(cell, toggled)], Event::Noted(cell, digit))
            }
            (Action::FillNotes, Some(_)) => {
                let right = self.right_entries();
                let notes: Vec<_> = self.entries.blanks().map(|cell| (cell, right.candidates(cell))).collect();
                self.set_notes(&notes, Event::Rewritten)
            }
            (Action::SetNotes(notes), Some(_)) => self.set_notes(notes, Event::Rewritten),
            (Action::Hint, Some(_)) => self.hint(),
            (&Action::Reveal(cell), Some(solution)) => self.reveal(cell, &solution),
            (Action::Load(_) | Action::Start { .. }, Some(_)) => Err(Refusal::Started),
        }
    }

    fn start(&mut self, solution: Grid, rating: Rating) -> EventsOrRefusal {
        if !solution.solves(&self.entries) {
            return Err(Refusal::NotTheSolution);
        }
        if solution == self.entries {
            return Err(Refusal::AlreadySolved);
        }
        *self = Self::dealt(self.entries, solution, rating, self.leniency);
        Ok(vec![Event::Started])
    }

    fn enter_right(&mut self, cell: Cell, digit: Digit) -> EventsOrRefusal {
        let entry = Change(cell, Some(digit), Digits::NONE);
        if self.givens.get(cell).is_none() && self.entries.get(cell) == Some(digit) {
            return Err(Refusal::NoChange);
        }
        let unnoted = cell.peers().filter(|&peer| self.notes(peer).has(digit));
        let unnoted = unnoted.map(|peer| Change(peer, self.entries.get(peer), self.notes(peer) - Digits::of(digit)));
        let changes: Vec<Change> = [entry].into_iter().chain(unnoted).collect();
        let mut events = self.commit(changes, Event::Right(cell, digit))?;
        let right = self.right_entries();
        let unsolved = right.blanks();
        let finished = cell.units().into_iter().filter(|unit| (unit.cells() & unsolved).is_none());
        events.extend(finished.map(|unit| Event::UnitFinished(unit, cell)));
        events.extend((right.cells_with(Some(digit)).size() == 9).then_some(Event::DigitFinished(digit)));
        Ok(events)
    }

    fn enter_wrong(&mut self, cell: Cell, digit: Digit) -> EventsOrRefusal {
        let mut events = self.commit([Change(cell, Some(digit), self.notes(cell))], Event::Wrong(cell))?;
        if !self.mistakes.contains(&(cell, digit)) {
            self.mistakes.push((cell, digit));
            events.push(Event::Mistake);
        }
        Ok(events)
    }

    fn erase(&mut self, cell: Cell) -> EventsOrRefusal {
        let kept = if self.entries.get(cell).is_some() { self.notes(cell) } else { Digits::NONE };
        self.commit([Change(cell, None, kept)], Event::Erased(cell))
    }

    fn set_notes(&mut self, notes: &[(Cell, Digits)], event: Event) -> EventsOrRefusal {
        if notes.iter().any(|&(cell, _)| self.entries.get(cell) != self.givens.get(cell)) {
            return Err(Refusal::Filled);
        }
        self.commit(notes.iter().map(|&(cell, notes)| Change(cell, None, notes)), event)
    }

    fn hint(&mut self) -> EventsOrRefusal {
        if !self.can_hint() {
            return Err(Refusal::NoHints);
        }
        self.hints_used = self.hints_used.saturating_add((!self.hint_open).into());
        self.hint_open = true;
        Ok(vec![Event::Hinted])
    }

    fn reveal(&mut self, cell: Cell, solution: &Grid) -> EventsOrRefusal {
        if self.hints_left() == Some(0) {
            return Err(Refusal::NoHints);
        }
        let unsolved = solution.get(cell).filter(|&digit| self.entries.get(cell) != Some(digit));
        let events = self.enter_right(cell, unsolved.ok_or(Refusal::Filled)?)?;
        self.hints_used = self.hints_used.saturating_add(1);
        Ok(events)
    }

    /// Makes one move out of those of `changes` that change something. Of two for one cell, the first counts.
    fn commit(&mut self, changes: impl IntoIterator<Item = Change>, event: Event) -> EventsOrRefusal {
        let (mut seen, mut real) = (Cells::NONE, Vec::new());
        for change @ Change(cell, ..) in changes {
            if self.givens.get(cell).is_some() {
                return Err(Refusal::Given);
            }
            real.extend((!seen.has(cell) && change != self.contents(cell)).then_some(change));
            seen |= Cells::of(cell);
        }
        if real.is_empty() {
            return Err(Refusal::NoChange);
        }
        let back = self.swap(real);
        self.undo.push(back);
        self.redo.clear();
        Ok(vec![event])
    }

    /// Makes `changes`, and returns those that would reverse them.
    fn swap(&mut self, mut changes: Vec<Change>) -> Vec<Change> {
        for change in &mut changes {
            let Change(cell, digit, notes) = std::mem::replace(change, self.contents(change.0));
            self.entries.set(cell, digit);
            self.notes[cell.index()] = notes;
        }
        self.hint_open = false;
        changes
    }

    fn contents(&self, cell: Cell) -> Change {
        Change(cell, self.entries.get(cell), self.notes(cell))
    }
}
