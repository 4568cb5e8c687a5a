//! Keeping a `settings.toml`.

use std::{io, path::PathBuf};

use super::{
    atomic,
    disk::Disk,
    document::Fault,
    folders::{Folders, SETTINGS},
    kept_file::{Format, KeptFile},
    settings_text::{self, SettingsText},
    user_files,
};
use crate::{
    settings::{Setting, Settings},
    text::files as text,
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

struct Toml;

impl Format for Toml {
    type Contents = SettingsText;
    const BACKED_UP: bool = true;

    fn parse(&self, bytes: &[u8]) -> Result<SettingsText, Fault> {
        SettingsText::read(bytes)
    }

    fn outdated_version(&self, bytes: &[u8]) -> Option<u64> {
        settings_text::outdated_version(bytes)
    }
}

fn kept<'a>(disk: &'a Disk, file: &SettingsFile) -> KeptFile<'a, Toml> {
    disk.file(file.path(&disk.folders), Toml)
}

/// What is wrong with the file, found without changing anything. None if there is no file.
pub fn inspect(folders: &Folders, known: &[Setting]) -> Option<Vec<String>> {
    match user_files::read(&folders.settings_file()).and_then(|bytes| settings_text::parse(&bytes, known)) {
        Ok((_, problems)) => Some(problems),
        Err(Fault::Unreadable(error)) if atomic::is_absent(&error) => None,
        Err(fault) => Some(vec![fault.to_string()]),
    }
}

pub fn peek(disk: &Disk, file: &SettingsFile, known: &[Setting]) -> Option<Settings> {
    settings_text::parse(&kept(disk, file).peek()?.bytes, known).ok().map(|(settings, _)| settings)
}

pub fn read(disk: &Disk, file: &SettingsFile, known: &[Setting]) -> Option<Settings> {
    let _lock = disk.lock();
    let kept = kept(disk, file);
    let (settings, problems) = settings_text::parse(&kept.read().ok()??.bytes, known).ok()?;
    for problem in problems {
        let message = text::SettingsProblem { file: kept.name(), problem }.text();
        disk.notices.tell_once(&message, message.clone());
    }
    Some(settings)
}

/// Writes every setting with its default and its explanation, if there is no file.
pub fn create(disk: &Disk, file: &SettingsFile, known: &[Setting]) -> io::Result<()> {
    let kept = kept(disk, file);
    if kept.path.exists() {
        return Ok(());
    }
    kept.rewrite(|text| Ok(Some(text.unwrap_or_else(|| SettingsText::with_defaults(known)).to_string().into_bytes())))
}

pub fn write(disk: &Disk, file: &SettingsFile, setting: &Setting, value: i32) -> io::Result<()> {
    kept(disk, file).rewrite(|text| {
        let mut text = text.unwrap_or_default();
        text.set(setting, value);
        Ok(Some(text.to_string().into_bytes()))
    })
}
