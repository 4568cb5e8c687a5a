//! The life of a round: dealt or resumed, saved, and finished.

use std::path::Path;

use jiff::civil::Date;
use serde_json::Value;

use super::{
    current::CurrentRound,
    seeds::{Seeds, day_of, seed_of},
};
use crate::{
    arcade::{
        data::{Entry, PlayerData, RoundHeader, Save},
        game_list::GameRef,
    },
    games::{Deal, Dealing, Info, Mode, Recording, Role, Session, dealt},
    text::files as text,
};

/// Shown for a score until its initials are entered.
const NO_INITIALS: &str = "---";

pub struct Rounds {
    current: Option<CurrentRound>,
    seeds: Seeds,
}

impl Rounds {
    pub fn new(seeds: Seeds) -> Self {
        Self { current: None, seeds }
    }

    pub fn current(&self) -> Option<&CurrentRound> {
        self.current.as_ref()
    }

    pub fn current_mut(&mut self) -> Option<&mut CurrentRound> {
        self.current.as_mut()
    }

    /// Starts dealing a new round.
    pub fn deal(
        &mut self,
        game: GameRef,
        mode: &'static Mode,
        data: &PlayerData,
        today: Date,
    ) -> (RoundHeader, Dealing) {
        let info = game.info();
        let same_mode = self.current().filter(|round| round.game.info().id == info.id && round.session.mode() == mode);
        if let Some(session) = same_mode.and_then(|round| round.session.retry()) {
            return (self.header(info, mode, None, data), dealt(session));
        }
        // The seed of an earlier daily deals that one again, for practice.
        let past_daily = if mode.role == Role::Daily { self.seeds.take_past_daily(info, today) } else { None };
        let day = day_of(mode, today).filter(|_| past_daily.is_none());
        let deal = |seed| Deal { mode, seed, settings: data.settings() };
        let seed = match past_daily.or(day.map(seed_of)) {
            Some(seed) => seed,
            None if mode.role == Role::Tutorial => self.seeds.next(),
            None => {
                self.seeds.take_fixed(info).unwrap_or_else(|| data.memory(game).choose_seed(&deal(self.seeds.next())))
            }
        };
        let progress = data.progress(info);
        let ranked = past_daily.is_none() && day.is_none_or(|day| !progress.days_tried.contains(&day));
        let header = self.header(info, mode, (mode.role != Role::Own).then_some(seed), data);
        (RoundHeader { day, ranked, ..header }, game.deal(&deal(seed), &progress.memory))
    }

    /// The header of a new, ranked round that is no daily.
    pub fn header(&mut self, game: &Info, mode: &Mode, seed: Option<u64>, data: &PlayerData) -> RoundHeader {
        let played = data.records(game).tallies.values().map(|tally| u64::from(tally.played)).sum();
        let id = self.seeds.round_id(played);
        RoundHeader { id, game: game.id.into(), mode: mode.id.into(), seed, day: None, ranked: true }
    }

    /// Puts a freshly dealt round in play, in place of any save of its mode.
    pub fn begin(&mut self, game: GameRef, header: RoundHeader, session: Box<dyn Session>, data: &mut PlayerData) {
        let before = &data.progress(game.info()).memory;
        let (memory, day) = (session.remember(before, data.settings()), header.day);
        if memory != *before || day.is_some() {
            data.edit_progress(game.info(), move |progress| {
                progress.memory.clone_from(&memory);
                progress.days_tried.extend(day);
            });
        }
        give_up_save(game.info(), &header.slot(), data);
        self.put_in_play(game, header, session, data);
        self.save(data);
    }

    /// Puts the save in `slot` in play.
    pub fn resume(&mut self, slot: &Path, data: &PlayerData) -> Result<&CurrentRound, String> {
        let save = data.saves.in_slot(slot).ok_or(text::NO_SAVE)?;
        let (game, _) = save.header.look_up()?;
        let session = save.open(&data.progress(game.info()).memory)?;
        Ok(self.put_in_play(game, save.header.clone(), session, data))
    }

    fn put_in_play(
        &mut self,
        game: GameRef,
        header: RoundHeader,
        session: Box<dyn Session>,
        data: &PlayerData,
    ) -> &CurrentRound {
        let best = data.records(game.info()).best(session.mode());
        self.current.insert(CurrentRound::new(header, game, session, best))
    }

    /// Saves the round being played, if it can be resumed.
    pub fn save(&self, data: &mut PlayerData) {
        if let Some(round) =
            self.current().filter(|round| !round.is_over() && round.session.mode().role != Role::Tutorial)
            && data.keeps_saves()
        {
            data.saves.put(&round.header, &*round.session);
        }
    }

    /// Counts a tick of play, and saves if it is time to.
    pub fn autosave(&mut self, data: &mut PlayerData) {
        if self.current.as_mut().is_some_and(CurrentRound::is_autosave_due) {
            self.save(data);
        }
    }

    /// Drops the round being played, without saving it.
    pub fn discard(&mut self) {
        self.current = None;
    }

    /// Records a round that has just ended. The score is safe before anyone is
    /// asked for initials, and the save goes only after that.
    pub fn finish(&mut self, data: &mut PlayerData, today: Date) {
        let Some(round) = &mut self.current else { return };
        let (header, info, session) = (&round.header, round.game.info(), &round.session);
        let (mode, Some(outcome)) = (session.mode(), session.rules().outcome()) else { return };
        let summary = session.summary(header.seed.unwrap_or_default(), data.settings());
        let memory = session.remember(&data.progress(info).memory, data.settings());
        let counts = mode.role != Role::Tutorial;
        let entry = Entry {
            round: header.id,
            initials: data.known_initials().unwrap_or(NO_INITIALS).into(),
            date: header.day.unwrap_or(today),
            outcome,
            replay: round.replay(today).filter(|_| counts).and_then(|replay| data.replays.put(replay)),
        };
        let (person, ranked, day) = (data.person(), counts && header.ranked, header.day);
        let (category, bucket) = (session.category().id, summary.bucket);
        data.edit_records(info, move |records| {
            records.progress_mut(person).memory.clone_from(&memory);
            records.last_finished.insert(mode.id.into(), entry.round);
            if ranked {
                records.tallies.entry(category.into()).or_default().add(outcome, bucket);
                records.progress_mut(person).days_finished.extend(day);
                records.submit(mode, entry.clone());
            }
        });
        data.saves.remove(&header.slot());
        data.replays.prune();
        round.summary = Some(summary);
    }
}

/// Replacing a round that has been played in ends its streak, or restarting would dodge every loss.
fn give_up_save(game: &Info, slot: &Path, data: &mut PlayerData) {
    let was_played = |save: &&Save| save.header.ranked && save.recording.as_ref().is_none_or(Recording::has_actions);
    let Some(Ok(session)) = data.saves.in_slot(slot).filter(was_played).map(|save| save.open(&Value::Null)) else {
        return;
    };
    let category = session.category().id;
    if data.records(game).tallies.get(category).is_some_and(|tally| tally.streak > 0) {
        data.edit_records(game, move |records| records.tallies.entry(category.into()).or_default().streak = 0);
    }
}
