//! A game's table of what to try next.

use crate::text::Message;

/// A test of a finished round, and the sentence that is true and useful if it passes.
pub type Tip<R> = (fn(&R) -> bool, Message);

pub struct Advice<R: 'static> {
    /// The most pressing first.
    pub tips: &'static [Tip<R>],
    /// It must be true of any round.
    pub otherwise: Message,
}

impl<R> Advice<R> {
    pub fn on(&self, round: &R) -> Message {
        self.tips.iter().find(|(applies, _)| applies(round)).map_or(self.otherwise, |&(_, sentence)| sentence)
    }
}
