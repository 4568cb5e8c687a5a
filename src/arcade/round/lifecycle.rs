//! The life of a round: put in play or resumed, saved, and finished.

use std::path::Path;

use jiff::civil::Date;

use super::{
    current::CurrentRound,
    scoring,
    seeds::{Seeds, day_of_seed, seed_of},
    take_back::TakeBack,
};
use crate::{
    arcade::{
        data::{Person, PlayerData, RoundHeader, Series},
        game_list::GameRef,
    },
    games::{Info, Mode, Session},
    text::{files as text, today},
};

pub struct Rounds {
    current: Option<CurrentRound>,
    take_back: Option<TakeBack>,
    pub(super) seeds: Seeds,
}

impl Rounds {
    pub fn new(seeds: Seeds) -> Self {
        Self { current: None, take_back: None, seeds }
    }

    pub fn current(&self) -> Option<&CurrentRound> {
        self.current.as_ref()
    }

    pub fn current_mut(&mut self) -> Option<&mut CurrentRound> {
        self.current.as_mut()
    }

    /// Puts a freshly dealt round in play, in place of any save of its mode. A match replaces none until it has begun.
    pub fn begin(
        &mut self,
        game: GameRef,
        mut header: RoundHeader,
        session: Box<dyn Session>,
        data: &mut PlayerData,
        today: Date,
    ) {
        if session.mode().players == 1 {
            take_the_slot(game, &mut header, &*session, data, today);
        }
        let round = CurrentRound::new(header, game, session, data, today);
        self.take_back.take_if(|offer| !offer.follows(&round));
        self.current = Some(round);
        self.save(data);
    }

    /// The match being played has had its first move, with `seats` playing it.
    pub fn begin_match(&mut self, seats: Vec<Person>, series: Series, data: &mut PlayerData, today: Date) {
        if let Some(round) = &mut self.current {
            let lineup = round.session.lineup();
            (round.header.seats, round.header.series) = (seats, series);
            round.header.bots =
                lineup.iter().enumerate().filter_map(|(seat, entrant)| Some((seat, entrant.bot?))).collect();
            take_the_slot(round.game, &mut round.header, &*round.session, data, today);
        }
        self.save(data);
    }

    /// Puts the save in `slot` in play.
    pub fn resume(&mut self, slot: &Path, data: &PlayerData, today: Date) -> Result<&CurrentRound, String> {
        let mut round = open_save(slot, data, today)?;
        round.header.left_by = None;
        self.take_back.take_if(|offer| !offer.follows(&round));
        Ok(self.current.insert(round))
    }

    /// Brings back the finished daily of `day`, to be looked at. Nothing is recorded again.
    pub fn reopen(
        &mut self,
        game: GameRef,
        mode: &Mode,
        day: Date,
        data: &PlayerData,
        today: Date,
    ) -> Result<(), String> {
        let kept = data.saves.finished.on(game.info(), mode, day).ok_or(today::NOT_KEPT)?;
        let save = kept.to_save();
        let session = save.open(&data.progress(game.info()).memory)?;
        session.rules().outcome().ok_or(today::NOT_KEPT)?;
        let summary = session.summary(seed_of(day), data.settings());
        let round = self.current.insert(CurrentRound::new(save.header, game, session, data, today));
        (round.best, round.summary) = (kept.best, Some(summary));
        Ok(())
    }

    /// Saves the round being played, if it can be resumed.
    pub fn save(&self, data: &mut PlayerData) {
        if let Some(round) = self.current().filter(|round| round.can_be_saved())
            && round.has_begun()
            && data.keeps_saves()
        {
            data.saves.put(&round.header, &*round.session);
        }
    }

    /// Stores what the round being played has added to its game's memory so far.
    pub fn remember(&self, data: &mut PlayerData) {
        if let Some(round) = self.current() {
            let remember = round.session.remembering(data.settings());
            data.edit_progress(round.game.info(), move |progress| remember(&mut progress.memory));
        }
    }

    /// Stores what the round's game has worked out since it ended, if anything.
    pub fn keep_afterthought(&mut self, data: &mut PlayerData) {
        if let Some(round) = self.current.as_mut().filter(|round| round.is_kept())
            && let Some(change) = round.session.take_afterthought()
        {
            data.edit_progress(round.game.info(), move |progress| change(&mut progress.memory));
        }
    }

    /// Counts a tick of play, and saves if it is time to.
    pub fn autosave(&mut self, data: &mut PlayerData) {
        self.take_back.take_if(TakeBack::tick);
        if self.current.as_mut().is_some_and(CurrentRound::is_autosave_due) {
            self.save(data);
        }
    }

    /// Drops the round being played, without saving it.
    pub fn discard(&mut self) {
        self.current = None;
    }

    /// Takes the round being played out of play, as it stands.
    pub fn set_aside(&mut self) -> Option<CurrentRound> {
        self.current.take()
    }

    pub fn put_back(&mut self, round: CurrentRound) {
        self.current = Some(round);
    }

    /// Leaves the round being played. One that cannot be saved is given up.
    pub fn leave(&mut self, data: &mut PlayerData, today: Date) {
        self.save(data);
        if let Some(round) = self.current.take().filter(|_| !data.keeps_saves()) {
            scoring::give_up(&round, data, today);
        }
    }

    /// Records the round being played, which has just ended.
    pub fn finish(&mut self, data: &mut PlayerData, today: Date) {
        self.take_back = None;
        self.current.iter_mut().for_each(|round| scoring::finish(round, data, today));
    }

    /// Ends the round being played for the round `successor`, in a way that can be taken back.
    pub fn restart(&mut self, successor: u64, data: &mut PlayerData, today: Date) {
        if let Some(run) = self.current.take().filter(|run| !run.session.is_retake()) {
            let slot = run.header.slot();
            self.take_back = TakeBack::after_restart(self.take_back.take(), run, successor, data, today);
            data.saves.remove(&slot);
        }
    }

    /// The run that the round being played has replaced, while it can still be had.
    pub fn take_back_on_offer(&self) -> Option<&TakeBack> {
        self.take_back.as_ref().filter(|offer| self.current().is_some_and(|round| offer.follows(round)))
    }

    /// Drops the round being played, uncounted, for that run.
    pub fn take_back(&mut self, data: &mut PlayerData) -> Option<&CurrentRound> {
        self.take_back_on_offer()?;
        Some(self.current.insert(self.take_back.take()?.accept(data)))
    }
}

fn open_save(slot: &Path, data: &PlayerData, today: Date) -> Result<CurrentRound, String> {
    let save = data.saves.in_slot(slot).ok_or(text::NO_SAVE)?;
    let (game, _) = save.header.look_up()?;
    let session = save.open(&data.progress(game.info()).memory)?;
    let (mut header, players) = (save.header.clone(), session.lineup().len());
    // An early save does not say who played its match.
    if players > 1 && header.seats.len() != players {
        header.seats = vec![data.person()];
        header.seats.resize(players, Person::Guest);
    }
    Ok(CurrentRound::new(header, game, session, data, today))
}

/// Gives up the save that a new round is about to replace.
fn take_the_slot(game: GameRef, header: &mut RoundHeader, session: &dyn Session, data: &mut PlayerData, today: Date) {
    if session.is_retake() {
        return;
    }
    note_deal(game.info(), header, session, data, today);
    if let Ok(replaced) = open_save(&header.slot(), data, today) {
        scoring::give_up(&replaced, data, today);
        // The same seed gives the same id, and the new round must not be taken for the one just recorded.
        header.id += u64::from(header.id == replaced.header.id);
    }
}

/// Notes what the player has now seen: the game's own memory, and any daily that this deal is or gives away.
fn note_deal(game: &Info, header: &RoundHeader, session: &dyn Session, data: &mut PlayerData, today: Date) {
    let (remember, tried) = (session.remembering(data.settings()), header.day.filter(|_| header.ranked));
    let given_away = header.seed.and_then(day_of_seed).filter(|&day| header.day.is_none() && day >= today);
    let mut memory = data.progress(game).memory.clone();
    remember(&mut memory);
    if memory != data.progress(game).memory || tried.or(given_away).is_some() {
        let (mode, dailies) = (session.mode(), game.dailies());
        data.edit_progress(game, move |progress| {
            remember(&mut progress.memory);
            progress.tries_mut(mode).days_tried.extend(tried);
            if let Some(day) = given_away {
                dailies.clone().for_each(|daily| progress.tries_mut(daily).forfeit(day));
            }
        });
    }
}
