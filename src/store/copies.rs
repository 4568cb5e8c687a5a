//! The second copy of a file, `NAME.bak`.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use super::atomic;

pub const SUFFIX: &str = ".bak";

pub fn copy_of(path: &Path) -> PathBuf {
    atomic::with_suffix(path, SUFFIX)
}

/// Writes second copies, and remembers those that the disk refused: each file's path, and what it held.
#[derive(Default)]
pub struct Copies(Mutex<BTreeMap<PathBuf, Vec<u8>>>);

impl Copies {
    /// Copies `bytes`, which the file at `path` holds. The file itself is safe, so a failure here is not its change's.
    pub fn make(&self, path: &Path, bytes: Vec<u8>) {
        match atomic::write_like(&copy_of(path), &bytes, fs::metadata(path).ok().as_ref()) {
            Ok(()) => self.owed().remove(path),
            Err(_) => self.owed().insert(path.into(), bytes),
        };
    }

    pub fn are_owed(&self) -> bool {
        !self.owed().is_empty()
    }

    /// Tries again, for each file that has not changed since.
    pub fn make_owed(&self) {
        let owed = std::mem::take(&mut *self.owed());
        for (path, bytes) in owed {
            if fs::read(&path).is_ok_and(|stored| stored == bytes) {
                self.make(&path, bytes);
            }
        }
    }

    fn owed(&self) -> MutexGuard<'_, BTreeMap<PathBuf, Vec<u8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
