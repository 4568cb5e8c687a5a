//! Undoing results, for a restart that is taken back.

use super::{
    player::Person,
    records::{Entry, Records},
};
use crate::{
    games::{Mode, Tally},
    rules::Outcome,
};

/// All that the results of one person's solo rounds of one kind can change, as it stood before them.
#[derive(Clone)]
pub struct Snapshot {
    mode: &'static Mode,
    category: &'static str,
    person: Person,
    table: Vec<Entry>,
    tally: Option<Tally>,
    best: Option<Outcome>,
}

impl Snapshot {
    pub fn of(records: &Records, person: Person, mode: &'static Mode, category: &'static str) -> Self {
        let progress = records.progress(person);
        let (tally, best) = (progress.tallies.get(category).cloned(), progress.bests.get(mode.id).copied());
        Self { mode, category, person, table: records.table(mode).to_vec(), tally, best }
    }

    /// Undoes the results of `rounds`, and brings back any score that they pushed off the table.
    pub fn restore(&self, records: &mut Records, rounds: &[u64]) {
        rounds.iter().for_each(|&round| records.remove(self.mode, round));
        for entry in &self.table {
            if !records.table(self.mode).contains(entry) {
                records.submit(self.mode, entry.clone());
            }
        }
        let progress = records.progress_mut(self.person);
        progress.last_finished.remove(self.mode.id);
        progress.tallies.remove(self.category);
        progress.tallies.extend(self.tally.clone().map(|tally| (self.category.into(), tally)));
        progress.bests.remove(self.mode.id);
        progress.bests.extend(self.best.map(|best| (self.mode.id.into(), best)));
    }
}
