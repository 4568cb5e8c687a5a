//! What is kept of one game's finished rounds.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    games::{Mode, Ranking, Tally},
    rules::Outcome,
    store::Document,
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
    /// By the game's own groups.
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
    /// The game's own [`Memory`](crate::games::Game::Memory).
    pub memory: Value,
}

impl Document for Records {
    const FORMAT: &'static str = "pentacade-scores";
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

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::rules::Ending;

    fn ranked(ranking: Ranking, results: &[(Ending, u64)]) -> Vec<u64> {
        let (mode, mut records) = (Mode { ranking, ..Mode::new("mode", "", "") }, Records::default());
        for (round, &(ending, figure)) in (0..).zip(results) {
            let outcome = Outcome { ending, score: figure, ticks: figure as u32, assisted: false };
            records
                .submit(&mode, Entry { round, initials: "AAA".into(), date: date(2026, 1, 1), outcome, replay: None });
        }
        records.table(&mode).iter().map(|entry| entry.round).collect()
    }

    #[test]
    fn points_rank_high_first_and_a_tie_goes_to_the_earlier() {
        assert_eq!(
            ranked(Ranking::Points, &[(Ending::Lost, 5), (Ending::Won, 9), (Ending::Won, 5), (Ending::Lost, 0)]),
            [1, 0, 2]
        );
    }

    #[test]
    fn times_rank_low_first_and_only_wins_count() {
        assert_eq!(ranked(Ranking::Time, &[(Ending::Won, 9), (Ending::Lost, 1), (Ending::Won, 5)]), [2, 0]);
    }

    #[test]
    fn an_assisted_time_stands_only_until_there_is_one_without_help() {
        let (mode, mut records) = (Mode { ranking: Ranking::Time, ..Mode::new("mode", "", "") }, Records::default());
        let mut tally = Tally::default();
        let bests = [(50, true), (40, true), (90, false), (5, true), (80, false)].map(|(ticks, assisted)| {
            let outcome = Outcome { ending: Ending::Won, score: 1, ticks, assisted };
            records.submit(
                &mode,
                Entry { round: 0, initials: "AAA".into(), date: date(2026, 1, 1), outcome, replay: None },
            );
            tally.add(outcome, None);
            assert_eq!(tally.best_ticks.map(u64::from), records.best(&mode));
            records.best(&mode).unwrap()
        });
        assert_eq!(bests, [50, 40, 90, 90, 80]);
    }

    #[test]
    fn a_table_keeps_the_best_ten() {
        let results: Vec<_> = (1..=12).map(|score| (Ending::Won, score)).collect();
        assert_eq!(ranked(Ranking::Points, &results), Vec::from_iter((2..12).rev()));
    }

    #[test]
    fn a_streak_waits_for_today_and_breaks_on_a_missed_day() {
        let days_finished = [date(2026, 2, 26), date(2026, 2, 28), date(2026, 3, 1)].into();
        let progress = Progress { days_finished, ..Progress::default() };
        assert_eq!([1, 2, 3].map(|day| progress.daily_streak(date(2026, 3, day))), [2, 2, 0]);
    }
}
