//! What is kept of one game's finished rounds. The top tens and everybody's progress
//! are one file, so that a result reaches both or neither.

use std::{borrow::Cow, cmp::Reverse, collections::BTreeMap, sync::LazyLock};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    old_history::recall,
    player::{Person, PlayerId},
    progress::Progress,
    public_tables::{Span, is_rude},
    records_migration::{give_to_first_player, key_statistics_by_id},
    stamps::Stamp,
};
use crate::{
    games::{Bout, Category, History, Medals, Mode, Past, Ranking, Role},
    rules::Outcome,
    store::{Document, Migration},
};

pub const TABLE_SIZE: usize = 10;
/// Shown for a score until its initials are entered.
pub const NO_INITIALS: &str = "---";

static NO_PROGRESS: LazyLock<Progress> = LazyLock::new(Progress::default);

/// One line of a top ten.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The id of its round.
    pub round: u64,
    /// None for a guest.
    pub player: Option<PlayerId>,
    pub initials: String,
    pub date: Date,
    pub outcome: Outcome,
    /// The player chose the deal, or had seen it.
    #[serde(default)]
    pub practice: bool,
    /// See [`Summary::is_purist`](crate::games::Summary::is_purist).
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub purist: bool,
    /// A file name in `replays/`.
    pub replay: Option<String>,
}

impl Entry {
    /// The points or the time that it is ranked by.
    pub fn figure(&self, ranking: Ranking) -> String {
        ranking.figure(&self.outcome)
    }

    /// Rude ones may have been entered before there was a filter, or at a desktop that shares the folder.
    pub fn public_initials(&self) -> &str {
        if is_rude(&self.initials) { NO_INITIALS } else { &self.initials }
    }

    /// Practice goes below every fresh game.
    fn beats(&self, other: &Self, ranking: Ranking) -> bool {
        if self.practice == other.practice { ranking.beats(&self.outcome, &other.outcome) } else { other.practice }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// By mode, best first.
    pub tables: BTreeMap<String, Vec<Entry>>,
    /// The same for a cabinet's guests in the latest week: the ten best of each day, and so of the week too.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub week: BTreeMap<String, Vec<Entry>>,
    /// How many rounds have been recorded, practice included.
    pub rounds: u64,
    pub players: BTreeMap<PlayerId, Progress>,
    /// Whoever is at the cabinet now. A cabinet that shares a folder never touches a player's.
    pub guest: Progress,
    /// False if it was last written before there were medals.
    pub has_medals: bool,
}

impl Document for Records {
    const FORMAT: &'static str = "pentacade-scores";
    const MIGRATIONS: &[Migration] = &[key_statistics_by_id, give_to_first_player];
}

impl Records {
    pub fn progress(&self, person: Person) -> &Progress {
        person.id().map_or(&self.guest, |id| self.players.get(&id).unwrap_or(&NO_PROGRESS))
    }

    pub fn progress_mut(&mut self, person: Person) -> &mut Progress {
        match person {
            Person::Player(id) => self.players.entry(id).or_default(),
            Person::Guest => &mut self.guest,
        }
    }

    /// Gives each player, once, what their statistics from before there were medals have earned.
    pub(super) fn recall_medals(&mut self, medals: &Medals) {
        if std::mem::replace(&mut self.has_medals, true) {
            return;
        }
        for progress in self.players.values_mut() {
            let past = Past { tallies: &progress.tallies, bests: &progress.bests, memory: &progress.memory };
            progress.medals.note(&(medals.recall)(&past), medals.table, None);
        }
    }

    /// Puts the wins first in tables and bests that were ranked by points, and are now ranked by margin.
    pub(super) fn rank_anew(&mut self, modes: &[Mode]) {
        for mode in modes.iter().filter(|mode| mode.ranking == Ranking::Margin) {
            let Some(table) = self.tables.get_mut(mode.id) else { continue };
            table.sort_by_key(|entry| (entry.practice, Reverse(Bout::rank(&entry.outcome))));
            for (&id, progress) in &mut self.players {
                if progress.bests.get(mode.id).is_some_and(|best| mode.ranking.is_from_before(best)) {
                    let own = table.iter().filter(|entry| entry.player == Some(id) && !entry.practice);
                    let recent = progress.tallies.get(mode.id).into_iter().flat_map(|tally| &tally.recent);
                    for outcome in Vec::from_iter(own.map(|entry| entry.outcome).chain(recent.copied())) {
                        progress.note_best(mode, outcome);
                    }
                }
            }
        }
    }

    pub fn table(&self, mode: &Mode) -> &[Entry] {
        let table = self.whole_table(mode);
        &table[..table.len().min(TABLE_SIZE)]
    }

    /// The top ten, and under it the scores [from before](Ranking::is_from_before) that have been pushed out.
    pub fn whole_table(&self, mode: &Mode) -> &[Entry] {
        let table = self.tables.get(mode.id).map_or(&[][..], Vec::as_slice);
        let kept = table.iter().skip(TABLE_SIZE).take_while(|entry| mode.ranking.is_from_before(&entry.outcome));
        &table[..table.len().min(TABLE_SIZE + kept.count())]
    }

    /// The ten best of a `span` that ends `today`. Those of all time count too, for a file from before there were others.
    pub fn table_of(&self, mode: &Mode, span: Span, today: Date) -> Vec<&Entry> {
        let mut table: Vec<&Entry> = Vec::new();
        let week = self.week.get(mode.id).filter(|_| span != Span::AllTime).into_iter().flatten();
        for entry in self.table(mode).iter().chain(week).filter(|entry| span.has(entry.date, today)) {
            if span == Span::AllTime {
                table.push(entry);
            } else if !table.contains(&entry) {
                table.insert(place_among(table.iter().copied(), entry, mode), entry);
            }
        }
        table.truncate(TABLE_SIZE);
        table
    }

    /// The longest span whose table a round is in, with its place there from 0.
    pub fn listing_of(&self, mode: &Mode, round: u64, today: Date) -> Option<(Span, usize, &Entry)> {
        Span::ALL.into_iter().rev().find_map(|span| {
            let mut table = self.table_of(mode, span, today).into_iter().enumerate();
            table.find(|(_, entry)| entry.round == round).map(|(place, entry)| (span, place, entry))
        })
    }

    /// Enters a guest's result among its day's, and forgets other weeks.
    pub fn submit_to_week(&mut self, mode: &Mode, entry: Entry) {
        // Practice at an earlier day's daily has that day's date.
        if mode.ranking.measure(&entry.outcome).is_none() || (entry.practice && mode.role == Role::Daily) {
            return;
        }
        let day = entry.date;
        self.week.values_mut().for_each(|table| table.retain(|other| Span::Week.has(other.date, day)));
        let table = self.week.entry(mode.id.into()).or_default();
        table.insert(place_among(table.iter(), &entry, mode), entry);
        let mut of_the_day = 0;
        table.retain(|other| {
            of_the_day += usize::from(other.date == day);
            other.date != day || of_the_day <= TABLE_SIZE
        });
    }

    /// What `person` has to beat: their own best, or on a cabinet the top of the table.
    pub fn best(&self, mode: &Mode, person: Person) -> Option<&Outcome> {
        match person {
            Person::Player(_) => self.progress(person).bests.get(mode.id),
            Person::Guest => self.table(mode).first().filter(|top| !top.practice).map(|top| &top.outcome),
        }
    }

    /// How `person` has got on in a category.
    pub fn history(&self, category: Category, person: Person) -> Cow<'_, History> {
        let Some(tally) = self.progress(person).tallies.get(category.id) else { return Cow::default() };
        let recalled = || {
            let own =
                self.whole_table(category.mode).iter().filter(|entry| entry.player == person.id() && !entry.practice);
            Cow::Owned(recall(tally, category, &Vec::from_iter(own.map(|entry| (entry.outcome, entry.date)))))
        };
        tally.history.as_ref().map_or_else(recalled, Cow::Borrowed)
    }

    /// How `person`'s ranked try at a day's daily ended. Of one from before that was kept, only the top ten can tell.
    pub fn daily_outcome(&self, mode: &Mode, person: Person, day: Date) -> Option<Outcome> {
        let progress = Some(self.progress(person)).filter(|progress| progress.daily.days_finished.contains(&day))?;
        progress.daily_outcomes.on(day).or_else(|| {
            let is_theirs = |entry: &&Entry| entry.player == person.id() && entry.date == day && !entry.practice;
            let mut entries = self.whole_table(mode).iter().filter(is_theirs);
            // An old table has a cabinet's guests among the first player's entries, so two prove nothing.
            entries.next().filter(|_| entries.next().is_none()).map(|entry| entry.outcome)
        })
    }

    /// `is_saved` says whether they have a save of that day's daily.
    pub fn stamp(&self, mode: &Mode, person: Person, day: Date, is_saved: bool) -> Stamp {
        let progress = self.progress(person);
        if progress.daily.days_finished.contains(&day) {
            Stamp::of_finished(self.daily_outcome(mode, person, day))
        } else if is_saved {
            Stamp::Begun
        } else if progress.practice_outcomes.on(day).is_some() {
            Stamp::Practised
        } else if progress.daily.days_tried.contains(&day) {
            Stamp::GivenUp
        } else {
            Stamp::Untouched
        }
    }

    /// Where `entry` would go, below any that equal it, if it makes the table.
    pub fn place_for(&self, mode: &Mode, entry: &Entry) -> Option<usize> {
        mode.ranking.measure(&entry.outcome)?;
        Some(place_among(self.table(mode).iter(), entry, mode)).filter(|&place| place < TABLE_SIZE)
    }

    pub fn submit(&mut self, mode: &Mode, entry: Entry) {
        if let Some(place) = self.place_for(mode, &entry) {
            let table = self.tables.entry(mode.id.into()).or_default();
            table.insert(place, entry);
            let dropped = table.split_off(table.len().min(TABLE_SIZE));
            table.extend(
                dropped.into_iter().filter(|entry| mode.ranking.is_from_before(&entry.outcome)).take(TABLE_SIZE),
            );
        }
    }

    pub fn entries_mut(&mut self) -> impl Iterator<Item = &mut Entry> {
        self.tables.values_mut().chain(self.week.values_mut()).flatten()
    }

    pub fn remove(&mut self, mode: &Mode, round: u64) {
        self.tables.entry(mode.id.into()).or_default().retain(|entry| entry.round != round);
        self.week.get_mut(mode.id).into_iter().for_each(|table| table.retain(|entry| entry.round != round));
    }

    pub fn remove_all(&mut self) {
        self.tables.clear();
        self.week.clear();
    }
}

/// Below any that equal it.
fn place_among<'a>(table: impl Iterator<Item = &'a Entry>, entry: &Entry, mode: &Mode) -> usize {
    table.take_while(|other| !entry.beats(other, mode.ranking)).count()
}
