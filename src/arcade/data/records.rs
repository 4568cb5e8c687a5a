//! What is kept of one game's finished rounds.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::records_migration::key_statistics_by_id;
use crate::{
    games::{Mode, Ranking, Tally},
    rules::Outcome,
    store::{Document, Migration},
    ui::format,
};

pub const TABLE_SIZE: usize = 10;

/// One line of a top ten.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The id of its round.
    pub round: u64,
    pub initials: String,
    pub date: Date,
    pub outcome: Outcome,
    /// A file name in `replays/`.
    pub replay: Option<String>,
}

impl Entry {
    /// The points or the time that it is ranked by.
    pub fn figure(&self, ranking: Ranking) -> String {
        if ranking == Ranking::Time {
            format::stopwatch(self.outcome.ticks)
        } else {
            format::thousands(self.outcome.score)
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// By mode, best first.
    pub tables: BTreeMap<String, Vec<Entry>>,
    /// By the id of each [`Category`](crate::games::Category).
    pub tallies: BTreeMap<String, Tally>,
    /// By mode, the round last finished. A save of it is one that a kill left behind.
    pub last_finished: BTreeMap<String, u64>,
    /// The desktop's player.
    pub owner: Progress,
    /// Whoever is at the cabinet now.
    pub guest: Progress,
}

/// Whose progress a run uses. A cabinet that shares a folder never touches the owner's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Person {
    Owner,
    Guest,
}

/// What one person has done in a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The days whose ranked try was begun, and those where it was finished.
    pub days_tried: BTreeSet<Date>,
    pub days_finished: BTreeSet<Date>,
    /// Whether the tutorial has been offered.
    pub welcomed: bool,
    /// The game's own [`Memory`](crate::games::Memory).
    pub memory: Value,
}

impl Document for Records {
    const FORMAT: &'static str = "pentacade-scores";
    const MIGRATIONS: &[Migration] = &[key_statistics_by_id];
}

impl Records {
    pub fn progress(&self, person: Person) -> &Progress {
        if person == Person::Owner { &self.owner } else { &self.guest }
    }

    pub fn progress_mut(&mut self, person: Person) -> &mut Progress {
        if person == Person::Owner { &mut self.owner } else { &mut self.guest }
    }

    pub fn table(&self, mode: &Mode) -> &[Entry] {
        let table = self.tables.get(mode.id).map_or(&[][..], Vec::as_slice);
        &table[..table.len().min(TABLE_SIZE)]
    }

    pub fn best(&self, mode: &Mode) -> Option<u64> {
        mode.ranking.measure(&self.table(mode).first()?.outcome)
    }

    /// Where a round stands in its table, from 0.
    pub fn rank_of(&self, mode: &Mode, round: u64) -> Option<usize> {
        self.table(mode).iter().position(|entry| entry.round == round)
    }

    /// Puts `entry` in its place, below any that equal it, if it makes the table.
    pub fn submit(&mut self, mode: &Mode, entry: Entry) {
        if mode.ranking.measure(&entry.outcome).is_none() {
            return;
        }
        let table = self.tables.entry(mode.id.into()).or_default();
        let beaten = |other: &Entry| mode.ranking.beats(&entry.outcome, &other.outcome);
        table.insert(table.iter().position(beaten).unwrap_or(table.len()), entry);
        table.truncate(TABLE_SIZE);
    }

    pub fn entries_mut(&mut self) -> impl Iterator<Item = &mut Entry> {
        self.tables.values_mut().flatten()
    }

    pub fn remove(&mut self, mode: &Mode, round: u64) {
        self.tables.entry(mode.id.into()).or_default().retain(|entry| entry.round != round);
    }
}

impl Progress {
    /// Days in a row with the daily finished. Today's may still be to come.
    pub fn daily_streak(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        days.skip(usize::from(!self.days_finished.contains(&today)))
            .take_while(|day| self.days_finished.contains(day))
            .count()
    }
}
