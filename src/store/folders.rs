//! Where the files are.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

#[derive(Clone, Debug)]
pub struct Folders {
    /// For the settings file.
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    pub fn under(folder: &Path) -> Self {
        Self { config: folder.into(), data: folder.into() }
    }

    /// The platform's usual folders, if there is a home folder.
    pub fn usual() -> Option<Self> {
        let usual = directories::ProjectDirs::from("", "", "pentacade")?;
        Some(Self { config: usual.config_dir().into(), data: usual.data_dir().into() })
    }

    pub fn settings_file(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    /// Finds out whether the data folder can be written, without making it or leaving anything behind.
    pub fn probe(&self) -> io::Result<()> {
        let nearest = self.data.ancestors().find(|folder| folder.exists()).unwrap_or(".".as_ref());
        let probe = nearest.join(format!(".pentacade-probe-{}", std::process::id()));
        let written = fs::write(&probe, "probe");
        let _ = fs::remove_file(&probe);
        written
    }
}
