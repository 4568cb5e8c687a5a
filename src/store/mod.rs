//! Versioned files on disk. `docs/dev/stored-formats.md` describes them.
//!
//! Reads happen at once; writes are queued for another thread, so a slow card
//! drops no frame. No fault here stops a game: each becomes a notice.

mod atomic;
mod backlog;
mod checksum;
mod copies;
mod cut_short;
mod disk;
mod document;
mod folders;
mod glance;
mod journal;
mod kept_file;
mod notices;
#[cfg(any(test, fuzzing))]
mod planting;
mod settings_file;
mod settings_text;
#[cfg(test)]
mod tests;
pub mod user_files;
mod writer;

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    rc::Rc,
    sync::Arc,
};

use backlog::{Job, Role};
pub use disk::Disk;
#[cfg(test)]
pub use document::encode;
pub use document::{Document, Fault, Migration, decode, read_bounded};
pub use folders::Folders;
pub use glance::Preface;
pub use journal::Journal;
#[cfg(any(test, fuzzing))]
pub use planting::plant;
pub use settings_file::{SettingsFile, inspect as inspect_settings, reset as reset_settings};
#[cfg(any(test, fuzzing))]
pub use settings_text::parse as parse_settings;
use writer::Writer;

use crate::settings::{Setting, Settings, Stored};

/// The player's files, or nothing at all for a run that stores nothing. Clones share one queue.
#[derive(Clone, Default)]
pub struct Store(Access);

#[derive(Clone, Default)]
enum Access {
    #[default]
    Nothing,
    Reading(Arc<Disk>),
    Writing(Arc<Disk>, Rc<Writer>),
}

impl Store {
    pub fn open(folders: Folders) -> Self {
        let disk = Arc::new(Disk::new(folders));
        let store = Self(Access::Writing(Arc::clone(&disk), Rc::new(Writer::start(disk))));
        store.try_once(Disk::sweep_temporaries);
        store
    }

    /// A store that changes nothing on the disk: a read mends nothing, and every write is dropped.
    pub fn open_to_read(folders: Folders) -> Self {
        Self(Access::Reading(Arc::new(Disk::new(folders))))
    }

    fn disk(&self) -> Option<&Disk> {
        match &self.0 {
            Access::Nothing => None,
            Access::Reading(disk) | Access::Writing(disk, _) => Some(disk),
        }
    }

    fn writer(&self) -> Option<&Writer> {
        if let Access::Writing(_, writer) = &self.0 { Some(writer) } else { None }
    }

    /// None if this run stores nothing.
    pub fn data_folder(&self) -> Option<&Path> {
        self.disk().map(|disk| disk.folders.data.as_path())
    }

    /// The JSON files in a folder under the data folder, in order of name.
    pub fn list(&self, folder: impl AsRef<Path>) -> Vec<PathBuf> {
        self.disk().map(|disk| disk.list(folder)).unwrap_or_default()
    }

    /// The names of the folders in a folder under the data folder, in order.
    pub fn folders(&self, under: &str) -> Vec<String> {
        self.disk().map(|disk| disk.folders_in(under.as_ref())).unwrap_or_default()
    }

    pub fn is_empty_folder(&self, name: &Path) -> bool {
        self.data_folder()
            .and_then(|data| fs::read_dir(data.join(name)).ok())
            .is_some_and(|entries| entries.count() == 0)
    }

    pub fn make_folder(&self, name: PathBuf) {
        self.push(None, Role::Write, move |disk| fs::create_dir_all(disk.folders.data.join(&name)));
    }

    /// Keeps other running copies from changing the list of players until it is dropped. Reads and writes go on.
    pub fn lock_players(&self) -> Option<File> {
        self.writer().and(self.disk())?.lock_named(".players-lock")
    }

    /// Renames a folder once all earlier work has succeeded. If `to` is taken, it becomes `to-2` or the like.
    pub fn move_folder(&self, from: PathBuf, to: PathBuf) {
        self.push(None, Role::Delete, move |disk| disk.move_folder(&from, &to));
    }

    /// Reads a file that the player asked for. It mends nothing, and leaves telling them to the caller.
    pub fn fetch<T: Document>(&self, name: &Path) -> Option<Result<T, Fault>> {
        let path = self.data_folder()?.join(name);
        self.flush();
        Some(user_files::read(&path).and_then(|bytes| decode(&bytes)))
    }

    /// Reads no more than the opening of a file. None if that says nothing, or this run stores nothing.
    pub fn glance<P: Preface>(&self, name: &Path) -> Result<Option<P>, Fault> {
        self.data_folder().map_or(Ok(None), |folder| glance::glance(&folder.join(name)))
    }

    /// Reads a file under the data folder, or its last good copy if it is missing or if `check` or
    /// anything else finds it damaged.
    pub fn read<T: Document>(&self, name: &Path, check: impl Fn(&T) -> Result<(), String>) -> Option<T> {
        let Access::Writing(disk, _) = &self.0 else { return self.disk()?.look(name, check) };
        let _lock = disk.lock();
        disk.read(name, check).ok().flatten()
    }

    /// A file as it is now, with what other running copies have done to it. It never waits: it
    /// gives None while this copy has writes to make, or another is making its own.
    pub fn reread<T: Document>(&self, name: &Path) -> Option<T> {
        let disk = self.disk().filter(|_| self.writer().is_none_or(Writer::is_idle))?;
        disk.unless_locked(|| disk.peek(name))
    }

    /// Replaces a whole file. If an earlier `put` of it still waits, that one is skipped.
    pub fn put<T: Document + Send + 'static>(&self, name: PathBuf, document: T) {
        let role = if T::BACKED_UP { Role::Write } else { Role::Spare };
        self.push(Some(name.clone()), role, move |disk| disk.write(&name, &document));
    }

    /// The journal beside a file. None if this run stores nothing.
    pub fn journal(&self, name: &Path) -> Option<Journal> {
        let (Access::Reading(disk) | Access::Writing(disk, _)) = &self.0 else { return None };
        Some(Journal::beside(Arc::clone(disk), name))
    }

    /// Like [`put`](Self::put), for a file that has a journal. `work` writes both.
    pub fn put_with_journal(&self, name: &Path, work: impl Fn(&Journal) -> io::Result<()> + Send + 'static) {
        if let Some(journal) = self.journal(name) {
            self.push(Some(name.into()), Role::Write, move |_| work(&journal));
        }
    }

    /// Changes a file as it is on disk at that moment, so that two running
    /// copies both keep their changes.
    pub fn edit<T: Document + Default>(&self, name: PathBuf, change: impl Fn(&mut T) + Send + 'static) {
        self.push(None, Role::Edit(name.clone()), move |disk| disk.edit(&name, &change));
    }

    /// Removes a file, its copy and any journal. That goes first, so that a kill leaves none that nothing points to.
    pub fn remove<T: Document>(&self, name: PathBuf) {
        let journal = self.journal(&name);
        self.delete(name.clone(), move |disk| {
            journal.iter().filter(|journal| journal.may_change::<T>()).for_each(Journal::remove);
            disk.remove::<T>(&name)
        });
    }

    /// Reads a settings file, and writes one with all of `known` if there is none.
    pub fn read_settings(&self, file: &SettingsFile, known: &[Setting]) -> Settings {
        let settings = match &self.0 {
            Access::Nothing => None,
            Access::Reading(disk) => settings_file::look(disk, file, known),
            Access::Writing(disk, _) => settings_file::read(disk, file, known),
        };
        let known = known.to_vec();
        self.edit_settings(file, "", move |disk, file| settings_file::settle(disk, file, &known));
        settings.unwrap_or_default()
    }

    pub fn write_setting(&self, file: &SettingsFile, known: &[Setting], setting: Setting, value: impl Into<Stored>) {
        let (known, value) = (known.to_vec(), value.into());
        self.edit_settings(file, setting.id, move |disk, file| {
            settings_file::write(disk, file, &known, &setting, &value)
        });
    }

    /// `work` replaces waiting work on the same `part` of the same file.
    fn edit_settings(
        &self,
        file: &SettingsFile,
        part: &str,
        work: impl Fn(&Disk, &SettingsFile) -> io::Result<()> + Send + 'static,
    ) {
        let Some(disk) = self.disk() else { return };
        let (path, file) = (file.path(&disk.folders), file.clone());
        self.push(Some(path.join(part)), Role::Edit(path), move |disk| work(disk, &file));
    }

    /// Writes a file that is only ever output, such as a screenshot. It is tried only once.
    pub fn export(&self, name: PathBuf, bytes: Vec<u8>) {
        self.try_once(move |disk| disk.export(&name, &bytes));
    }

    /// Adds a line to the log, which is bounded in size.
    pub fn log(&self, message: String) {
        self.try_once(move |disk| disk.log(&message));
    }

    /// Runs `work`, which deletes files, once all earlier work has succeeded.
    pub fn delete(&self, key: PathBuf, work: impl Fn(&Disk) -> io::Result<()> + Send + 'static) {
        self.push(Some(key), Role::Delete, work);
    }

    /// Runs `work` on the writing thread, before anything that is queued after it.
    pub fn in_turn(&self, work: impl Fn() + Send + 'static) {
        self.try_once(move |_| work());
    }

    fn try_once(&self, work: impl Fn(&Disk) + Send + 'static) {
        self.push(None, Role::Write, move |disk| {
            work(disk);
            Ok(())
        });
    }

    /// Runs `work` on the writing thread, until it succeeds. It replaces waiting work with the same `key`.
    fn push(&self, key: Option<PathBuf>, role: Role, work: impl Fn(&Disk) -> io::Result<()> + Send + 'static) {
        if let Some(writer) = self.writer() {
            writer.push(Job { key, role, work: Box::new(work) });
        }
    }

    /// Waits until everything queued has been tried.
    pub fn flush(&self) {
        self.writer().into_iter().for_each(Writer::flush);
    }

    /// Whether the disk has refused writes that still wait.
    pub fn is_failing(&self) -> bool {
        self.writer().is_some_and(Writer::is_failing)
    }

    /// Whether a store that was [opened to read](Self::open_to_read) has had to do without a file.
    pub fn has_passed_over_a_file(&self) -> bool {
        self.disk().is_some_and(|disk| disk.notices.has_told_loss())
    }

    /// What the player should be told, since the last call.
    pub fn take_notices(&self) -> Vec<String> {
        self.disk().map(|disk| disk.notices.take()).unwrap_or_default()
    }
}
