//! Keeping `settings.toml`.

use std::io::{self, ErrorKind};

use super::{
    disk::Disk,
    document::Fault,
    folders::Folders,
    settings_text::{self, SettingsText},
    user_files,
};
use crate::{
    settings::{Setting, Settings},
    text::files as text,
};

/// What is wrong with the file, found without changing anything. None if there is no file.
pub fn inspect(folders: &Folders, known: &[Setting]) -> Option<Vec<String>> {
    match user_files::read(&folders.settings_file()).and_then(|bytes| settings_text::parse(&bytes, known)) {
        Ok((_, problems)) => Some(problems),
        Err(Fault::Unreadable(error)) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => None,
        Err(fault) => Some(vec![fault.to_string()]),
    }
}

pub fn read(disk: &Disk, known: &[Setting]) -> Settings {
    let _lock = disk.lock();
    let Ok(Some((settings, problems))) =
        disk.read_with(&disk.folders.settings_file(), |bytes| settings_text::parse(bytes, known))
    else {
        return Settings::default();
    };
    for problem in problems {
        disk.notify(&problem, text::SettingsProblem { problem: &problem }.text());
    }
    settings
}

/// Writes every setting with its default and its explanation, if there is no file.
pub fn create(disk: &Disk, known: &[Setting]) -> io::Result<()> {
    if disk.folders.settings_file().exists() {
        return Ok(());
    }
    change(disk, |text| known.iter().for_each(|setting| text.set(setting, setting.default)))
}

pub fn write(disk: &Disk, setting: &Setting, value: i32) -> io::Result<()> {
    change(disk, |text| text.set(setting, value))
}

fn change(disk: &Disk, edit: impl FnOnce(&mut SettingsText)) -> io::Result<()> {
    disk.rewrite(&disk.folders.settings_file(), true, SettingsText::read, |text| {
        let mut text = text.unwrap_or_default();
        edit(&mut text);
        Ok(Some(text.to_string().into_bytes()))
    })
}
