//! The player's stored data, held in memory and mirrored to the store.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use serde_json::Value;

use super::{
    profile::Profile,
    records::{Person, Progress, Records},
    replays::Replays,
    round_files::RoundHeader,
    saves::Saves,
};
use crate::{
    arcade::{
        game_list::{GAMES, GameRef},
        options::{self, operator::is_operators},
    },
    games::{AnyMemory, Info},
    input::Bindings,
    settings::{Setting, Settings},
    store::{SettingsFile, Store},
};

const PROFILE: &str = "profile.json";

pub struct PlayerData {
    store: Store,
    person: Person,
    settings: Settings,
    /// As the file has them. A guest's changes are never written, and go when the guest does.
    stored_settings: Settings,
    profile: Profile,
    records: BTreeMap<&'static str, Records>,
    pub saves: Saves,
    pub replays: Replays,
}

fn records_name(game: &Info) -> PathBuf {
    Path::new("scores").join(format!("{}.json", game.id))
}

impl PlayerData {
    pub fn open(store: Store, person: Person) -> Self {
        let records_of = |game: &Info| store.read(&records_name(game), |_| Ok(())).unwrap_or_default();
        let records: BTreeMap<_, Records> =
            GAMES.iter().map(|game| (game.info().id, records_of(game.info()))).collect();
        let is_finished =
            |round: &RoundHeader| records[round.game.as_str()].last_finished.get(&round.mode) == Some(&round.id);
        let saves = Saves::open(
            if person == Person::Owner { store.clone() } else { Store::default() },
            PathBuf::new(),
            is_finished,
        );
        let settings = store.read_settings(&SettingsFile::Machine, &options::all());
        let mut data = Self {
            person,
            stored_settings: settings.clone(),
            settings,
            profile: store.read(Path::new(PROFILE), |_| Ok(())).unwrap_or_default(),
            replays: Replays::open(store.clone()),
            records,
            saves,
            store,
        };
        data.forget_guest();
        data
    }

    pub fn person(&self) -> Person {
        self.person
    }

    /// Clears away what the last player of a cabinet did, apart from scores.
    pub fn forget_guest(&mut self) {
        if self.person == Person::Owner {
            return;
        }
        self.settings = self.stored_settings.clone();
        for &game in GAMES {
            let progress = self.progress(game.info());
            let memory = if self.memory(game).is_personal() { Value::Null } else { progress.memory.clone() };
            let fresh = Progress { memory, ..Progress::default() };
            if fresh != *progress {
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
        let is_kept = self.person == Person::Owner || is_operators(setting);
        if is_kept && self.settings.get(setting) != before {
            self.stored_settings.set(setting, value);
            self.store.write_setting(&SettingsFile::Machine, *setting, self.settings.get(setting));
        }
    }

    /// Sets a start option that the game's memory has a say in, and tells the memory so.
    pub fn choose_option(&mut self, game: GameRef, option: &'static Setting, value: i32) {
        self.set(option, value);
        self.edit_progress(game.info(), move |progress| {
            let mut memory = game.read_memory(&progress.memory);
            memory.note_choice(option);
            progress.memory = memory.to_json();
        });
    }

    pub fn bindings(&self) -> &Bindings {
        &self.profile.bindings
    }

    pub fn edit_bindings(&mut self, change: impl Fn(&mut Bindings) + Send + 'static) {
        self.edit_profile(move |profile| change(&mut profile.bindings));
    }

    /// The initials last entered. A guest is always asked.
    pub fn known_initials(&self) -> Option<&str> {
        self.profile.initials.as_deref().filter(|_| self.person == Person::Owner)
    }

    /// Puts initials to the score of a round.
    pub fn sign(&mut self, game: &Info, round: u64, initials: String) {
        let signature = initials.clone();
        self.edit_records(game, move |records| {
            let own = records.entries_mut().filter(|entry| entry.round == round);
            own.for_each(|entry| entry.initials.clone_from(&signature));
        });
        if self.person == Person::Owner {
            self.edit_profile(move |profile| profile.initials = Some(initials.clone()));
        }
    }

    fn edit_profile(&mut self, change: impl Fn(&mut Profile) + Send + 'static) {
        change(&mut self.profile);
        self.store.edit(PROFILE.into(), change);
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

    pub fn memory(&self, game: GameRef) -> Box<dyn AnyMemory> {
        game.read_memory(&self.progress(game.info()).memory)
    }

    /// A guest's round is not saved: the next player must not find it.
    pub fn keeps_saves(&self) -> bool {
        self.person == Person::Owner
    }
}
