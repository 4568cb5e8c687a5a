//! Keeping a `settings.toml`.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{
    atomic,
    copies::copy_of,
    cut_short::{ends_early, is_blank, is_cut_short, is_garbage},
    disk::Disk,
    document::Fault,
    folders::{Folders, SETTINGS},
    kept_file::{Format, KeptFile},
    settings_text::{self, SettingsText},
    user_files,
};
use crate::{
    settings::{Setting, Settings, Stored},
    text::{all_of, files as text},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingsFile {
    /// The one in the config folder.
    Machine,
    /// The one in this folder under the data folder.
    In(PathBuf),
}

impl SettingsFile {
    pub fn path(&self, folders: &Folders) -> PathBuf {
        match self {
            Self::Machine => folders.settings_file(),
            Self::In(folder) => folders.data.join(folder).join(SETTINGS),
        }
    }
}

/// The settings' format, which has no checksum: damage shows only beside the last good copy.
struct Toml<'a> {
    known: &'a [Setting],
    copy: Option<Vec<u8>>,
}

struct Read {
    settings: Settings,
    problems: Vec<String>,
    /// Whether a mistake has cost a setting that the copy still has.
    leans_on_copy: bool,
}

impl<'a> Toml<'a> {
    fn of(path: &Path, known: &'a [Setting]) -> Self {
        let is_good = |copy: &Vec<u8>| Self { known, copy: None }.parse(copy).is_ok();
        Self { known, copy: user_files::read(&copy_of(path)).ok().filter(is_good) }
    }

    /// One wrong character can hide a whole table, so a file with any mistake takes what it lacks from its copy.
    fn read(&self, bytes: &[u8]) -> Result<Read, Fault> {
        let (alone, problems) = settings_text::parse(bytes, self.known)?;
        let Some(copy) = self.copy.as_ref().filter(|_| !problems.is_empty()) else {
            return Ok(Read { settings: alone, problems, leans_on_copy: false });
        };
        let (last_good, _) = settings_text::parse(copy, self.known)?;
        let (settings, mut problems) = settings_text::parse_over(bytes, self.known, &last_good)?;
        let is_rescued = |setting: &&Setting| settings.stored(setting) != alone.stored(setting);
        let rescued: Vec<_> = self.known.iter().filter(is_rescued).map(|setting| setting.id).collect();
        let leans_on_copy = !rescued.is_empty();
        problems.extend(leans_on_copy.then(|| text::SettingsFromCopy { ids: all_of(rescued) }.text()));
        Ok(Read { settings, problems, leans_on_copy })
    }
}

impl Format for Toml<'_> {
    type Contents = SettingsText;
    const BACKED_UP: bool = true;

    fn parse(&self, bytes: &[u8]) -> Result<SettingsText, Fault> {
        let parsed = SettingsText::read(bytes)?;
        let damage = match &self.copy {
            _ if is_blank(bytes) => text::SETTINGS_EMPTY,
            Some(copy) if is_cut_short(bytes, copy) => text::SETTINGS_CUT_SHORT,
            Some(copy) if is_garbage(bytes) && copy != bytes => text::SETTINGS_GARBAGE,
            _ => return Ok(parsed),
        };
        Err(Fault::Damaged(damage.into()))
    }

    fn outdated_version(&self, bytes: &[u8]) -> Option<u64> {
        settings_text::outdated_version(bytes)
    }

    fn leans_on_copy(&self, bytes: &[u8]) -> bool {
        self.read(bytes).is_ok_and(|read| read.leans_on_copy)
    }
}

fn kept<'a>(disk: &'a Disk, file: &SettingsFile, known: &'a [Setting]) -> KeptFile<'a, Toml<'a>> {
    let path = file.path(&disk.folders);
    let format = Toml::of(&path, known);
    disk.file(path, format)
}

/// What is wrong with the file, found without changing anything. None if there is no file.
pub fn inspect(folders: &Folders, known: &[Setting]) -> Option<Vec<String>> {
    let path = folders.settings_file();
    let format = Toml::of(&path, known);
    let parse = |bytes: Vec<u8>| format.parse(&bytes).and_then(|_| format.read(&bytes));
    match user_files::read(&path).and_then(parse) {
        Ok(read) => Some(read.problems),
        Err(Fault::Unreadable(error)) if atomic::is_absent(&error) => {
            format.copy.map(|_| vec![text::SETTINGS_MISSING.into()])
        }
        Err(fault) => Some(vec![fault.to_string()]),
    }
}

pub fn look(disk: &Disk, file: &SettingsFile, known: &[Setting]) -> Option<Settings> {
    let kept = kept(disk, file, known);
    kept.format.read(&kept.look()?.bytes).ok().map(|read| read.settings)
}

pub fn read(disk: &Disk, file: &SettingsFile, known: &[Setting]) -> Option<Settings> {
    let _lock = disk.lock();
    let kept = kept(disk, file, known);
    let bytes = kept.read().ok()??.bytes;
    let Read { settings, mut problems, .. } = kept.format.read(&bytes).ok()?;
    // With no copy, what is left of the file is the best there is.
    if kept.format.copy.is_none() && ends_early(&bytes, &SettingsText::with_defaults(known).to_bytes()) {
        problems.push(text::SETTINGS_END_EARLY.into());
    }
    for problem in problems {
        let message = text::SettingsProblem { file: kept.name(), problem }.text();
        disk.notices.tell_once(&message, message.clone());
    }
    Some(settings)
}

/// Writes every setting with its default and its explanation if there is no file. If there is, its copy is brought up
/// to date, so that what a person has edited is not lost to later damage. It fails until a lost file is back in place.
pub fn settle(disk: &Disk, file: &SettingsFile, known: &[Setting]) -> io::Result<()> {
    let kept = kept(disk, file, known);
    let Ok((good, mended)) = kept.read_and_mend() else { return Ok(()) };
    let Some(good) = good else { return kept.rewrite(|_| Ok(Some(SettingsText::with_defaults(known).to_bytes()))) };
    if kept.format.copy.as_ref() != Some(&good.bytes) && !kept.format.leans_on_copy(&good.bytes) {
        disk.copies.make(&kept.path, good.bytes);
    }
    mended
}

pub fn write(disk: &Disk, file: &SettingsFile, known: &[Setting], setting: &Setting, value: &Stored) -> io::Result<()> {
    let kept = kept(disk, file, known);
    let before = kept.peek().and_then(|good| kept.format.read(&good.bytes).ok()).map(|read| read.settings);
    kept.rewrite(|text| {
        let mut text = text.unwrap_or_default();
        // A line that is not TOML is written back as a comment. The file then seems sound and stops leaning on its
        // copy, so it must say for itself what the copy gave.
        if let (Some(before), Ok(after)) = (before, kept.format.read(&text.to_bytes())) {
            let lost = known.iter().filter(|other| after.settings.stored(other) != before.stored(other));
            lost.for_each(|other| text.set(other, before.stored(other)));
        }
        text.set(setting, value.clone());
        Ok(Some(text.to_bytes()))
    })
}

/// Puts the defaults in a file. Gives the names that the old settings are kept under.
pub fn reset(folders: Folders, file: &SettingsFile, known: &[Setting]) -> io::Result<Vec<PathBuf>> {
    let disk = Disk::new(folders);
    let _lock = disk.lock();
    let path = file.path(&disk.folders);
    let (copy, model) = (copy_of(&path), fs::metadata(&path).ok());
    // The copy goes first, or it would bring the file back. It is worth keeping only if it differs.
    if user_files::read(&copy).ok() == user_files::read(&path).ok() {
        atomic::remove_if_present(&copy)?;
    }
    let present = [&copy, &path].into_iter().filter(|file| file.exists());
    let kept = present.map(|file| atomic::set_aside(file, "before-reset")).collect::<io::Result<_>>()?;
    let defaults = SettingsText::with_defaults(known).to_bytes();
    atomic::write_like(&path, &defaults, model.as_ref())?;
    disk.copies.make(&path, defaults);
    Ok(kept)
}
