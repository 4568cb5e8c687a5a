//! `pentacade reset-settings`

use std::io::{Write, stdout};

use super::{Failure, Options};
use crate::{
    arcade::{options, own_settings_file},
    store::{self, SettingsFile, Store},
};

pub fn run(options: &Options) -> Result<(), Failure> {
    let no_folder = || Failure::Usage("there is no home folder; name the settings' folder with --data-dir".into());
    let folders = options.folders().ok_or_else(no_folder)?;
    let (mut file, mut known) = (SettingsFile::Machine, options::all());
    if let Some(name) = &options.player {
        file = own_settings_file(&Store::open_to_read(folders.clone()), name).map_err(Failure::Data)?;
        known.retain(options::is_personal);
    }
    let path = file.path(&folders);
    let kept = store::reset_settings(folders, &file, &known).map_err(|error| Failure::in_file(&path, error))?;
    let mut out = stdout().lock();
    writeln!(out, "{} holds the defaults", path.display())?;
    Ok(kept.iter().try_for_each(|old| writeln!(out, "the old settings are in {}", old.display()))?)
}
