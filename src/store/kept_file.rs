//! One stored file: reading it or its second copy, setting damage aside, and replacing it.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{
    atomic,
    copies::{Copies, copy_of},
    document::{Fault, read_bounded},
    folders::Folders,
    notices::Notices,
};
use crate::text::files as text;

/// The folder, under the data folder, that keeps each file as it was before its format was upgraded.
pub const BEFORE_UPGRADE: &str = "before-upgrade";

/// How to read a kind of file.
pub trait Format {
    type Contents;
    /// Whether a second copy is kept to recover from.
    const BACKED_UP: bool;

    fn parse(&self, bytes: &[u8]) -> Result<Self::Contents, Fault>;
    /// The version of a file that parses, if it is older than this release's.
    fn outdated_version(&self, bytes: &[u8]) -> Option<u64>;
    /// Whether a file that parses still needs something that only its copy has, which must then stay as it is.
    fn leans_on_copy(&self, _bytes: &[u8]) -> bool {
        false
    }
}

pub struct KeptFile<'a, F> {
    pub path: PathBuf,
    pub format: F,
    pub folders: &'a Folders,
    pub notices: &'a Notices,
    pub copies: &'a Copies,
}

/// A file that parsed.
pub struct Good<T> {
    pub contents: T,
    pub bytes: Vec<u8>,
}

/// What is at one path.
enum Found<T> {
    Good(Good<T>),
    Missing,
    Damaged(String),
}

impl<T> Found<T> {
    fn damage(self) -> Option<String> {
        if let Self::Damaged(reason) = self { Some(reason) } else { None }
    }
}

/// Nothing if there is no usable file, and an error if there is one that must be left alone.
pub type Reading<T> = Result<Option<Good<T>>, Fault>;

impl<F: Format> KeptFile<'_, F> {
    /// The file, or else its copy. Nothing is changed, and nobody is told.
    pub fn peek(&self) -> Option<Good<F::Contents>> {
        match self.load(&self.path).ok()? {
            Found::Good(good) => Some(good),
            Found::Missing | Found::Damaged(_) => self.load_copy().ok()?,
        }
    }

    /// The same, but the player is told of a file that was not used.
    pub fn look(&self) -> Option<Good<F::Contents>> {
        let file = self.name();
        let reason = match self.load(&self.path) {
            Ok(Found::Good(good)) => return Some(good),
            Err(fault) => match self.stand_in(&fault) {
                Some(copy) => return Some(copy),
                None => fault.to_string(),
            },
            Ok(found) => match (found.damage(), self.load_copy()) {
                (damage, Ok(Some(copy))) => {
                    self.tell_copy_is_used(damage.as_deref());
                    return Some(copy);
                }
                (damage, Ok(None)) => damage?,
                (_, Err(fault)) => fault.to_string(),
            },
        };
        self.notices.tell_loss(&file, text::LeftAlone { file: &file, reason }.text());
        None
    }

    /// Reads the file. If it is damaged or missing, its copy takes its place, and the player is told.
    pub fn read(&self) -> Reading<F::Contents> {
        self.read_and_mend().map(|(good, _)| good).or_else(|fault| self.stand_in(&fault).map(Some).ok_or(fault))
    }

    /// Replaces the file with what `next` makes of its contents, or removes it if that is nothing.
    /// A file from a newer release is left alone.
    pub fn rewrite(&self, next: impl FnOnce(Option<F::Contents>) -> io::Result<Option<Vec<u8>>>) -> io::Result<()> {
        let current = match self.read_and_mend() {
            Ok((current, mended)) => mended.map(|()| current)?,
            Err(Fault::Unreadable(error)) => return Err(error),
            Err(_) => return Ok(()),
        };
        current.iter().try_for_each(|current| self.keep_if_outdated(&current.bytes))?;
        let is_copied =
            F::BACKED_UP && current.as_ref().is_none_or(|current| !self.format.leans_on_copy(&current.bytes));
        let Some(bytes) = next(current.map(|current| current.contents))? else {
            // The copy goes first, or a cut between the two would bring the file back.
            return atomic::remove_if_present(&copy_of(&self.path))
                .and_then(|()| atomic::remove_if_present(&self.path));
        };
        atomic::write(&self.path, &bytes)?;
        if is_copied {
            self.copies.make(&self.path, bytes);
        }
        Ok(())
    }

    /// What the player knows the file by, such as `players/2/profile.json`.
    pub fn name(&self) -> String {
        self.folders.name_of(&self.path)
    }

    fn load(&self, path: &Path) -> Result<Found<F::Contents>, Fault> {
        let bytes = atomic::open(path).map_err(Fault::from).and_then(read_bounded);
        match bytes.and_then(|bytes| Ok(Good { contents: self.format.parse(&bytes)?, bytes })) {
            Ok(good) => Ok(Found::Good(good)),
            Err(Fault::Unreadable(error)) if atomic::is_absent(&error) => Ok(Found::Missing),
            Err(Fault::Damaged(reason)) => Ok(Found::Damaged(reason)),
            Err(fault) => Err(fault),
        }
    }

    fn load_copy(&self) -> Reading<F::Contents> {
        Ok(match self.load(&copy_of(&self.path))? {
            Found::Good(good) => Some(good),
            Found::Missing | Found::Damaged(_) => None,
        })
    }

    /// What to use, and whether the disk now agrees with it.
    pub fn read_and_mend(&self) -> Result<Mended<F::Contents>, Fault> {
        let file = self.name();
        let tell = |message| self.notices.tell_once(&file, message);
        let leave_alone = |fault: &Fault| {
            if self.stand_in(fault).is_none() {
                tell(text::LeftAlone { file: &file, reason: fault.to_string() }.text());
            }
        };
        let damage = match self.load(&self.path).inspect_err(leave_alone)? {
            Found::Good(good) => return Ok((Some(good), Ok(()))),
            found => found.damage(),
        };
        let copy = self.load_copy().inspect_err(leave_alone)?;
        match (&damage, &copy) {
            (None, None) => return Ok((None, Ok(()))),
            (damage, Some(_)) => self.tell_copy_is_used(damage.as_deref()),
            (Some(reason), None) => tell(text::DamagedSetAside { file: &file, reason }.text()),
        }
        let model = fs::metadata(&self.path).or_else(|_| fs::metadata(copy_of(&self.path))).ok();
        let cleared = if damage.is_some() { self.set_aside() } else { Ok(()) };
        let restore = |copy: &Good<_>| atomic::write_like(&self.path, &copy.bytes, model.as_ref());
        let mended = cleared.and_then(|()| copy.iter().try_for_each(restore));
        Ok((copy, mended))
    }

    /// The copy of a file that the disk will not give. That file may be whole, so nothing is put in its place.
    fn stand_in(&self, fault: &Fault) -> Option<Good<F::Contents>> {
        let Fault::Unreadable(error) = fault else { return None };
        let (copy, file) = (self.load_copy().ok()??, &self.name());
        self.notices.tell_once(file, text::UnreadableCopyUsed { file, reason: error.to_string() }.text());
        Some(copy)
    }

    fn tell_copy_is_used(&self, damage: Option<&str>) {
        let file = &self.name();
        let message = match damage {
            Some(reason) => text::DamagedCopyUsed { file, reason }.text(),
            None => text::MissingCopyUsed { file }.text(),
        };
        self.notices.tell_once(file, message);
    }

    /// A rename, so that it works on a full disk and happens only once. The file is then missing, which its copy covers.
    fn set_aside(&self) -> io::Result<()> {
        let refuse = |error: io::Error| io::Error::other(text::CannotSetAside { reason: error.to_string() }.text());
        atomic::set_aside(&self.path, "damaged").map(drop).map_err(refuse)
    }

    /// Keeps a file of an older version, which is about to go, as `before-upgrade/scores/words.v2.json` or the like.
    fn keep_if_outdated(&self, bytes: &[u8]) -> io::Result<()> {
        let Some(version) = self.format.outdated_version(bytes) else { return Ok(()) };
        let kept = self.folders.data.join(BEFORE_UPGRADE).join(self.name());
        let extension = kept.extension().unwrap_or_default().display();
        let stem = kept.with_extension(format!("v{version}"));
        let names = atomic::numbered(&stem).map(|stem| atomic::with_suffix(&stem, &format!(".{extension}")));
        atomic::write_to_free(names, bytes, fs::metadata(&self.path).ok().as_ref()).map(drop)
    }
}

pub type Mended<T> = (Option<Good<T>>, io::Result<()>);
