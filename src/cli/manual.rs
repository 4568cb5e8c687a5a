//! The hidden `pentacade manual`, which packaging runs.

use std::{fs, path::PathBuf};

use clap_complete::Shell;

use super::io::Failure;

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the man pages and the shell completions
    folder: PathBuf,
}

pub fn run(Args { folder }: &Args, command: &clap::Command) -> Result<(), Failure> {
    let write = || {
        fs::create_dir_all(folder)?;
        clap_mangen::generate_to(command.clone(), folder)?;
        [Shell::Bash, Shell::Zsh, Shell::Fish].into_iter().try_for_each(|shell| {
            clap_complete::generate_to(shell, &mut command.clone(), "pentacade", folder).map(drop)
        })
    };
    write().map_err(|error| Failure::in_file(folder, error))
}
