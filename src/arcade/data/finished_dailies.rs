//! The ranked daily that one player finished last in each mode, kept whole so that its result can be opened again.

use std::{cell::OnceCell, collections::BTreeMap, path::PathBuf};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::round_files::{RoundHeader, Save};
use crate::{
    arcade::game_list::GAMES,
    games::{Info, Mode, Recording, Session},
    rules::Outcome,
    store::{Document, Store},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct FinishedDaily {
    ticket: RoundHeader,
    /// What there was to beat when it was played.
    #[serde(default)]
    pub best: Option<Outcome>,
    state: Box<RawValue>,
    #[serde(default)]
    tape: Option<Recording>,
}

impl Document for FinishedDaily {
    const FORMAT: &'static str = "pentacade-finished-daily";
}

impl FinishedDaily {
    pub fn new(header: &RoundHeader, session: &dyn Session, best: Option<Outcome>) -> Self {
        let tape = session.rules().recording().filter(Recording::is_whole);
        Self { ticket: header.clone(), best, state: session.state_to_save(), tape }
    }

    /// It opens as a save does.
    pub fn to_save(&self) -> Save {
        Save { header: self.ticket.clone(), order: 0, state: self.state.clone(), recording: self.tape.clone() }
    }
}

pub struct FinishedDailies {
    store: Store,
    folder: PathBuf,
    /// A cell is empty until its file has been asked for.
    by_mode: BTreeMap<(&'static str, &'static str), OnceCell<Option<FinishedDaily>>>,
}

impl FinishedDailies {
    /// Those in a player's `folder`. None is read yet.
    pub fn open(store: Store, folder: PathBuf) -> Self {
        let modes = GAMES.iter().flat_map(|game| game.info().dailies().map(|mode| (game.info().id, mode.id)));
        Self { store, folder, by_mode: modes.map(|key| (key, OnceCell::new())).collect() }
    }

    fn file_of(&self, game: &Info, mode: &Mode) -> PathBuf {
        let name = if mode.is_sibling { format!("{}-{}.json", game.id, mode.id) } else { format!("{}.json", game.id) };
        self.folder.join("dailies").join(name)
    }

    pub fn on(&self, game: &Info, mode: &Mode, day: Date) -> Option<&FinishedDaily> {
        let read = || self.store.read(&self.file_of(game, mode), |_| Ok(()));
        let kept = self.by_mode.get(&(game.id, mode.id))?.get_or_init(read).as_ref();
        let slot = RoundHeader::save_name(game.id, mode.id, Some(day));
        kept.filter(|kept| kept.ticket.slot() == slot)
    }

    pub fn keep(&mut self, game: &Info, mode: &Mode, daily: FinishedDaily) {
        self.store.put(self.file_of(game, mode), daily.clone());
        self.by_mode.insert((game.id, mode.id), OnceCell::from(Some(daily)));
    }
}
