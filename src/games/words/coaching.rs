//! The coach's work behind a result: on the round just played, and then on any that it had no time for.

use super::{
    journal::{Journal, Report},
    memory::Memory,
};
use crate::{
    games::{Afterthought, Audience, View},
    rules::words::{
        Round,
        coach::{Coach, Figures, Row},
    },
};

#[derive(Default)]
pub struct Coaching {
    /// None until a player's round ends.
    present: Option<Coach>,
    earlier: Option<Coach>,
    /// The player's, with this round in it, which the memory lent to a game does not have.
    journal: Journal,
    unstored: Vec<(Round, Report)>,
    thought_last_tick: bool,
}

impl Coaching {
    /// Gives the coach one step of thought, once there is a finished round to think about.
    pub fn think(&mut self, view: &View<Round, Memory>) {
        if !view.rules.is_over() || view.audience == Audience::Spectator {
            return;
        }
        let Some(present) = &mut self.present else { return self.begin(view) };
        let busy = [Some(present), self.earlier.as_mut()].into_iter().flatten().find(|coach| coach.is_thinking());
        self.thought_last_tick = busy.is_some();
        let Some(coach) = busy else { return };
        coach.step();
        if let Some(report) = (!coach.is_thinking()).then(|| Report::of(coach)).flatten() {
            self.journal.file(coach.round(), &report);
            self.unstored.push((coach.round().clone(), report));
            self.earlier = self.journal.unjudged().map(Coach::new);
        }
    }

    /// It takes no step, since the tick that ends a round has the records to store.
    fn begin(&mut self, view: &View<Round, Memory>) {
        self.journal = view.memory.journal.clone();
        if !view.is_retake {
            self.journal.note(view.rules);
        }
        (self.present, self.thought_last_tick) = (Some(Coach::new(view.rules)), true);
    }

    /// Whether the last tick may have changed a page.
    pub fn has_changed(&self) -> bool {
        self.thought_last_tick
    }

    pub fn rows(&self) -> &[Row] {
        self.present.as_ref().map_or(&[], Coach::rows)
    }

    pub fn figures(&self) -> Option<Figures> {
        self.present.as_ref()?.figures()
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    /// Files a report that has been finished since it was last asked.
    pub fn take_afterthought(&mut self) -> Option<Afterthought<Memory>> {
        let (round, report) = self.unstored.pop()?;
        Some(Box::new(move |memory| memory.journal.file(&round, &report)))
    }
}
