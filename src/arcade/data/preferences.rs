//! Each person's settings and controls, with the machine's own mixed in.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    player::{Name, Person},
    profile::{self, Profile},
    roster::Roster,
};
use crate::{
    arcade::options::{self, SWAP_CONFIRM, is_personal, operator::is_operators},
    input::Bindings,
    settings::{Setting, Settings, Stored},
    store::{SettingsFile, Store},
    text::players as text,
};

pub type BindingsChange = Arc<dyn Fn(&mut Bindings) + Send + Sync>;

#[derive(Clone)]
struct InForce {
    settings: Settings,
    bindings: Bindings,
}

pub struct Preferences {
    store: Store,
    /// As the machine's files have them: the first player's, and what each visitor to a cabinet starts with.
    machine: InForce,
    others: BTreeMap<Person, InForce>,
    is_cabinet: bool,
}

/// The file that holds a player's settings and no others. The first player has none: theirs are in the machine's.
pub fn own_settings_file(store: &Store, name: &Name) -> Result<SettingsFile, String> {
    let roster = Roster::open(store.clone(), None);
    let unknown = || text::UnknownPlayer { name: name.as_str(), names: roster.names() }.text();
    let folder = Person::Player(roster.find(name).ok_or_else(unknown)?.id).own_folder();
    folder.map(SettingsFile::In).ok_or_else(|| text::SharesSettingsFile { name: name.as_str() }.text())
}

impl Preferences {
    pub fn open(store: Store, bindings: Bindings, is_cabinet: bool) -> Self {
        let settings = store.read_settings(&SettingsFile::Machine, &options::all());
        Self { machine: InForce { settings, bindings }, others: BTreeMap::new(), store, is_cabinet }
    }

    /// Reads the files of somebody at a desktop, once. A guest there has the defaults.
    pub fn load(&mut self, person: Person) {
        if self.others.contains_key(&person) || (person != Person::Guest && person.own_folder().is_none()) {
            return;
        }
        let (personal, shared): (Vec<_>, Vec<_>) = options::all().into_iter().partition(is_personal);
        let mut own = InForce { settings: Settings::default(), bindings: Bindings::default() };
        if let Some(folder) = person.own_folder() {
            let profile: Option<Profile> = self.store.read(&folder.join(profile::FILE), |_| Ok(()));
            own.bindings = profile.unwrap_or_default().bindings;
            own.settings = self.store.read_settings(&SettingsFile::In(folder), &personal);
        }
        shared.iter().for_each(|setting| own.settings.store(setting, &self.machine.settings.stored(setting)));
        own.bindings.take_hardware_from(&self.machine.bindings);
        self.others.insert(person, own);
    }

    /// Gives a cabinet's next visitor the operator's settings, and none of the last one's.
    pub fn reset_visitor(&mut self) {
        self.others.insert(Person::Guest, self.machine.clone());
    }

    /// A guest plays with the host's controllers, so starts with the buttons that those are known to have.
    pub fn welcome_guest_of(&mut self, host: Person) {
        let (bindings, swap) = (self.bindings(host).clone(), self.settings(host).get(&SWAP_CONFIRM));
        if let Some(guest) = self.others.get_mut(&Person::Guest) {
            guest.bindings = bindings;
            guest.settings.set(&SWAP_CONFIRM, swap);
        }
    }

    fn of(&self, person: Person) -> &InForce {
        self.others.get(&person).unwrap_or(&self.machine)
    }

    fn everyones(&mut self) -> impl Iterator<Item = &mut InForce> {
        self.others.values_mut().chain([&mut self.machine])
    }

    pub fn settings(&self, person: Person) -> &Settings {
        &self.of(person).settings
    }

    pub fn bindings(&self, person: Person) -> &Bindings {
        &self.of(person).bindings
    }

    /// A guest's own settings are not stored. On a cabinet, all are their own that are not the operator's.
    pub fn set(&mut self, person: Person, setting: &Setting, value: i32) {
        let before = self.settings(person).get(setting);
        let is_shared = if self.is_cabinet { is_operators(setting) } else { !is_personal(setting) };
        let file = if is_shared {
            self.everyones().for_each(|in_force| in_force.settings.set(setting, value));
            Some(SettingsFile::Machine)
        } else {
            self.others.get_mut(&person).unwrap_or(&mut self.machine).settings.set(setting, value);
            (person != Person::Guest).then(|| person.own_folder().map_or(SettingsFile::Machine, SettingsFile::In))
        };
        let now = self.settings(person).get(setting);
        if let Some(file) = file.filter(|_| now != before) {
            self.store.write_setting(&file, &options::all(), *setting, now);
        }
    }

    /// What each visitor to a cabinet starts with.
    pub fn defaults(&self) -> &Settings {
        &self.machine.settings
    }

    /// The visitor who is there now has it too.
    pub fn set_default(&mut self, setting: &Setting, value: &Stored) {
        self.everyones().for_each(|in_force| in_force.settings.store(setting, value));
        self.store.write_setting(&SettingsFile::Machine, &options::all(), *setting, self.defaults().stored(setting));
    }

    /// On a cabinet only the operator can, so a guest's change is the machine's. At a desktop it is not stored.
    pub fn edit_bindings(&mut self, person: Person, change: BindingsChange) {
        let mut changed = self.bindings(person).clone();
        change(&mut changed);
        self.everyones().for_each(|in_force| in_force.bindings.take_hardware_from(&changed));
        self.others.entry(person).and_modify(|own| own.bindings.clone_from(&changed));
        if self.is_cabinet || !self.others.contains_key(&person) {
            self.machine.bindings = changed;
            return self.store.edit(profile::FILE.into(), move |profile: &mut Profile| change(&mut profile.bindings));
        }
        let for_machine = Arc::clone(&change);
        self.store.edit(profile::FILE.into(), move |profile: &mut Profile| {
            let mut changed = profile.bindings.clone();
            for_machine(&mut changed);
            profile.bindings.take_hardware_from(&changed);
        });
        let Some(folder) = person.own_folder() else { return };
        self.store.edit(folder.join(profile::FILE), move |profile: &mut Profile| {
            change(&mut profile.bindings);
            profile.bindings.take_hardware_from(&Bindings::default());
        });
    }
}
