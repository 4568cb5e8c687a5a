//! The stored data as whoever is playing sees it.

use std::{collections::BTreeMap, path::Path};

use jiff::civil::Date;
use serde_json::Value;

use super::{
    player::{Identity, Name, Person, Player, PlayerId},
    preferences::{BindingsChange, Preferences},
    profile::{self, Profile},
    progress::Progress,
    records::Records,
    replays::Replays,
    roster::Roster,
    round_files::RoundHeader,
    saves::Saves,
    scoreboard::Scoreboard,
};
use crate::{
    arcade::game_list::{GAMES, GameRef},
    games::{AnyMemory, Info, Mode, Streak},
    input::Bindings,
    settings::{Setting, Settings, Stored},
    store::Store,
    text::players as text,
};

pub struct PlayerData {
    store: Store,
    person: Person,
    /// Another player of a match, while they have the settings open.
    borrower: Option<Person>,
    /// A cabinet has none: it has guests only.
    roster: Option<Roster>,
    preferences: Preferences,
    scoreboard: Scoreboard,
    /// Those of whoever is playing.
    pub saves: Saves,
    /// Those of whoever has played earlier in this run.
    others_saves: BTreeMap<Person, Saves>,
    pub replays: Replays,
}

fn open_saves(store: &Store, person: Person, scoreboard: &Scoreboard) -> Saves {
    let is_finished = |round: &RoundHeader| {
        scoreboard.of(&round.game).progress(person).last_finished.get(&round.mode) == Some(&round.id)
    };
    let store = if person == Person::Guest { Store::default() } else { store.clone() };
    Saves::open(store, person.own_folder().unwrap_or_default(), is_finished)
}

impl PlayerData {
    /// A desktop opens with whoever played last.
    pub fn open(store: Store, is_cabinet: bool) -> Self {
        let profile: Profile = store.read(Path::new(profile::FILE), |_| Ok(())).unwrap_or_default();
        let roster = (!is_cabinet).then(|| Roster::open(store.clone(), profile.initials));
        let person = roster.as_ref().map_or(Person::Guest, |roster| {
            Person::Player(profile.playing.and_then(|id| roster.get(id)).unwrap_or(&roster.players()[0]).id)
        });
        let scoreboard = Scoreboard::open(store.clone());
        let mut data = Self {
            saves: open_saves(&store, person, &scoreboard),
            others_saves: BTreeMap::new(),
            preferences: Preferences::open(store.clone(), profile.bindings, is_cabinet),
            replays: Replays::open(store.clone()),
            person,
            borrower: None,
            roster,
            scoreboard,
            store,
        };
        data.load_preferences();
        data.forget_guest();
        data
    }

    /// Any of them may take a seat in a match.
    fn load_preferences(&mut self) {
        let Some(roster) = &self.roster else { return };
        let players = roster.players().iter().map(|player| Person::Player(player.id));
        players.chain([Person::Guest]).for_each(|person| self.preferences.load(person));
    }

    /// Who is playing.
    pub fn person(&self) -> Person {
        self.person
    }

    /// Never empty on a desktop, and always on a cabinet.
    pub fn players(&self) -> &[Player] {
        self.roster.as_ref().map_or(&[], Roster::players)
    }

    pub fn player(&self, person: Person) -> Option<&Player> {
        self.roster.as_ref()?.get(person.id()?)
    }

    /// A player who has been removed still has scores and replays.
    pub fn past_or_present(&self, id: PlayerId) -> Option<&Player> {
        self.roster.as_ref()?.past_or_present(id)
    }

    /// The caller must have left any round, which is the last player's.
    pub fn choose_player(&mut self, id: PlayerId) {
        let person = Person::Player(id);
        if person == self.person || self.player(person).is_none() {
            return;
        }
        let saves = self.others_saves.remove(&person);
        let saves = saves.unwrap_or_else(|| open_saves(&self.store, person, &self.scoreboard));
        self.others_saves.insert(self.person, std::mem::replace(&mut self.saves, saves));
        self.person = person;
        self.store.edit(profile::FILE.into(), move |profile: &mut Profile| profile.playing = Some(id));
    }

    fn change_roster<T>(&mut self, change: impl FnOnce(&mut Roster) -> Result<T, String>) -> Result<T, String> {
        let result = self.roster.as_mut().ok_or(text::GUESTS_ONLY)?.exclusively(change);
        self.load_preferences();
        result
    }

    pub fn add_player(&mut self, identity: Identity) -> Result<PlayerId, String> {
        let highest_seen = self.scoreboard.highest_id();
        self.change_roster(|roster| roster.add(identity, highest_seen))
    }

    /// In an arcade that nobody has played in, the name goes to the player who is already there.
    pub fn find_or_add_player(&mut self, name: &Name) -> Result<PlayerId, String> {
        let is_unused = !self.scoreboard.has_played(self.person) && self.saves.is_empty();
        let (identity, highest_seen) = (Identity::named(name.clone()), self.scoreboard.highest_id());
        self.change_roster(|roster| match (roster.find(name), roster.players()) {
            (Some(known), _) => Ok(known.id),
            (None, &[Player { id, is_named: false, .. }]) if is_unused => roster.change(id, identity).map(|()| id),
            (None, _) => roster.add(identity, highest_seen),
        })
    }

    pub fn change_player(&mut self, id: PlayerId, identity: Identity) -> Result<(), String> {
        self.change_roster(|roster| roster.change(id, identity))
    }

    /// If they were playing, the first of the others is.
    pub fn remove_player(&mut self, id: PlayerId) -> Result<(), String> {
        self.change_roster(|roster| roster.remove(id))?;
        if self.person == Person::Player(id) {
            self.choose_player(self.players()[0].id);
        }
        Ok(())
    }

    pub fn welcome_guest(&mut self) {
        self.preferences.welcome_guest_of(self.person);
    }

    /// Clears away what the last player of a cabinet did, apart from scores and statistics.
    pub fn forget_guest(&mut self) {
        if self.person != Person::Guest {
            return;
        }
        self.preferences.reset_visitor();
        for &game in GAMES {
            let without_visitor = move |stored: &Value| {
                let mut memory = game.read_memory(stored);
                memory.forget_visitor();
                if memory.is_personal() || stored.is_null() { Value::Null } else { memory.to_json() }
            };
            let forgotten = move |progress: &Progress| Progress {
                tallies: progress.tallies.clone(),
                memory: without_visitor(&progress.memory),
                ..Progress::default()
            };
            if forgotten(self.progress(game.info())) != *self.progress(game.info()) {
                self.edit_progress(game.info(), move |progress| *progress = forgotten(progress));
            }
        }
    }

    /// Whose settings and bindings the menus show and change.
    pub fn owner_of_settings(&self) -> Person {
        self.borrower.unwrap_or(self.person)
    }

    pub fn borrower(&self) -> Option<Person> {
        self.borrower
    }

    /// None gives them back to whoever is playing.
    pub fn lend_settings(&mut self, borrower: Option<Person>) {
        self.borrower = borrower;
    }

    pub fn settings(&self) -> &Settings {
        self.settings_of(self.owner_of_settings())
    }

    pub fn settings_of(&self, person: Person) -> &Settings {
        self.preferences.settings(person)
    }

    pub fn set(&mut self, setting: &Setting, value: i32) {
        self.preferences.set(self.owner_of_settings(), setting, value);
    }

    /// The operator's choices, which each visitor to a cabinet starts with.
    pub fn defaults(&self) -> &Settings {
        self.preferences.defaults()
    }

    pub fn set_default(&mut self, setting: &Setting, value: &Stored) {
        self.preferences.set_default(setting, value);
    }

    /// Sets a start option that the game's memory has a say in, and tells the memory so.
    pub fn choose_option(&mut self, game: GameRef, option: &'static Setting, value: i32) {
        self.set(option, value);
        self.edit_progress(game.info(), move |progress| {
            let mut memory = game.read_memory(&progress.memory);
            memory.note_choice(option);
            memory.write_to(&mut progress.memory);
        });
    }

    pub fn bindings(&self) -> &Bindings {
        self.bindings_of(self.owner_of_settings())
    }

    pub fn bindings_of(&self, person: Person) -> &Bindings {
        self.preferences.bindings(person)
    }

    pub fn edit_bindings(&mut self, change: BindingsChange) {
        self.preferences.edit_bindings(self.owner_of_settings(), change);
    }

    /// What their scores are signed with. A guest is always asked.
    pub fn known_initials(&self) -> Option<&str> {
        self.player(self.person)?.identity.initials.as_deref()
    }

    /// Puts initials to the score of a round. A player with a name and initials keeps their own for the next.
    pub fn sign(&mut self, game: &Info, round: u64, initials: String) {
        let signature = initials.clone();
        self.edit_records(game, move |records| {
            let own = records.entries_mut().filter(|entry| entry.round == round);
            own.for_each(|entry| entry.initials.clone_from(&signature));
        });
        let adopts = |player: &&Player| !player.is_named || player.identity.initials.is_none();
        let Some(&Player { id, .. }) = self.player(self.person).filter(adopts) else { return };
        self.roster.iter_mut().for_each(|roster| roster.set_initials(id, initials.clone()));
        if id == PlayerId::FIRST {
            self.store
                .edit(profile::FILE.into(), move |profile: &mut Profile| profile.initials = Some(initials.clone()));
        }
    }

    pub fn records(&self, game: &Info) -> &Records {
        self.scoreboard.of(game.id)
    }

    pub fn edit_records(&mut self, game: &Info, change: impl Fn(&mut Records) + Send + 'static) {
        self.scoreboard.edit(game, change);
    }

    pub fn refresh_records(&mut self, game: &Info) {
        self.scoreboard.refresh(game);
    }

    pub fn progress(&self, game: &Info) -> &Progress {
        self.records(game).progress(self.person)
    }

    pub fn edit_progress(&mut self, game: &Info, change: impl Fn(&mut Progress) + Send + 'static) {
        let person = self.person;
        self.edit_records(game, move |records| change(records.progress_mut(person)));
    }

    /// Remembers what a player chose in a game's menu.
    pub fn note_choice(&mut self, game: &Info, mode: &'static Mode) {
        let latest = self.last_chosen_game().map_or(0, |last| self.progress(last).choice_order);
        self.edit_progress(game, move |progress| {
            progress.note_mode(mode);
            progress.choice_order = latest.saturating_add(1);
        });
    }

    /// The game in whose menu the player last chose something.
    pub fn last_chosen_game(&self) -> Option<&'static Info> {
        let order = |game: &&Info| self.progress(game).choice_order;
        GAMES.iter().map(|game| game.info()).filter(|game| order(game) > 0).max_by_key(order)
    }

    pub fn daily_streak(&self, today: Date) -> Streak {
        self.scoreboard.daily_streak(self.person, today)
    }

    pub fn memory(&self, game: GameRef) -> Box<dyn AnyMemory> {
        game.read_memory(&self.progress(game.info()).memory)
    }

    /// A guest has nowhere to keep them.
    pub fn keeps_medals(&self) -> bool {
        self.person != Person::Guest
    }

    /// A guest's round is not saved: the next player must not find it.
    pub fn keeps_saves(&self) -> bool {
        self.person != Person::Guest
    }

    /// Whether quitting now would lose what the disk has refused.
    pub fn is_saving_failing(&self) -> bool {
        self.store.is_failing()
    }
}
