//! The list of players, which is the folders under `players/`.

use std::path::{Path, PathBuf};

use super::player::{Identity, Name, Player, PlayerId};
use crate::{
    store::Store,
    text::{all_of, players as text},
};

pub const MAX_PLAYERS: usize = 8;
const PRESENT: &str = "players";
const REMOVED: &str = "removed";
const IDENTITY: &str = "player.json";

pub struct Roster {
    store: Store,
    /// In order of id, and never empty.
    present: Vec<Player>,
    /// Their scores are still in the top tens.
    removed: Vec<Player>,
}

/// A folder whose name and portrait are lost still holds a player.
fn read_players(store: &Store, under: &str) -> Vec<Player> {
    let mut ids: Vec<_> = store.folders(under).iter().filter_map(|folder| id_of(folder)).collect();
    ids.sort();
    // A full disk can take a new player's folder and nothing in it. The first player's may rightly be empty.
    ids.retain(|&id| id == PlayerId::FIRST || !store.is_empty_folder(&folder_of(under, id)));
    let read = |id: PlayerId| match store.read(&folder_of(under, id).join(IDENTITY), |_| Ok(())) {
        Some(identity) => Player { id, identity, is_named: true },
        None => Player::unnamed(id),
    };
    ids.into_iter().map(read).collect()
}

/// A player who is brought back may find that their name has been given to another. The later one adds their number.
fn tell_namesakes_apart(players: &mut [Player]) {
    for later in 1..players.len() {
        let (earlier, Player { id, identity, .. }) = (&players[..later], &players[later]);
        if earlier.iter().any(|other| other.identity.name.is_same_as(&identity.name)) {
            players[later].identity.name = identity.name.numbered(*id);
        }
    }
}

/// Small numbers only, so that there is always a next one.
fn id_of(folder: &str) -> Option<PlayerId> {
    folder
        .parse::<u16>()
        .ok()
        .filter(|&number| number > 0 && number.to_string() == folder)
        .map(|number| PlayerId(number.into()))
}

fn folder_of(under: &str, id: PlayerId) -> PathBuf {
    Path::new(under).join(id.number().to_string())
}

impl Roster {
    /// With no folders there is one player, unnamed, who has `initials`.
    pub fn open(store: Store, initials: Option<String>) -> Self {
        let (mut present, removed) = (read_players(&store, PRESENT), read_players(&store, REMOVED));
        // Another running copy may have saved into a folder after it was set aside.
        present.retain(|player| player.is_named || removed.iter().all(|gone| gone.id != player.id));
        present.truncate(MAX_PLAYERS);
        tell_namesakes_apart(&mut present);
        if present.is_empty() {
            present.push(Player::unnamed(PlayerId::FIRST));
        }
        if let Some(first) = present.first_mut().filter(|first| first.id == PlayerId::FIRST && !first.is_named) {
            first.identity.initials = initials;
        }
        Self { removed, present, store }
    }

    pub fn players(&self) -> &[Player] {
        &self.present
    }

    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        self.present.iter().find(|player| player.id == id)
    }

    /// The same, but they may have been removed.
    pub fn past_or_present(&self, id: PlayerId) -> Option<&Player> {
        self.get(id).or_else(|| self.removed.iter().find(|player| player.id == id))
    }

    pub fn find(&self, name: &Name) -> Option<&Player> {
        self.present.iter().find(|player| player.identity.name.is_same_as(name))
    }

    /// Everyone who has or had this name.
    pub fn ever_named(&self, name: &Name) -> Vec<PlayerId> {
        let everyone = self.present.iter().chain(&self.removed);
        everyone.filter(|player| player.identity.name.is_same_as(name)).map(|player| player.id).collect()
    }

    pub fn names(&self) -> String {
        all_of(self.present.iter().map(Player::name))
    }

    /// Makes `change` to the list as it is on disk, while no other running copy can.
    pub fn exclusively<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let _lock = self.store.lock_players();
        self.take_in_newcomers();
        let result = change(self);
        self.store.flush();
        result
    }

    /// It only adds to the list, since a full disk may hold less than we do.
    fn take_in_newcomers(&mut self) {
        self.store.flush();
        for stored in read_players(&self.store, PRESENT) {
            let is_wanted = self.past_or_present(stored.id).is_none() && self.present.len() < MAX_PLAYERS;
            match self.present.iter_mut().find(|player| player.id == stored.id) {
                Some(known) if stored.is_named && !known.is_named => *known = stored,
                None if is_wanted => self.present.push(stored),
                _ => {}
            }
        }
        self.present.sort_by_key(|player| player.id);
    }

    /// `highest_seen` is the highest id in the scores, whose player's folder may have been deleted.
    pub fn add(&mut self, identity: Identity, highest_seen: PlayerId) -> Result<PlayerId, String> {
        self.check_is_free(&identity.name, None)?;
        if self.present.len() == MAX_PLAYERS {
            return Err(text::NoRoomForPlayer { limit: MAX_PLAYERS, names: self.names() }.text());
        }
        let stored = [PRESENT, REMOVED].into_iter().flat_map(|under| self.store.folders(under));
        let known = self.present.iter().chain(&self.removed).map(|player| player.id);
        let last = stored.filter_map(|folder| id_of(&folder)).chain(known).fold(highest_seen, Ord::max);
        let id = id_of(&(u64::from(last.number()) + 1).to_string()).ok_or(text::NO_NUMBERS_LEFT)?;
        // Somebody who has played alone has no folder yet, and would vanish once another has.
        self.present.iter().for_each(|player| self.store.make_folder(player.id.folder()));
        self.store.put(id.folder().join(IDENTITY), identity.clone());
        self.present.push(Player { id, identity, is_named: true });
        Ok(id)
    }

    pub fn change(&mut self, id: PlayerId, identity: Identity) -> Result<(), String> {
        self.check_is_free(&identity.name, Some(id))?;
        if let Some(player) = self.present.iter_mut().find(|player| player.id == id) {
            self.store.put(id.folder().join(IDENTITY), identity.clone());
            *player = Player { id, identity, is_named: true };
        }
        Ok(())
    }

    /// An unnamed player stays so: their initials are kept with their controls.
    pub fn set_initials(&mut self, id: PlayerId, initials: String) {
        let Some(player) = self.present.iter_mut().find(|player| player.id == id) else { return };
        player.identity.initials = Some(initials);
        if player.is_named || id != PlayerId::FIRST {
            self.store.put(id.folder().join(IDENTITY), player.identity.clone());
        }
    }

    /// Sets their folder aside. Moving it back brings them back.
    pub fn remove(&mut self, id: PlayerId) -> Result<(), String> {
        if self.present.len() == 1 {
            return Err(text::LAST_PLAYER_STAYS.into());
        }
        self.removed.extend(self.present.extract_if(.., |player| player.id == id));
        self.store.move_folder(id.folder(), folder_of(REMOVED, id));
        Ok(())
    }

    fn check_is_free(&self, name: &Name, asker: Option<PlayerId>) -> Result<(), String> {
        match self.find(name).filter(|holder| Some(holder.id) != asker) {
            Some(holder) => Err(text::NameIsTaken { name: holder.name() }.text()),
            None => Ok(()),
        }
    }
}
