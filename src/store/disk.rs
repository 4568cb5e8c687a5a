//! The stored folders, and the work that either thread does in them.

use std::{
    collections::BTreeSet,
    fs::{self, File, TryLockError},
    io::{self, Write},
    marker::PhantomData,
    path::{Path, PathBuf},
};

use super::{
    atomic,
    copies::{self, Copies},
    document::{self, Document, Fault, decode, encode},
    folders::{Folders, SETTINGS},
    kept_file::{BEFORE_UPGRADE, Format, KeptFile},
    notices::Notices,
};
use crate::text::files as text;

/// The log starts afresh at this many bytes; one older log is kept.
const MAX_LOG: u64 = 128 * 1024;
const LOCK: &str = ".lock";

pub struct Disk {
    pub(super) folders: Folders,
    pub(super) notices: Notices,
    pub(super) copies: Copies,
}

/// A [`Document`], and a check of what its type cannot say.
struct Json<T, Check>(Check, PhantomData<T>);

impl<T: Document, Check: Fn(&T) -> Result<(), String>> Format for Json<T, Check> {
    type Contents = T;
    const BACKED_UP: bool = T::BACKED_UP;

    fn parse(&self, bytes: &[u8]) -> Result<T, Fault> {
        let document = decode(bytes)?;
        self.0(&document).map_err(Fault::Damaged)?;
        Ok(document)
    }

    fn outdated_version(&self, bytes: &[u8]) -> Option<u64> {
        document::outdated_version::<T>(bytes)
    }
}

impl Disk {
    pub(super) fn new(folders: Folders) -> Self {
        Self { folders, notices: Notices::default(), copies: Copies::default() }
    }

    /// Keeps other running copies out until it is dropped. Where the folder
    /// cannot be written there is no lock, and nothing to guard.
    pub(super) fn lock(&self) -> Option<File> {
        self.lock_named(LOCK)
    }

    pub(super) fn lock_named(&self, name: &str) -> Option<File> {
        fs::create_dir_all(&self.folders.data).ok()?;
        // Windows locks only a file that is open to read or to write, which appending is not.
        let file = File::options().write(true).create(true).truncate(false).open(self.folders.data.join(name)).ok()?;
        file.lock().ok().map(|()| file)
    }

    /// Does `look` at once, unless another copy is in the middle of its changes.
    pub(super) fn unless_locked<T>(&self, look: impl FnOnce() -> Option<T>) -> Option<T> {
        let file = File::open(self.folders.data.join(LOCK));
        if let Ok(Err(TryLockError::WouldBlock)) = file.as_ref().map(File::try_lock_shared) { None } else { look() }
    }

    pub(super) fn file<F: Format>(&self, path: PathBuf, format: F) -> KeptFile<'_, F> {
        KeptFile { path, format, folders: &self.folders, notices: &self.notices, copies: &self.copies }
    }

    fn checked<T: Document, Check: Fn(&T) -> Result<(), String>>(
        &self,
        name: &Path,
        check: Check,
    ) -> KeptFile<'_, Json<T, Check>> {
        self.file(self.folders.data.join(name), Json(check, PhantomData))
    }

    fn json<T: Document>(&self, name: &Path) -> KeptFile<'_, impl Format<Contents = T> + use<T>> {
        self.checked(name, |_: &T| Ok(()))
    }

    fn entries(&self, folder: &Path) -> impl Iterator<Item = String> + use<> {
        let entries = fs::read_dir(self.folders.data.join(folder)).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok())
    }

    /// The JSON files in a folder under the data folder, in order of name, with any of which only the copy is left.
    pub fn list(&self, folder: impl AsRef<Path>) -> Vec<PathBuf> {
        let folder = folder.as_ref();
        // Sorted as strings, which is much quicker than as paths: there may be thousands.
        let names: BTreeSet<String> =
            self.entries(folder).map(|name| name.strip_suffix(copies::SUFFIX).unwrap_or(&name).into()).collect();
        names.iter().filter(|name| name.ends_with(".json")).map(|name| folder.join(name)).collect()
    }

    /// The names of the folders in a folder under the data folder, in order.
    pub(super) fn folders_in(&self, folder: &Path) -> Vec<String> {
        let is_folder = |name: &String| self.folders.data.join(folder).join(name).is_dir();
        let mut names: Vec<String> = self.entries(folder).filter(is_folder).collect();
        names.sort();
        names
    }

    /// Gives nothing if there is no usable file, and an error if there is one
    /// that must be left alone.
    pub fn read<T: Document>(&self, name: &Path, check: impl Fn(&T) -> Result<(), String>) -> Result<Option<T>, Fault> {
        Ok(self.checked(name, check).read()?.map(|good| good.contents))
    }

    pub(super) fn look<T: Document>(&self, name: &Path, check: impl Fn(&T) -> Result<(), String>) -> Option<T> {
        self.checked(name, check).look().map(|good| good.contents)
    }

    pub(super) fn peek<T: Document>(&self, name: &Path) -> Option<T> {
        self.json(name).peek().map(|good| good.contents)
    }

    pub(super) fn write<T: Document>(&self, name: &Path, document: &T) -> io::Result<()> {
        self.json::<T>(name).rewrite(|_| encode(document).map(Some))
    }

    pub(super) fn edit<T: Document + Default>(&self, name: &Path, change: impl Fn(&mut T)) -> io::Result<()> {
        self.json::<T>(name).rewrite(|current| {
            let mut document = current.unwrap_or_default();
            change(&mut document);
            encode(&document).map(Some)
        })
    }

    pub fn remove<T: Document>(&self, name: &Path) -> io::Result<()> {
        self.json::<T>(name).rewrite(|_| Ok(None))
    }

    pub(super) fn move_folder(&self, from: &Path, to: &Path) -> io::Result<()> {
        let (from, to) = (self.folders.data.join(from), self.folders.data.join(to));
        // Another copy may have moved it first.
        if from.try_exists()? { atomic::rename_to_free(&from, atomic::numbered(&to)).map(drop) } else { Ok(()) }
    }

    pub(super) fn export(&self, name: &Path, bytes: &[u8]) {
        if let Err(error) = atomic::write(&self.folders.data.join(name), bytes) {
            let (file, reason) = (name.display().to_string(), error.to_string());
            self.notices.tell(text::CannotExport { file, reason }.text());
        }
    }

    pub(super) fn log(&self, message: &str) {
        let path = self.folders.data.join("log.txt");
        if fs::metadata(&path).is_ok_and(|log| log.len() > MAX_LOG) {
            let _ = fs::rename(&path, path.with_extension("old.txt"));
        }
        let stamp = jiff::Timestamp::now().strftime("%FT%TZ");
        // There is nowhere left to report that the log cannot be written.
        let _ =
            File::options().append(true).create(true).open(path).and_then(|mut log| writeln!(log, "{stamp} {message}"));
    }

    /// Removes the half-written files that a kill or a power cut leaves behind.
    pub(super) fn sweep_temporaries(&self) {
        let is_ours = |target: &str| {
            let target = target.strip_suffix(copies::SUFFIX).unwrap_or(target);
            target.ends_with(".json") || target == SETTINGS
        };
        atomic::remove_temporaries(&self.folders.config, is_ours);
        for root in ["", BEFORE_UPGRADE].map(Path::new) {
            let players = root.join("players");
            let homes = self.folders_in(&players).into_iter().map(|number| players.join(number));
            for home in homes.chain([root.to_owned()]) {
                for folder in ["", "saves", "scores", "replays"] {
                    atomic::remove_temporaries(&self.folders.data.join(&home).join(folder), is_ours);
                }
            }
        }
    }
}
