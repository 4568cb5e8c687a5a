//! Versioned files on disk. `docs/dev/stored-formats.md` describes them.
//!
//! Reads happen at once; writes are queued for another thread, so a slow card
//! drops no frame. No fault here stops a game: each becomes a notice.

mod disk;
mod document;
mod folders;
mod settings_file;
mod settings_text;
#[cfg(test)]
mod tests;
pub mod user_files;
mod writer;

use std::{
    io,
    path::{Path, PathBuf},
    rc::Rc,
    sync::Arc,
};

pub use disk::Disk;
#[cfg(test)]
pub use document::encode;
pub use document::{Document, Fault, Migration, decode, read_bounded};
pub use folders::Folders;
pub use settings_file::inspect as inspect_settings;
#[cfg(any(test, fuzzing))]
pub use settings_text::parse as parse_settings;
use writer::{Job, Writer};

use crate::settings::{Setting, Settings};

/// The player's files, or nothing at all for a run that stores nothing. Clones share one queue.
#[derive(Clone, Default)]
pub struct Store(Option<(Arc<Disk>, Rc<Writer>)>);

impl Store {
    pub fn open(folders: Folders) -> Self {
        let disk = Arc::new(Disk::new(folders));
        let store = Self(Some((Arc::clone(&disk), Rc::new(Writer::start(disk)))));
        store.queue(None, Disk::sweep_temporaries);
        store
    }

    fn disk(&self) -> Option<&Disk> {
        self.0.as_ref().map(|(disk, _)| &**disk)
    }

    /// None if this run stores nothing.
    pub fn data_folder(&self) -> Option<&Path> {
        self.disk().map(|disk| disk.folders.data.as_path())
    }

    /// The JSON files in a folder under the data folder, in order of name.
    pub fn list(&self, folder: &str) -> Vec<PathBuf> {
        self.disk().map(|disk| disk.list(folder)).unwrap_or_default()
    }

    /// Reads a file that the player asked for. It mends nothing, and leaves telling them to the caller.
    pub fn fetch<T: Document>(&self, name: &Path) -> Option<Result<T, Fault>> {
        let path = self.data_folder()?.join(name);
        self.flush();
        Some(user_files::read(&path).and_then(|bytes| decode(&bytes)))
    }

    /// Reads a file under the data folder, or its last good copy if `check` or
    /// anything else finds it damaged.
    pub fn read<T: Document>(&self, name: &Path, check: impl Fn(&T) -> Result<(), String>) -> Option<T> {
        let disk = self.disk()?;
        let _lock = disk.lock();
        disk.read(name, check).ok().flatten()
    }

    /// Replaces a whole file. If an earlier `put` of it still waits, that one is skipped.
    pub fn put<T: Document + Send + 'static>(&self, name: PathBuf, document: T) {
        self.queue(Some(name.clone()), move |disk| disk.write(&name, &document));
    }

    /// Changes a file as it is on disk at that moment, so that two running
    /// copies both keep their changes.
    pub fn edit<T: Document + Default>(&self, name: PathBuf, change: impl Fn(&mut T) + Send + 'static) {
        self.queue(None, move |disk| disk.edit(&name, &change));
    }

    pub fn remove<T: Document>(&self, name: PathBuf) {
        self.delete(name.clone(), move |disk| disk.remove::<T>(&name));
    }

    /// Reads the settings file, and writes one to edit if there is none.
    pub fn read_settings(&self, known: &[Setting]) -> Settings {
        let Some(disk) = self.disk() else { return Settings::default() };
        let settings = settings_file::read(disk, known);
        let known = known.to_vec();
        self.queue(None, move |disk| settings_file::create(disk, &known));
        settings
    }

    pub fn write_setting(&self, setting: Setting, value: i32) {
        self.queue(Some(setting.id.into()), move |disk| settings_file::write(disk, &setting, value));
    }

    /// Writes a file that is only ever output, such as a screenshot. It is tried only once.
    pub fn export(&self, name: PathBuf, bytes: Vec<u8>) {
        self.queue(None, move |disk| {
            disk.export(&name, &bytes);
            Ok(())
        });
    }

    /// Adds a line to the log, which is bounded in size.
    pub fn log(&self, message: String) {
        self.queue(None, move |disk| {
            disk.log(&message);
            Ok(())
        });
    }

    /// Runs `work`, which deletes files, once all earlier work has succeeded.
    pub fn delete(&self, key: PathBuf, work: impl Fn(&Disk) -> io::Result<()> + Send + 'static) {
        self.push(Job { key: Some(key), deletes: true, work: Box::new(work) });
    }

    /// Runs `work` on the writing thread. It replaces waiting work with the same `key`.
    fn queue(&self, key: Option<PathBuf>, work: impl Fn(&Disk) -> io::Result<()> + Send + 'static) {
        self.push(Job { key, deletes: false, work: Box::new(work) });
    }

    fn push(&self, job: Job) {
        if let Some((_, writer)) = &self.0 {
            writer.push(job);
        }
    }

    /// Waits until everything queued has been tried.
    pub fn flush(&self) {
        if let Some((_, writer)) = &self.0 {
            writer.flush();
        }
    }

    /// What the player should be told, since the last call.
    pub fn take_notices(&self) -> Vec<String> {
        self.disk().map(Disk::take_notices).unwrap_or_default()
    }
}
