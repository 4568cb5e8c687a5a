//! How a round goes from one board of a voyage to the next.

use super::{Event, Refusal, Round, Wildcard, voyage::Voyage};
use crate::rules::Ending;

impl Round {
    /// The same round, as a board of `voyage` if there is one.
    pub(crate) fn on(self, voyage: Option<Voyage>) -> Self {
        Self { voyage, ..self }
    }

    /// The voyage, with this board counted once it is full.
    pub(crate) fn progress(&self) -> Option<Voyage> {
        self.voyage.map(|voyage| self.board_ending().map_or(voyage, |ending| voyage.after(ending)))
    }

    /// Whether a board of a voyage is over, and another is to come.
    pub(crate) fn is_in_port(&self) -> bool {
        self.position.is_full() && self.progress().is_some_and(|voyage| voyage.ending().is_none())
    }

    /// The wildcards of which the player must choose one before sailing on. There are none after a loss.
    pub(crate) fn prizes(&self) -> Vec<Wildcard> {
        let voyage = self.progress().filter(|_| self.is_in_port() && self.board_ending() == Some(Ending::Won));
        voyage.map_or(Vec::new(), |voyage| voyage.offer(&self.terms.wildcards))
    }

    pub(super) fn sail(&mut self, prize: Option<Wildcard>) -> Result<Vec<Event>, Refusal> {
        let is_offered = prize.map_or(self.prizes().is_empty(), |prize| self.prizes().contains(&prize));
        let voyage = self.progress().filter(|_| self.is_in_port() && is_offered).ok_or(Refusal::NotOnOffer)?;
        let (board, terms) = voyage.next_board(self.terms.wildcards.iter().copied().chain(prize).collect());
        *self = Self { ticks: self.ticks, voyage: Some(voyage), ..Self::on_terms(board, terms, &[]) };
        Ok(vec![Event::Dealt])
    }
}
