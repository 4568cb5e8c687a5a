//! Editing the open row: letters, gaps and the selected place.

use super::{Event, Round};
use crate::rules::words::{Draft, Refusal};

impl Round {
    pub(crate) fn draft(&self) -> &Draft {
        &self.typed
    }

    pub(crate) fn selected(&self) -> Option<usize> {
        self.selected
    }

    /// Whether there is nothing to erase.
    pub(crate) fn is_row_empty(&self) -> bool {
        self.typed.len() == 0 && self.selected.is_none()
    }

    /// The place that the next letter will fill, if there is room for one.
    pub(crate) fn caret(&self) -> Option<usize> {
        let end = Some(self.typed.len()).filter(|&end| end < self.answer.len());
        self.selected.or(end).or_else(|| self.typed.gaps().next())
    }

    pub(super) fn type_letter(&mut self, letter: char) -> Result<Event, Refusal> {
        let (place, letter) = (self.caret().ok_or(Refusal::RowFull)?, letter.to_ascii_lowercase());
        if !letter.is_ascii_lowercase() {
            return Err(Refusal::NotALetter);
        }
        self.typed.put(place, Some(letter));
        self.selected = self.selected.and_then(|_| self.typed.gaps().find(|&gap| gap > place));
        Ok(Event::Typed { letter, place })
    }

    pub(super) fn leave_gap(&mut self) -> Result<Event, Refusal> {
        let place = self.selected.unwrap_or(self.typed.len());
        if place == self.answer.len() {
            return Err(Refusal::RowFull);
        }
        self.typed.put(place, None);
        self.selected = Some(place + 1).filter(|&next| next < self.typed.len());
        Ok(Event::GapLeft(place))
    }

    pub(super) fn erase(&mut self) -> Result<Event, Refusal> {
        match self.selected.filter(|&place| self.typed.letter(place).is_some()) {
            Some(place) => self.typed.put(place, None),
            None => {
                let was_selected = self.selected.take().is_some();
                if !self.typed.pop() && !was_selected {
                    return Err(Refusal::RowEmpty);
                }
            }
        }
        Ok(Event::Erased)
    }

    pub(super) fn select(&mut self, place: Option<usize>) -> Result<Event, Refusal> {
        if place.is_some_and(|place| place >= self.answer.len()) {
            return Err(Refusal::NoSuchPlace);
        }
        self.selected = place;
        Ok(Event::Selected)
    }

    pub(super) fn next_place(&self) -> Option<usize> {
        let first_gap = self.typed.gaps().next().filter(|&gap| self.selected.is_none() && self.caret() != Some(gap));
        let next = first_gap.unwrap_or(self.caret().map_or(0, |caret| caret + 1));
        (next < self.answer.len() || !self.is_row_full()).then_some(next % self.answer.len())
    }
}
