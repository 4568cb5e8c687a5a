//! Careful file handling: atomic writes, second copies, and setting damage aside.

use std::{
    collections::BTreeSet,
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use atomic_write_file::AtomicWriteFile;

use super::{
    document::{Document, Fault, decode, encode, read_bounded},
    folders::Folders,
};
use crate::text::files as text;

/// The log starts afresh at this many bytes; one older log is kept.
const MAX_LOG: u64 = 128 * 1024;

#[derive(Default)]
struct Notices {
    waiting: Vec<String>,
    given: BTreeSet<String>,
}

pub struct Disk {
    pub(super) folders: Folders,
    notices: Mutex<Notices>,
}

impl Disk {
    pub(super) fn new(folders: Folders) -> Self {
        Self { folders, notices: Mutex::default() }
    }

    /// Keeps other running copies out until it is dropped. Where the folder
    /// cannot be written there is no lock, and nothing to guard.
    pub(super) fn lock(&self) -> Option<File> {
        fs::create_dir_all(&self.folders.data).ok()?;
        let file = File::options().append(true).create(true).open(self.folders.data.join(".lock")).ok()?;
        file.lock().ok().map(|()| file)
    }

    /// Tells the player about `topic`, unless that has been done before.
    pub(super) fn notify(&self, topic: &str, message: String) {
        let mut notices = self.notices();
        if notices.given.insert(topic.into()) {
            notices.waiting.push(message);
        }
    }

    pub(super) fn take_notices(&self) -> Vec<String> {
        std::mem::take(&mut self.notices().waiting)
    }

    fn notices(&self) -> MutexGuard<'_, Notices> {
        self.notices.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The JSON files in a folder under the data folder, in order of name.
    pub fn list(&self, folder: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.folders.data.join(folder)).into_iter().flatten().flatten();
        let mut names: Vec<PathBuf> = entries.map(|entry| Path::new(folder).join(entry.file_name())).collect();
        names.retain(|name| name.extension().is_some_and(|extension| extension == "json"));
        names.sort();
        names
    }

    /// Gives nothing if there is no usable file, and an error if there is one
    /// that must be left alone.
    pub fn read<T: Document>(&self, name: &Path, check: impl Fn(&T) -> Result<(), String>) -> Result<Option<T>, Fault> {
        self.read_with(&self.folders.data.join(name), |bytes| {
            let document = decode(bytes)?;
            check(&document).map_err(Fault::Damaged)?;
            Ok(document)
        })
    }

    pub(super) fn read_with<T>(
        &self,
        path: &Path,
        parse: impl Fn(&[u8]) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        let load = |path: &Path| read_bounded(File::open(path)?).and_then(|bytes| Ok((parse(&bytes)?, bytes)));
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        match load(path) {
            Ok((value, _)) => Ok(Some(value)),
            Err(Fault::Unreadable(error)) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                Ok(None)
            }
            Err(Fault::Damaged(reason)) => {
                let copy = load(&backup_of(path)).ok();
                let message = match copy {
                    Some(_) => text::DamagedCopyUsed { file: &*name, reason }.text(),
                    None => text::DamagedSetAside { file: &*name, reason }.text(),
                };
                self.notify(&name, message);
                // If it cannot be moved, every later write fails the same way before touching it.
                let _ = set_aside(path, copy.as_ref().map(|(_, bytes)| bytes.as_slice()));
                Ok(copy.map(|(value, _)| value))
            }
            Err(fault) => {
                self.notify(&name, text::LeftAlone { file: &*name, reason: fault.to_string() }.text());
                Err(fault)
            }
        }
    }

    /// Replaces a file with what `next` makes of its contents, if it may be replaced.
    pub(super) fn rewrite<T>(
        &self,
        path: &Path,
        backed_up: bool,
        parse: impl Fn(&[u8]) -> Result<T, Fault>,
        next: impl FnOnce(Option<T>) -> io::Result<Option<Vec<u8>>>,
    ) -> io::Result<()> {
        let current = match self.read_with(path, &parse) {
            Ok(current) => current,
            Err(Fault::Unreadable(error)) => return Err(error),
            Err(_) => return Ok(()),
        };
        if path.exists() && read_bounded(File::open(path)?).and_then(|bytes| parse(&bytes)).is_err() {
            return Err(io::Error::other(text::CANNOT_SET_ASIDE.as_str()));
        }
        match next(current)? {
            Some(bytes) => {
                write_atomically(path, &bytes)?;
                // The file itself is safe, so this must not make the change happen twice.
                let _ = backed_up.then(|| write_atomically(&backup_of(path), &bytes));
                Ok(())
            }
            // The copy goes first, so that it is never newer than a missing file.
            None => remove_if_present(&backup_of(path)).and_then(|()| remove_if_present(path)),
        }
    }

    pub(super) fn write<T: Document>(&self, name: &Path, document: &T) -> io::Result<()> {
        self.rewrite(&self.folders.data.join(name), T::BACKED_UP, decode::<T>, |_| encode(document).map(Some))
    }

    pub(super) fn edit<T: Document + Default>(&self, name: &Path, change: impl Fn(&mut T)) -> io::Result<()> {
        self.rewrite(&self.folders.data.join(name), T::BACKED_UP, decode::<T>, |current| {
            let mut document = current.unwrap_or_default();
            change(&mut document);
            encode(&document).map(Some)
        })
    }

    pub fn remove<T: Document>(&self, name: &Path) -> io::Result<()> {
        self.rewrite(&self.folders.data.join(name), T::BACKED_UP, decode::<T>, |_| Ok(None))
    }

    pub(super) fn export(&self, name: &Path, bytes: &[u8]) {
        if let Err(error) = write_atomically(&self.folders.data.join(name), bytes) {
            let (file, reason) = (name.display().to_string(), error.to_string());
            self.notices().waiting.push(text::CannotExport { file, reason }.text());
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
    pub(super) fn sweep_temporaries(&self) -> io::Result<()> {
        let folders = ["", "saves", "scores", "replays"].map(|folder| self.folders.data.join(folder));
        for entry in folders.iter().chain([&self.folders.config]).flat_map(fs::read_dir).flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let Some((target, suffix)) = name.strip_prefix('.').and_then(|name| name.rsplit_once('.')) else {
                continue;
            };
            let target = target.trim_end_matches(".bak");
            if suffix.len() == 6 && (target.ends_with(".json") || target == "settings.toml") {
                remove_if_present(&entry.path())?;
            }
        }
        Ok(())
    }
}

fn backup_of(path: &Path) -> PathBuf {
    with_suffix(path, ".bak")
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Keeps a damaged file under a new name, and puts a `good` copy in its place.
fn set_aside(path: &Path, good: Option<&[u8]>) -> io::Result<()> {
    let mut names = (1..).map(|number| with_suffix(path, &format!(".damaged-{number}")));
    let aside = names.find(|name| !name.exists()).ok_or(ErrorKind::AlreadyExists)?;
    match good {
        // Copied, not moved: a cut between the two steps must not leave the file missing.
        Some(bytes) => fs::copy(path, aside).and_then(|_| write_atomically(path, bytes)),
        None => fs::rename(path, aside),
    }
}

/// Temporary file, fsync, rename, fsync of the folder.
fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

fn remove_if_present(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
