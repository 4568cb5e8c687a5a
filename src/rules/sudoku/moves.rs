//! What each action does.

use super::{Action, Cell, Checking, Digit, Digits, Event, Grid, Leniency, Rating, Refusal, Sudoku, history::Contents};

type EventsOrRefusal = Result<Vec<Event>, Refusal>;

impl Sudoku {
    pub(super) fn perform(&mut self, action: &Action) -> EventsOrRefusal {
        match (action, self.solution) {
            (&Action::Erase(cell), _) => self.erase(cell),
            (Action::Undo, _) => self.undo_move(),
            (Action::Redo, _) => self.redo_move(),

            (&Action::Enter(cell, digit), None) => self.commit([self.holding(cell, Some(digit))], Event::Set(cell)),
            (Action::Load(grid), None) => self
                .commit(Vec::from_iter(Cell::all().map(|cell| self.holding(cell, grid.get(cell)))), Event::Rewritten),
            (&Action::Start { solution, rating }, None) => self.start(solution, rating),
            (_, None) => Err(Refusal::NotStarted),

            (&Action::Enter(cell, digit), Some(solution)) => self.enter(cell, digit, &solution),
            (&Action::Note(cell, digit), Some(_)) => self.toggle_note(cell, digit),
            (Action::FillNotes, Some(_)) => {
                let trusted = self.trusted_entries();
                self.set_notes(&Vec::from_iter(self.entries.blanks().map(|cell| (cell, trusted.candidates(cell)))))
            }
            (Action::SetNotes(notes), Some(_)) => self.set_notes(notes),
            (Action::Strike(candidates), Some(_)) => self.strike(candidates),
            (Action::Mark(marking), Some(_)) => self.mark(marking),
            (Action::Hint, Some(_)) => self.hint(),
            (Action::Guide, Some(_)) => self.hint().inspect(|_| self.hint_lasts = true),
            (&Action::Reveal(cell), Some(solution)) => self.reveal(cell, &solution),
            (Action::Restore { entries, notes, removed }, Some(_)) => self.restore(entries, notes, removed),
            (Action::GoOn, Some(_)) => self.go_on(),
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
        *self = Self::dealt(self.entries, solution, rating, self.leniency).with_checking(self.checking);
        Ok(vec![Event::Started])
    }

    fn go_on(&mut self) -> EventsOrRefusal {
        if !self.is_lost() {
            return Err(Refusal::NoChange);
        }
        self.leniency = Leniency::Relaxed;
        Ok(vec![Event::WentOn])
    }

    fn holding(&self, cell: Cell, digit: Option<Digit>) -> Contents {
        Contents { digit, ..self.contents(cell) }
    }

    fn enter(&mut self, cell: Cell, digit: Digit, solution: &Grid) -> EventsOrRefusal {
        let is_right = solution.get(cell) == Some(digit);
        self.refuse_given(cell)?;
        let events = match (self.is_purist(), is_right) {
            (true, _) => self.place(self.holding(cell, Some(digit)), digit, Event::Written(cell, digit)),
            (false, true) => self.enter_right(cell, digit),
            (false, false) => self.commit([self.holding(cell, Some(digit))], Event::Wrong(cell)),
        };
        let mut events = events?;
        if !is_right && !self.mistakes.contains(&(cell, digit)) {
            self.mistakes.push((cell, digit));
            events.extend((!self.is_purist()).then_some(Event::Mistake));
        }
        Ok(events)
    }

    fn enter_right(&mut self, cell: Cell, digit: Digit) -> EventsOrRefusal {
        let entry = self.edited(cell, |contents| {
            (contents.digit, contents.notes, contents.marks.corners) = (Some(digit), Digits::NONE, Digits::NONE);
        });
        self.place(entry, digit, Event::Right(cell, digit))
    }

    /// Writes a digit that is taken to be right, and so clears it from the notes of its peers.
    fn place(&mut self, entry: Contents, digit: Digit, event: Event) -> EventsOrRefusal {
        let cell = entry.cell;
        if self.entries.get(cell) == Some(digit) {
            return Err(Refusal::NoChange);
        }
        let unnoted = cell.peers().map(|peer| {
            self.edited(peer, |contents| {
                contents.notes -= Digits::of(digit);
                contents.marks.corners -= Digits::of(digit);
            })
        });
        let mut events = self.commit(Vec::from_iter([entry].into_iter().chain(unnoted)), event)?;
        let trusted = self.trusted_entries();
        if self.checking != Checking::WhenFull && trusted.get(cell).is_some() {
            let finished = cell.units().into_iter().filter(|unit| (unit.cells() & trusted.blanks()).is_none());
            events.extend(finished.map(|unit| Event::UnitFinished(unit, cell)));
            events.extend((trusted.cells_with(Some(digit)).size() == 9).then_some(Event::DigitFinished(digit)));
        }
        Ok(events)
    }

    fn erase(&mut self, cell: Cell) -> EventsOrRefusal {
        self.refuse_given(cell)?;
        self.commit([self.edited(cell, Contents::erase)], Event::Erased(cell))
    }

    fn hint(&mut self) -> EventsOrRefusal {
        if !self.can_hint() {
            return Err(Refusal::NoHints);
        }
        self.hints_used = self.hints_used.saturating_add((!self.is_hint_paid()).into());
        self.hint_open = true;
        Ok(vec![Event::Hinted])
    }

    fn reveal(&mut self, cell: Cell, solution: &Grid) -> EventsOrRefusal {
        if self.hints_left() == Some(0) {
            return Err(Refusal::NoHints);
        }
        let digit = solution.get(cell).filter(|_| !self.is_settled(cell)).ok_or(Refusal::Filled)?;
        // To learn that one's own digit is right costs as much as to be given it.
        let is_confirmed = self.entries.get(cell) == Some(digit);
        let events = if is_confirmed { vec![Event::Right(cell, digit)] } else { self.enter_right(cell, digit)? };
        self.hints_used = self.hints_used.saturating_add(1);
        Ok(events)
    }
}
