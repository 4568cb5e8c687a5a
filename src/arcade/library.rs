//! Everything that outlives a run, held in memory and mirrored to the store.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::File,
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{
    cabinet::{self, books::Books},
    catalogue::GAMES,
    options,
    records::{Person, Progress, Records},
    round::{Replay, Round, Save},
};
use crate::{
    games::Info,
    input::Bindings,
    store::{self, Disk, Document, Store},
    ui::{Setting, Settings},
};

/// Besides those that a top ten points to.
const LATEST_REPLAYS: usize = 100;

/// What belongs to the person at the controls, apart from settings.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub bindings: Bindings,
    /// As last entered.
    pub initials: Option<String>,
}

impl Document for Profile {
    const FORMAT: &'static str = "pentacade-profile";
}

pub struct Library {
    pub store: Store,
    pub person: Person,
    settings: Settings,
    /// As the file has them. A guest's changes are never written, and go when the guest does.
    stored_settings: Settings,
    books: Books,
    profile: Profile,
    records: BTreeMap<&'static str, Records>,
    saves: BTreeMap<PathBuf, Save>,
    /// The number of the latest replay. It starts each one's file name.
    replay_count: u64,
}

fn records_name(game: &Info) -> PathBuf {
    Path::new("scores").join(format!("{}.json", game.id))
}

/// The number that a replay of ours starts its name with.
fn replay_number(name: &Path) -> Option<u64> {
    name.file_name()?.to_str()?.split_once('-').filter(|(number, _)| number.len() >= 6)?.0.parse().ok()
}

impl Library {
    pub fn open(store: Store, person: Person) -> Self {
        let list = |folder| store.disk().map(|disk| disk.list(folder)).unwrap_or_default();
        let records_of = |game: &Info| store.read(&records_name(game), |_| Ok(())).unwrap_or_default();
        let records: BTreeMap<_, Records> =
            GAMES.iter().map(|game| (game.info().id, records_of(game.info()))).collect();
        let mut saves = BTreeMap::new();
        for name in if person == Person::Owner { list("saves") } else { Vec::new() } {
            // A game or a mode that a later release added is no damage: its save is left alone.
            let is_ours = |save: &Save| save.ticket.look_up().is_ok();
            let check =
                |save: &Save| if is_ours(save) { save.open(&serde_json::Value::Null).map(drop) } else { Ok(()) };
            let Some(save) = store.read(&name, check).filter(is_ours) else { continue };
            if records[save.ticket.game.as_str()].last_finished.get(&save.ticket.mode) == Some(&save.ticket.id) {
                store.remove::<Save>(name);
            } else if name == save.ticket.slot() {
                saves.insert(name, save);
            }
        }
        let settings = store.read_settings(&options::all());
        let mut library = Self {
            person,
            stored_settings: settings.clone(),
            settings,
            books: store.read(Path::new("cabinet.json"), |_| Ok(())).unwrap_or_default(),
            profile: store.read(Path::new("profile.json"), |_| Ok(())).unwrap_or_default(),
            replay_count: list("replays").iter().filter_map(|name| replay_number(name)).max().unwrap_or(0),
            records,
            saves,
            store,
        };
        library.forget_guest();
        library
    }

    /// Clears away what the last player of a cabinet did, apart from scores.
    pub fn forget_guest(&mut self) {
        if self.person == Person::Owner {
            return;
        }
        self.settings = self.stored_settings.clone();
        for game in GAMES.iter() {
            let mut fresh = Progress { memory: self.progress(game.info()).memory.clone(), ..Progress::default() };
            if !fresh.memory.is_null() {
                game.forget_player(&mut fresh.memory);
            }
            if fresh != *self.progress(game.info()) {
                self.edit_progress(game.info(), move |progress| progress.clone_from(&fresh));
            }
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn set(&mut self, setting: &Setting, value: i32) {
        let before = self.settings.get(setting);
        self.settings.set(setting, value);
        let is_kept = self.person == Person::Owner || cabinet::options::is_operators(setting);
        if is_kept && self.settings.get(setting) != before {
            self.stored_settings.set(setting, value);
            self.store.write_setting(*setting, self.settings.get(setting));
        }
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn edit_profile(&mut self, change: impl Fn(&mut Profile) + Send + 'static) {
        change(&mut self.profile);
        self.store.edit("profile.json".into(), change);
    }

    pub fn records(&self, game: &Info) -> &Records {
        &self.records[game.id]
    }

    pub fn edit_records(&mut self, game: &Info, change: impl Fn(&mut Records) + Send + 'static) {
        change(self.records.entry(game.id).or_default());
        self.store.edit(records_name(game), change);
    }

    pub fn progress(&self, game: &Info) -> &Progress {
        self.records(game).progress(self.person)
    }

    pub fn edit_progress(&mut self, game: &Info, change: impl Fn(&mut Progress) + Send + 'static) {
        let person = self.person;
        self.edit_records(game, move |records| change(records.progress_mut(person)));
    }

    pub fn books(&self) -> &Books {
        &self.books
    }

    pub fn edit_books(&mut self, change: impl Fn(&mut Books) + Send + 'static) {
        change(&mut self.books);
        self.store.edit("cabinet.json".into(), change);
    }

    /// A game's saves, latest first.
    pub fn saves(&self, game: &Info) -> Vec<&Save> {
        let mut saves: Vec<&Save> = self.saves.values().filter(|save| save.ticket.game == game.id).collect();
        saves.sort_by_key(|save| std::cmp::Reverse(save.order));
        saves
    }

    pub fn save_in(&self, slot: &Path) -> Option<&Save> {
        self.saves.get(slot)
    }

    /// A guest's game is not saved: the next player must not find it.
    pub fn put_save(&mut self, round: &Round) {
        if self.person == Person::Guest {
            return;
        }
        let order = self.saves.values().map(|save| save.order).max().unwrap_or(0).saturating_add(1);
        let save =
            Save { ticket: round.ticket.clone(), order, state: round.session.state(), tape: round.session.tape() };
        self.store.put(round.ticket.slot(), save.clone());
        self.saves.insert(round.ticket.slot(), save);
    }

    pub fn remove_save(&mut self, slot: PathBuf) {
        if self.saves.remove(&slot).is_some() {
            self.store.remove::<Save>(slot);
        }
    }

    /// Stores a replay, and gives its file name if files are kept at all.
    pub fn put_replay(&mut self, replay: Replay) -> Option<String> {
        self.store.disk()?;
        self.replay_count = self.replay_count.saturating_add(1);
        let ticket = &replay.ticket;
        // The id keeps two running copies, which count alike, from sharing a name.
        let name = format!("{:06}-{}-{}-{:04x}.json", self.replay_count, ticket.game, ticket.mode, ticket.id & 0xFFFF);
        self.store.put(Path::new("replays").join(&name), replay);
        Some(name)
    }

    /// Deletes old replays that no top ten points to.
    pub fn prune_replays(&self) {
        self.store.delete("replays".into(), prune_replays);
    }

    pub fn read_replay(&self, name: &str) -> Result<Replay, String> {
        let disk = self.store.disk().ok_or("replays are not kept")?;
        self.store.flush();
        let path = disk.folders.data.join("replays").join(Path::new(name).file_name().unwrap_or_default());
        let read = || store::decode(&store::read_bounded(File::open(&path)?)?);
        read().map_err(|fault| fault.to_string())
    }
}

fn prune_replays(disk: &Disk) -> io::Result<()> {
    let mut ours: Vec<(u64, PathBuf)> =
        disk.list("replays").into_iter().filter_map(|name| Some((replay_number(&name)?, name))).collect();
    ours.sort();
    ours.truncate(ours.len().saturating_sub(LATEST_REPLAYS));
    if ours.is_empty() {
        return Ok(());
    }
    let mut wanted = BTreeSet::new();
    for name in disk.list("scores") {
        // A table that cannot be read may point anywhere.
        let Ok(Some(mut records)) = disk.read::<Records>(&name, |_| Ok(())) else { return Ok(()) };
        wanted.extend(records.entries_mut().filter_map(|entry| Some(Path::new("replays").join(entry.replay.take()?))));
    }
    ours.iter().filter(|(_, name)| !wanted.contains(name)).try_for_each(|(_, name)| disk.remove::<Replay>(name))
}
