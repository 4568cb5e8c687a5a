//! The life of a round: dealt or resumed, saved, and finished.

use std::{collections::BTreeSet, path::Path};

use jiff::civil::Date;
use serde_json::Value;

use super::{
    catalogue::GameRef,
    machine::Machine,
    options,
    records::Entry,
    round::{Replay, Round, Save, Ticket},
};
use crate::{
    games::{Deal, Dealing, Mode, Role, Session, Tape, dealt},
    rules::Rng,
};

/// Shown for a score until its initials are entered.
const NO_INITIALS: &str = "---";

/// Where deals get their seeds.
pub struct Seeds {
    /// From `--seed`: the first deal of each game takes exactly this.
    fixed: Option<u64>,
    already_dealt: BTreeSet<&'static str>,
    stream: Rng,
}

impl Seeds {
    pub fn new(seed: u64, is_fixed: bool) -> Self {
        Self { fixed: is_fixed.then_some(seed), already_dealt: BTreeSet::new(), stream: Rng::new(seed, "deals") }
    }

    fn take_fixed(&mut self, game: GameRef) -> Option<u64> {
        self.fixed.filter(|_| self.already_dealt.insert(game.info().id))
    }

    /// Short enough to read off the screen and type in again.
    fn next(&mut self) -> u64 {
        self.stream.below(1_000_000_000) as u64
    }
}

/// A daily's seed is its date: 20261225.
fn seed_of(day: Date) -> u64 {
    u64::from(day.year().unsigned_abs()) * 10_000 + day.month() as u64 * 100 + day.day() as u64
}

/// The day whose daily has this seed, if any does.
fn day_of_seed(seed: u64) -> Option<Date> {
    let year = i16::try_from(seed / 10_000).ok().filter(|&year| year >= 2000)?;
    Date::new(year, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()
}

impl Machine {
    /// The day that a game of `mode` begun now belongs to, if it is a daily.
    pub fn day_of(&self, mode: &Mode) -> Option<Date> {
        (mode.role == Role::Daily).then_some(self.today)
    }

    /// Starts dealing a new game.
    pub fn order(&mut self, game: GameRef, mode: &'static Mode) -> (Ticket, Dealing) {
        let present =
            self.round.as_ref().filter(|round| round.game.info().id == game.info().id && round.session.mode() == mode);
        if let Some(session) = present.and_then(|round| round.session.retry()) {
            return (self.ticket(game, mode, None), dealt(session));
        }
        let progress = self.library.progress(game.info());
        // The seed of an earlier daily deals that one again, for practice.
        let is_past = |&seed: &u64| mode.role == Role::Daily && day_of_seed(seed).is_some_and(|day| day < self.today);
        let rerun = self.seeds.fixed.filter(is_past).and_then(|_| self.seeds.take_fixed(game));
        let day = self.day_of(mode).filter(|_| rerun.is_none());
        let deal = |seed| Deal { mode, seed, settings: self.library.settings() };
        let seed = match rerun.or(day.map(seed_of)) {
            Some(seed) => seed,
            None if mode.role == Role::Tutorial => self.seeds.next(),
            None => self
                .seeds
                .take_fixed(game)
                .unwrap_or_else(|| game.choose_seed(&deal(self.seeds.next()), &progress.memory)),
        };
        let dealing = game.deal(&deal(seed), &progress.memory);
        let ranked = rerun.is_none() && day.is_none_or(|day| !progress.days_tried.contains(&day));
        (Ticket { day, ranked, ..self.ticket(game, mode, (mode.role != Role::Own).then_some(seed)) }, dealing)
    }

    pub fn ticket(&mut self, game: GameRef, mode: &Mode, seed: Option<u64>) -> Ticket {
        // The count of games keeps ids apart when the same seed is played again.
        let played: u64 = self.library.records(game.info()).tallies.values().map(|tally| u64::from(tally.played)).sum();
        let id = Rng::new(self.seeds.stream.next_u64() ^ played, "round").next_u64() >> 16;
        Ticket { id, game: game.info().id.into(), mode: mode.id.into(), seed, day: None, ranked: true }
    }

    /// Puts a freshly dealt game in play, in place of any save of its mode.
    pub fn begin(&mut self, game: GameRef, ticket: Ticket, session: Box<dyn Session>) {
        let before = &self.library.progress(game.info()).memory;
        let (mut memory, day) = (before.clone(), ticket.day);
        session.note_start(&mut memory);
        if memory != *before || day.is_some() {
            self.library.edit_progress(game.info(), move |progress| {
                progress.memory.clone_from(&memory);
                progress.days_tried.extend(day);
            });
        }
        if !ticket.ranked {
            self.notices.advise("Practice: only the first try on the day itself is ranked.");
        }
        self.give_up_save(game, &ticket);
        self.seat(game, ticket, session);
        self.save();
    }

    /// Replacing a game that has been played in ends its streak, or restarting would dodge every loss.
    fn give_up_save(&mut self, game: GameRef, successor: &Ticket) {
        let was_played = |save: &&Save| save.ticket.ranked && save.tape.as_ref().is_none_or(Tape::has_actions);
        let save = self.library.save_in(&successor.slot()).filter(was_played);
        let Some(Ok(group)) = save.map(|save| save.open(&Value::Null).map(|session| session.tally_group())) else {
            return;
        };
        if self.library.records(game.info()).tallies.get(&group).is_some_and(|tally| tally.streak > 0) {
            self.library
                .edit_records(game.info(), move |records| records.tallies.entry(group.clone()).or_default().streak = 0);
        }
    }

    /// Puts the save in `slot` in play.
    pub fn resume(&mut self, slot: &Path) -> Result<(), String> {
        self.put_away();
        let save = self.library.save_in(slot).ok_or("there is no saved game")?;
        let (game, _) = save.ticket.look_up()?;
        let session = save.open(&self.library.progress(game.info()).memory)?;
        self.seat(game, save.ticket.clone(), session);
        Ok(())
    }

    fn seat(&mut self, game: GameRef, ticket: Ticket, session: Box<dyn Session>) {
        let best = self.library.records(game.info()).best(session.mode());
        let paid = self.price_of(session.mode());
        if paid > 0 {
            self.library.edit_books(move |books| books.spend(paid));
            self.notices.inform(&self.credit_line());
        }
        let began = (self.kiosk && session.mode().role != Role::Tutorial).then_some(self.ticks);
        self.round = Some(Round { ticket, game, session, best, paid, began });
    }

    /// Saves the round being played, if it can be resumed.
    pub fn save(&mut self) {
        let is_live = |round: &&Round| round.session.outcome().is_none() && round.session.mode().role != Role::Tutorial;
        if let Some(round) = self.round.as_ref().filter(is_live) {
            self.library.put_save(round);
        }
    }

    /// Saves the round being played, and leaves it.
    pub fn put_away(&mut self) {
        self.save();
        self.book_play();
        self.round = None;
    }

    /// Counts a cabinet's round, once, when it ends or is left.
    fn book_play(&mut self) {
        let Some(round) = &mut self.round else { return };
        round.paid = 0;
        if let Some(began) = round.began.take() {
            let (game, ticks) = (round.game.info().id, self.ticks - began);
            self.library.edit_books(move |books| books.count_play(game, ticks));
        }
    }

    /// The replay of the round being played, unless it grew too long to record.
    pub fn replay(&self) -> Option<Replay> {
        let Round { ticket, session, .. } = self.round.as_ref()?;
        Some(Replay {
            ticket: ticket.clone(),
            date: ticket.day.unwrap_or(self.today),
            outcome: session.outcome(),
            tape: session.tape()?,
        })
    }

    /// The initials that the desktop's player last entered.
    pub fn known_initials(&self) -> Option<&str> {
        self.library.profile().initials.as_deref().filter(|_| !self.kiosk)
    }

    /// Puts initials to the finished round's score.
    pub fn sign(&mut self, initials: &str) {
        let Some(round) = self.round.as_ref().filter(|_| !initials.is_empty()) else { return };
        let (id, signature, kept) = (round.ticket.id, initials.to_owned(), initials.to_owned());
        self.library.edit_records(round.game.info(), move |records| {
            records
                .entries_mut()
                .filter(|entry| entry.round == id)
                .for_each(|entry| entry.initials.clone_from(&signature));
        });
        if !self.kiosk {
            self.library.edit_profile(move |profile| profile.initials = Some(kept.clone()));
        }
    }

    /// Records a round that has just ended. The score is safe before anyone is
    /// asked for initials, and the save goes only after that.
    pub fn finish(&mut self) {
        self.book_play();
        let (replay, person) = (self.replay(), self.library.person);
        let Some(Round { ticket, game, session, .. }) = &self.round else { return };
        let (mode, Some(outcome)) = (session.mode(), session.outcome()) else { return };
        let mut memory = self.library.progress(game.info()).memory.clone();
        let mut settings = self.library.settings().clone();
        session.note_finish(&mut memory, &mut settings);
        let counts = mode.role != Role::Tutorial;
        let entry = Entry {
            round: ticket.id,
            initials: self.known_initials().unwrap_or(NO_INITIALS).into(),
            date: ticket.day.unwrap_or(self.today),
            outcome,
            replay: replay.filter(|_| counts).and_then(|replay| self.library.put_replay(replay)),
        };
        let (ranked, day, group, bucket) =
            (counts && ticket.ranked, ticket.day, session.tally_group(), session.tally_bucket());
        self.library.edit_records(game.info(), move |records| {
            records.progress_mut(person).memory.clone_from(&memory);
            records.last_finished.insert(mode.id.into(), entry.round);
            if ranked {
                records.tallies.entry(group.clone()).or_default().add(outcome, bucket);
                records.progress_mut(person).days_finished.extend(day);
                records.submit(mode, entry.clone());
            }
        });
        self.library.remove_save(ticket.slot());
        self.library.prune_replays();
        for setting in options::all() {
            self.library.set(&setting, settings.get(&setting));
        }
    }
}
