//! One player's unfinished rounds.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use serde_json::Value;

use super::round_files::{RoundHeader, Save};
use crate::{
    games::{Info, Session},
    store::Store,
};

pub struct Saves {
    store: Store,
    /// The player's folder, under the data folder.
    folder: PathBuf,
    by_slot: BTreeMap<PathBuf, Save>,
}

impl Saves {
    /// Reads the saves in a player's `folder`. One whose round `is_finished` was left by a kill, and is removed.
    pub fn open(store: Store, folder: PathBuf, is_finished: impl Fn(&RoundHeader) -> bool) -> Self {
        let mut by_slot = BTreeMap::new();
        for name in store.list(folder.join("saves")) {
            // A game or a mode that a later release added is no damage: its save is left alone.
            let is_ours = |save: &Save| save.header.look_up().is_ok();
            let check = |save: &Save| if is_ours(save) { save.open(&Value::Null).map(drop) } else { Ok(()) };
            let Some(save) = store.read(&name, check).filter(is_ours) else { continue };
            if is_finished(&save.header) {
                store.remove::<Save>(name);
            } else if name == folder.join(save.header.slot()) {
                by_slot.insert(save.header.slot(), save);
            }
        }
        Self { store, folder, by_slot }
    }

    /// A game's saves, latest first.
    pub fn of_game(&self, game: &Info) -> Vec<&Save> {
        let mut saves: Vec<&Save> = self.by_slot.values().filter(|save| save.header.game == game.id).collect();
        saves.sort_by_key(|save| std::cmp::Reverse(save.order));
        saves
    }

    pub fn is_empty(&self) -> bool {
        self.by_slot.is_empty()
    }

    pub fn in_slot(&self, slot: &Path) -> Option<&Save> {
        self.by_slot.get(slot)
    }

    pub fn put(&mut self, header: &RoundHeader, session: &dyn Session) {
        let order = self.by_slot.values().map(|save| save.order).max().unwrap_or(0).saturating_add(1);
        let rules = session.rules();
        let save = Save { header: header.clone(), order, state: rules.to_json(), recording: rules.recording() };
        self.store.put(self.folder.join(header.slot()), save.clone());
        self.by_slot.insert(header.slot(), save);
    }

    pub fn remove(&mut self, slot: &Path) {
        if self.by_slot.remove(slot).is_some() {
            self.store.remove::<Save>(self.folder.join(slot));
        }
    }
}
