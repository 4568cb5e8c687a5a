//! One player's unfinished rounds. Past days' dailies pile up without end, so each is read only when it is asked for.

use std::{
    cell::OnceCell,
    cmp::Reverse,
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use jiff::civil::Date;

use super::{
    finished_dailies::FinishedDailies,
    last_dailies::{LastDailies, LastDaily},
    round_files::{RoundHeader, Save},
    save_file::{self, SaveFile},
};
use crate::{
    games::{Info, Role, Session},
    store::Store,
};

const LAST_DAILIES: &str = "last-dailies.json";

pub struct Saves {
    store: Store,
    /// The player's folder, under the data folder.
    folder: PathBuf,
    /// A cell is empty until its file has been read, and then holds None if that was of no use.
    by_slot: BTreeMap<PathBuf, OnceCell<Option<Save>>>,
    last_dailies: LastDailies,
    /// No save has a higher order, read or not.
    highest_order: u64,
    pub finished: FinishedDailies,
}

impl Saves {
    /// Reads the saves in a player's `folder`. One whose round `is_finished` was left by a kill, and is removed.
    pub fn open(store: Store, folder: PathBuf, is_finished: impl Fn(&RoundHeader) -> bool) -> Self {
        let names = store.list(folder.join("saves"));
        let slots = names.iter().filter_map(|name| name.strip_prefix(&folder).ok());
        let by_slot = slots.map(|slot| (slot.to_owned(), OnceCell::new())).collect();
        let last_dailies = store.read(&folder.join(LAST_DAILIES), |_| Ok(())).unwrap_or_default();
        let finished = FinishedDailies::open(store.clone(), folder.clone());
        let mut saves = Self { store, folder, by_slot, last_dailies, highest_order: 0, finished };
        let (slots, ceiling) = saves.slots_to_read_at_once();
        saves.highest_order = ceiling;
        for slot in slots {
            match saves.in_slot(&slot) {
                Some(save) if is_finished(&save.header) => saves.discard(&slot),
                Some(save) => saves.highest_order = saves.highest_order.max(save.order),
                None => {}
            }
        }
        saves
    }

    /// All but the dailies, and of those each mode's newest and the one last saved. Also a ceiling on the orders of the rest.
    fn slots_to_read_at_once(&self) -> (Vec<PathBuf>, u64) {
        let (mut slots, mut ceiling) = (Vec::new(), 0);
        let mut all = self.by_slot.keys().map(|slot| (slot, daily_in(slot))).peekable();
        while let Some((slot, daily)) = all.next() {
            let has_newer = all.peek().is_some_and(|(next, _)| undated(next) == undated(slot));
            match daily {
                Some((game, day)) if has_newer && self.last_dailies.day(game) != Some(day) => {
                    ceiling = ceiling.max(self.last_dailies.ceiling(game));
                }
                _ => slots.push(slot.clone()),
            }
        }
        (slots, ceiling)
    }

    /// The saves of a game that its menu offers, latest first. Of its dailies those are today's, and yesterday's for
    /// whoever was interrupted before midnight.
    pub fn on_offer(&self, game: &Info, today: Date) -> Vec<&Save> {
        let slots = game.modes.iter().flat_map(|mode| {
            let days = [Some(today), today.yesterday().ok()].into_iter().flatten().filter(|_| mode.role == Role::Daily);
            days.map(Some).chain([None]).map(|day| RoundHeader::save_name(game.id, mode.id, day))
        });
        let mut saves: Vec<&Save> = slots.filter_map(|slot| self.in_slot(&slot)).collect();
        saves.sort_by_key(|save| Reverse(save.order));
        saves
    }

    /// The save of a game that was made last, whichever day's it is.
    pub fn latest(&self, game: &Info) -> Option<&Save> {
        let read = self.by_slot.values().filter_map(|cell| cell.get()?.as_ref());
        let latest_read = read.filter(|save| save.header.game == game.id).max_by_key(|save| save.order);
        let to_beat = latest_read.map(|save| save.order);
        if to_beat >= Some(self.last_dailies.ceiling(game.id)) {
            return latest_read;
        }
        let mut later: Vec<(u64, &PathBuf)> = (self.by_slot.iter())
            .filter(|(slot, cell)| cell.get().is_none() && daily_in(slot).is_some_and(|(id, _)| id == game.id))
            .filter_map(|(slot, _)| Some((save_file::read_order(&self.store, &self.folder.join(slot))?, slot)))
            .filter(|&(order, _)| Some(order) > to_beat)
            .collect();
        later.sort_by_key(|&(order, _)| Reverse(order));
        later.into_iter().find_map(|(_, slot)| self.in_slot(slot)).or(latest_read)
    }

    pub fn is_empty(&self) -> bool {
        self.by_slot.is_empty()
    }

    /// Whether there is a save in `slot`, as far as is known without reading it.
    pub fn has(&self, slot: &Path) -> bool {
        self.by_slot.get(slot).is_some_and(|cell| cell.get().is_none_or(Option::is_some))
    }

    /// A past day's daily is read from the disk the first time that it is asked for.
    pub fn in_slot(&self, slot: &Path) -> Option<&Save> {
        let read = || save_file::read(&self.store, &self.folder.join(slot)).filter(|save| save.header.slot() == slot);
        self.by_slot.get(slot)?.get_or_init(read).as_ref()
    }

    pub fn put(&mut self, header: &RoundHeader, session: &dyn Session) {
        self.highest_order = self.highest_order.saturating_add(1);
        let (state, recording, order) = (session.state_to_save(), session.rules().recording(), self.highest_order);
        if let Some(day) = header.day.filter(|&day| self.last_dailies.day(&header.game) != Some(day)) {
            let (game, last) = (header.game.clone(), LastDaily { day, order });
            self.last_dailies.note(&game, last);
            self.store.edit(self.folder.join(LAST_DAILIES), move |stored: &mut LastDailies| stored.note(&game, last));
        }
        let save = Save { header: header.clone(), order, state, recording };
        save_file::put(&self.store, &self.folder.join(header.slot()), save.clone());
        self.by_slot.insert(header.slot(), OnceCell::from(Some(save)));
    }

    /// Removes the save of the round being played.
    pub fn remove(&mut self, slot: &Path) {
        // The round may yet be taken back, so its earlier actions are fetched before their journal goes.
        if let Some(recording) = self.in_slot(slot).and_then(|save| save.recording.clone()) {
            self.store.in_turn(move || _ = recording.is_whole());
        }
        self.discard(slot);
    }

    fn discard(&mut self, slot: &Path) {
        if self.in_slot(slot).is_some() {
            self.by_slot.remove(slot);
            self.store.remove::<SaveFile>(self.folder.join(slot));
        }
    }
}

/// The name of a daily's slot without its day.
fn undated(slot: &Path) -> Option<&str> {
    slot.file_stem()?.to_str()?.strip_suffix(&daily_in(slot)?.1.to_string())
}

/// The game and the day of a daily's slot, from a name such as `words-daily-2026-03-28.json`.
fn daily_in(slot: &Path) -> Option<(&str, Date)> {
    let stem = slot.file_stem()?.to_str()?;
    let day = stem.get(stem.len().checked_sub("yyyy-mm-dd".len())?..)?.parse().ok()?;
    Some((stem.split_once('-')?.0, day))
}
