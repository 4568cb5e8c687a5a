//! The folder of replays.

use std::{
    collections::BTreeSet,
    io,
    path::{Path, PathBuf},
};

use super::{
    records::Records,
    round_files::{Label, Replay, RoundHeader},
};
use crate::{
    store::{Disk, Fault, Store},
    text::files as text,
};

const FOLDER: &str = "replays";
/// How many are kept, besides those that a top ten points to.
const LATEST_KEPT: usize = 100;

/// How many are listed at most, from the newest back.
const MOST_LISTED: usize = 1000;

/// A file in the folder. One that we named says which game and mode it holds.
pub struct KeptReplay {
    pub name: String,
}

impl KeptReplay {
    pub fn game(&self) -> Option<&str> {
        self.part_of_name(1)
    }

    pub fn mode(&self) -> Option<&str> {
        self.part_of_name(2)
    }

    fn part_of_name(&self, index: usize) -> Option<&str> {
        number_of(Path::new(&self.name)).and(self.name.split('-').nth(index))
    }
}

pub struct Replays {
    store: Store,
    /// The number of the latest. It starts each one's file name.
    count: u64,
}

impl Replays {
    pub fn open(store: Store) -> Self {
        Self { count: store.list(FOLDER).iter().filter_map(|name| number_of(name)).max().unwrap_or(0), store }
    }

    /// Stores a replay, and gives its file name if files are kept at all.
    pub fn put(&mut self, replay: Replay) -> Option<String> {
        self.store.data_folder()?;
        self.count = self.count.saturating_add(1);
        let name = format!("{:06}{}", self.count, end_of_name(&replay.header));
        self.store.put(Path::new(FOLDER).join(&name), replay);
        Some(name)
    }

    /// Oldest first, after any that somebody named themselves. It opens none of them.
    pub fn list(&self) -> Vec<KeptReplay> {
        self.store.flush();
        let mut paths = self.store.list(FOLDER);
        paths.sort_by_cached_key(|path| number_of(path));
        let latest = paths.iter().skip(paths.len().saturating_sub(MOST_LISTED));
        latest.filter_map(|path| Some(KeptReplay { name: path.file_name()?.to_str()?.into() })).collect()
    }

    /// Whether the round was played here, as far as the names of the files tell.
    pub fn has(&self, header: &RoundHeader) -> bool {
        self.list().iter().any(|file| file.name.ends_with(&end_of_name(header)))
    }

    /// It takes no longer for a long replay than for a short one. None if only reading all of it would tell.
    pub fn label(&self, file: &KeptReplay) -> Result<Option<Label>, Fault> {
        self.store.glance(&Path::new(FOLDER).join(&file.name))
    }

    /// Deletes old replays that no top ten points to.
    pub fn prune(&self) {
        self.store.delete(FOLDER.into(), prune);
    }

    /// `name` comes from a scores file, so it cannot lead out of the folder.
    pub fn read(&self, name: Option<&str>) -> Result<Replay, String> {
        let path = name.map(|name| Path::new(FOLDER).join(Path::new(name).file_name().unwrap_or_default()));
        let fetched = path.and_then(|path| self.store.fetch(&path)).ok_or(text::NO_REPLAY_KEPT)?;
        fetched.map_err(|fault| fault.to_string())
    }
}

/// The id keeps two running copies, which count alike, from sharing a name.
fn end_of_name(header: &RoundHeader) -> String {
    format!("-{}-{}-{:04x}.json", header.game, header.mode, header.id & 0xFFFF)
}

/// The number that a replay of ours starts its name with.
fn number_of(name: &Path) -> Option<u64> {
    name.file_name()?.to_str()?.split_once('-').filter(|(number, _)| number.len() >= 6)?.0.parse().ok()
}

fn prune(disk: &Disk) -> io::Result<()> {
    let mut ours: Vec<(u64, PathBuf)> =
        disk.list(FOLDER).into_iter().filter_map(|name| Some((number_of(&name)?, name))).collect();
    ours.sort();
    ours.truncate(ours.len().saturating_sub(LATEST_KEPT));
    if ours.is_empty() {
        return Ok(());
    }
    let mut wanted = BTreeSet::new();
    for name in disk.list("scores") {
        // A table that cannot be read may point anywhere.
        let Ok(Some(mut records)) = disk.read::<Records>(&name, |_| Ok(())) else { return Ok(()) };
        wanted.extend(records.entries_mut().filter_map(|entry| Some(Path::new(FOLDER).join(entry.replay.take()?))));
    }
    ours.iter().filter(|(_, name)| !wanted.contains(name)).try_for_each(|(_, name)| disk.remove::<Replay>(name))
}
