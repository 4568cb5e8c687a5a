//! Keeping `settings.toml`.

use std::{io, path::PathBuf};

use super::{
    Disk,
    settings_text::{self, SettingsText},
};
use crate::ui::{Setting, Settings};

fn path(disk: &Disk) -> PathBuf {
    disk.folders.config.join("settings.toml")
}

pub fn read(disk: &Disk, known: &[Setting]) -> Settings {
    let _lock = disk.lock();
    let Ok(Some((settings, problems))) = disk.read_with(&path(disk), |bytes| settings_text::parse(bytes, known)) else {
        return Settings::default();
    };
    for problem in problems {
        disk.notify(&problem, format!("settings.toml {problem}"));
    }
    settings
}

/// Writes every setting with its default and its explanation, if there is no file.
pub fn create(disk: &Disk, known: &[Setting]) -> io::Result<()> {
    if path(disk).exists() {
        return Ok(());
    }
    change(disk, |text| known.iter().for_each(|setting| text.set(setting, setting.default)))
}

pub fn write(disk: &Disk, setting: &Setting, value: i32) -> io::Result<()> {
    change(disk, |text| text.set(setting, value))
}

fn change(disk: &Disk, edit: impl FnOnce(&mut SettingsText)) -> io::Result<()> {
    disk.rewrite(&path(disk), true, SettingsText::read, |text| {
        let mut text = text.unwrap_or_default();
        edit(&mut text);
        Ok(Some(text.to_string().into_bytes()))
    })
}
