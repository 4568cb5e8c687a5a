//! What a round's result does to the records.

use jiff::civil::Date;

use super::{
    player::Person,
    records::{Entry, Records},
};
use crate::{
    games::{Category, Mode},
    rules::Outcome,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// By the rules. The bar of the histogram that it adds to, if any.
    PlayedOut {
        bucket: Option<u32>,
    },
    GivenUp,
}

/// It is applied to the file as it is on disk, so it judges there whether a daily still ranks.
pub struct RoundResult {
    pub mode: &'static Mode,
    pub category: Category,
    /// Whose round and save it was.
    pub host: Person,
    /// Everyone whom it counts for, and how it ended for them.
    pub outcomes: Vec<(Person, Outcome)>,
    pub day: Option<Date>,
    pub end: End,
    pub entry: Entry,
}

impl RoundResult {
    pub fn is_practice(&self, records: &Records) -> bool {
        // Each of a guest's tries at a daily has a deal of its own.
        let day = self.day.filter(|_| self.host != Person::Guest);
        self.entry.practice || records.progress(self.host).has_seen(self.mode, self.entry.round, day)
    }

    pub fn apply(&self, records: &mut Records) {
        let practice = self.is_practice(records);
        records.rounds = records.rounds.saturating_add(1);
        records.progress_mut(self.host).last_finished.insert(self.mode.id.into(), self.entry.round);
        if self.end != End::GivenUp {
            records.progress_mut(self.host).note_mode(self.mode);
        }
        if let (Some(day), End::PlayedOut { .. }) = (self.day.filter(|_| !self.mode.is_sibling), self.end) {
            records.progress_mut(self.host).note_daily(day, self.entry.outcome, practice);
        }
        if !practice {
            self.count(records);
        }
        // Last, since an old history is recalled from the table as it stood before this round.
        let entry = Entry { practice, ..self.entry.clone() };
        if self.host == Person::Guest {
            records.submit_to_week(self.mode, entry.clone());
        }
        records.submit(self.mode, entry);
    }

    fn count(&self, records: &mut Records) {
        let (host, outcome) = (records.progress_mut(self.host), self.entry.outcome);
        host.note_best(self.mode, outcome);
        let days = match self.end {
            End::PlayedOut { .. } => &mut host.tries_mut(self.mode).days_finished,
            End::GivenUp => &mut host.tries_mut(self.mode).days_forfeited,
        };
        days.extend(self.day);
        for &(person, outcome) in &self.outcomes {
            self.count_for(person, outcome, records);
        }
    }

    fn count_for(&self, person: Person, outcome: Outcome, records: &mut Records) {
        let mut history = records.history(self.category, person).into_owned();
        let (ranking, date) = (self.category.ranking(), Some(self.entry.date));
        let tally = records.progress_mut(person).tallies.entry(self.category.id.into()).or_default();
        match self.end {
            End::PlayedOut { bucket } => {
                tally.add(outcome, bucket);
                history.add_finished(ranking, outcome, date);
            }
            End::GivenUp => {
                tally.add(outcome, None);
                history.add_given_up(ranking, outcome, date);
            }
        }
        tally.history = Some(history);
    }
}
