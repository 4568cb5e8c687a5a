//! Where the files are.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

pub const SETTINGS: &str = "settings.toml";
/// A folder of this name beside the program makes that copy portable.
const PORTABLE: &str = "pentacade-data";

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

    /// The folder beside the program, if its owner has made one.
    pub fn portable() -> Option<Self> {
        let folder = std::env::current_exe().ok()?.with_file_name(PORTABLE);
        folder.is_dir().then(|| Self::under(&folder))
    }

    /// The platform's usual folders, if there is a home folder.
    pub fn usual() -> Option<Self> {
        let usual = directories::ProjectDirs::from("", "", "pentacade")?;
        Some(Self { config: usual.config_dir().into(), data: usual.data_dir().into() })
    }

    pub fn settings_file(&self) -> PathBuf {
        self.config.join(SETTINGS)
    }

    /// A stored file's path under its folder, such as `players/2/profile.json`.
    pub fn name_of(&self, path: &Path) -> String {
        let name = path.strip_prefix(&self.data).or_else(|_| path.strip_prefix(&self.config)).unwrap_or(path);
        name.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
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
