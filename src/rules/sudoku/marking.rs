//! What pencils and crayons do.

use super::{
    Action, Cell, Cells, Digit, Digits, Event, Link, Marking, Refusal, Sudoku,
    history::Contents,
    marks::{MAX_LINKS, Marks},
};

type EventsOrRefusal = Result<Vec<Event>, Refusal>;

impl Contents {
    /// Notes `digit`, or takes it out for good.
    fn set_note(&mut self, digit: Digit, is_noted: bool) {
        if is_noted {
            self.notes |= Digits::of(digit);
            self.marks.removed -= Digits::of(digit);
        } else if self.notes.has(digit) {
            self.strike(Digits::of(digit));
        }
    }

    fn strike(&mut self, digits: Digits) {
        self.notes -= digits;
        self.marks.corners -= digits;
        self.marks.removed |= digits;
    }

    /// Takes off the top layer: the digit, or else all that was pencilled, or else the colours and links.
    pub(super) fn erase(&mut self) {
        let Marks { removed, corners, .. } = &mut self.marks;
        if self.digit.take().is_none() {
            if (self.notes | *removed | *corners).is_none() {
                self.marks = Marks::NONE;
            } else {
                (self.notes, *removed, *corners) = (Digits::NONE, Digits::NONE, Digits::NONE);
            }
        }
    }
}

impl Sudoku {
    /// The notes that Fill writes: in every blank, each digit that no peer holds and the player has not removed.
    pub(crate) fn filled_notes(&self) -> Vec<(Cell, Digits)> {
        let trusted = self.trusted_entries();
        self.entries.blanks().map(|cell| (cell, trusted.candidates(cell) - self.removed(cell))).collect()
    }

    /// The move that writes them. [`Action::FillNotes`] is far shorter, but brings removed candidates back.
    pub(crate) fn fill(&self) -> Action {
        let has_removals = self.entries.blanks().any(|cell| !self.removed(cell).is_none());
        if has_removals { Action::SetNotes(self.filled_notes()) } else { Action::FillNotes }
    }

    pub(super) fn edited(&self, cell: Cell, edit: impl FnOnce(&mut Contents)) -> Contents {
        let mut contents = self.contents(cell);
        edit(&mut contents);
        contents
    }

    pub(super) fn toggle_note(&mut self, cell: Cell, digit: Digit) -> EventsOrRefusal {
        self.refuse_unless_blank([cell])?;
        let toggled = self.edited(cell, |contents| contents.set_note(digit, !contents.notes.has(digit)));
        self.commit([toggled], Event::Noted(cell, digit))
    }

    /// A note that goes counts as removed, unless a peer's digit had ruled it out.
    pub(super) fn set_notes(&mut self, notes: &[(Cell, Digits)]) -> EventsOrRefusal {
        self.refuse_unless_blank(notes.iter().map(|&(cell, _)| cell))?;
        let trusted = self.trusted_entries();
        let rewritten = |&(cell, notes): &(Cell, Digits)| {
            self.edited(cell, |contents| {
                contents.strike((contents.notes - notes) & trusted.candidates(cell));
                contents.marks.removed -= notes;
                contents.notes = notes;
            })
        };
        self.commit(Vec::from_iter(notes.iter().map(rewritten)), Event::Rewritten)
    }

    /// It is a move even if all are out already. An older save does not know what was removed, though its replay does,
    /// and the two must take the same actions.
    pub(super) fn strike(&mut self, candidates: &[(Cell, Digits)]) -> EventsOrRefusal {
        self.refuse_unless_blank(candidates.iter().map(|&(cell, _)| cell))?;
        let struck = |&(cell, digits): &(Cell, Digits)| self.edited(cell, |contents| contents.strike(digits));
        let &(first, _) = candidates.first().ok_or(Refusal::NoChange)?;
        if self.commit(Vec::from_iter(candidates.iter().map(struck)), Event::Rewritten).is_err() {
            self.pass(first);
        }
        Ok(vec![Event::Rewritten])
    }

    pub(super) fn mark(&mut self, marking: &Marking) -> EventsOrRefusal {
        let set_of = |cells: &[Cell]| cells.iter().copied().collect::<Cells>();
        match *marking {
            Marking::Notes(ref cells, digit) => self.toggle(
                self.blanks_among(set_of(cells))?,
                |contents| contents.notes.has(digit),
                |contents, is_on| contents.set_note(digit, is_on),
                |cell| Event::Noted(cell, digit),
            ),
            Marking::Corners(ref cells, digit) => self.toggle(
                self.blanks_among(set_of(cells))?,
                |contents| contents.marks.corners.has(digit),
                |contents, is_on| {
                    contents.marks.corners -= Digits::of(digit);
                    contents.marks.corners |= is_on.then_some(digit).into_iter().collect();
                },
                |cell| Event::Noted(cell, digit),
            ),
            Marking::Cells(ref cells, colour) => self.toggle(
                set_of(cells),
                |contents| contents.marks.colour == Some(colour),
                |contents, is_on| contents.marks.colour = is_on.then_some(colour),
                Event::Painted,
            ),
            Marking::Candidates(ref cells, digit, colour) => self.toggle(
                self.blanks_among(set_of(cells))?,
                |contents| contents.marks.colour_of(digit) == Some(colour),
                |contents, is_on| contents.marks.set_colour_of(digit, is_on.then_some(colour)),
                Event::Painted,
            ),
            Marking::Link(link) => self.toggle_link(link),
            Marking::Erase(ref cells) => {
                let erased = |cell| match self.givens.get(cell) {
                    Some(_) => self.edited(cell, |contents| contents.marks = Marks::NONE),
                    None => self.edited(cell, Contents::erase),
                };
                let first = set_of(cells).next().ok_or(Refusal::NoChange)?;
                self.commit(Vec::from_iter(set_of(cells).map(erased)), Event::Erased(first))
            }
            Marking::Wipe => {
                let wiped = |cell| self.edited(cell, |contents| contents.marks = contents.marks.wiped());
                self.commit(Vec::from_iter(Cell::all().map(wiped)), Event::Rewritten)
            }
        }
    }

    /// Takes a mark off `cells` if all have it, and otherwise puts it on.
    fn toggle(
        &mut self,
        mut cells: Cells,
        has: impl Fn(&Contents) -> bool,
        set: impl Fn(&mut Contents, bool),
        event: impl Fn(Cell) -> Event,
    ) -> EventsOrRefusal {
        let mut all = Vec::from_iter(cells.map(|cell| self.contents(cell)));
        let is_on = !all.iter().all(has);
        all.iter_mut().for_each(|contents| set(contents, is_on));
        self.commit(all, event(cells.next().ok_or(Refusal::NoChange)?))
    }

    fn toggle_link(&mut self, link: Link) -> EventsOrRefusal {
        self.refuse_unless_blank([link.from.0, link.to.0])?;
        if link.from == link.to {
            return Err(Refusal::NoChange);
        }
        let earlier = self.links().find(|other| other.joins_the_same(link));
        if earlier.is_none() && self.links().count() >= MAX_LINKS {
            return Err(Refusal::TooManyLinks);
        }
        let is_drawn = earlier.is_none_or(|earlier| earlier.is_strong != link.is_strong);
        let redrawn = [link.from.0, link.to.0].map(|cell| {
            self.edited(cell, |Contents { marks, .. }| {
                marks.links.retain(|other| !other.joins_the_same(link));
                marks.links.extend((is_drawn && cell == link.from.0).then_some(link));
            })
        });
        self.commit(redrawn, Event::Painted(link.to.0))
    }

    fn blanks_among(&self, cells: Cells) -> Result<Cells, Refusal> {
        let blanks = cells & self.entries.blanks();
        if blanks.is_none() { self.refuse_unless_blank(cells).map(|()| blanks) } else { Ok(blanks) }
    }

    fn refuse_unless_blank(&self, cells: impl IntoIterator<Item = Cell>) -> Result<(), Refusal> {
        let mut filled = cells.into_iter().collect::<Cells>() - self.entries.blanks();
        if !(filled & self.givens.blanks()).is_none() {
            return Err(Refusal::Filled);
        }
        filled.try_for_each(|cell| self.refuse_given(cell))
    }
}
