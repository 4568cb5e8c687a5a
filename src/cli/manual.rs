//! The hidden `pentacade manual`, which packaging runs.

use std::{collections::BTreeSet, fs, path::PathBuf};

use clap::builder::PossibleValuesParser;
use clap_complete::Shell;

use super::io::Failure;
use crate::arcade::game_list::{GAMES, PENTATHLON};

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the man pages and the shell completions
    folder: PathBuf,
}

const WHERE: &str = "The manual is in /usr/share/doc/pentacade, or beside the program. \
    `pentacade doctor` says where settings, saves and scores are kept.";

/// `play` checks these names itself, to give better advice than clap would. The shells still need to be told them.
fn with_names(command: clap::Command) -> clap::Command {
    let games = Vec::from_iter(GAMES.iter().chain([&PENTATHLON]).map(|game| game.info()));
    let modes = BTreeSet::from_iter(games.iter().flat_map(|game| game.modes).map(|mode| mode.id));
    command.mut_subcommand("play", |play| {
        play.mut_arg("game", |game| game.value_parser(PossibleValuesParser::new(games.iter().map(|game| game.id))))
            .mut_arg("mode", |mode| mode.value_parser(PossibleValuesParser::new(modes)))
    })
}

pub fn run(Args { folder }: &Args, command: &clap::Command) -> Result<(), Failure> {
    let write = || {
        fs::create_dir_all(folder)?;
        clap_mangen::generate_to(command.clone().after_long_help(WHERE), folder)?;
        [Shell::Bash, Shell::Zsh, Shell::Fish].into_iter().try_for_each(|shell| {
            clap_complete::generate_to(shell, &mut with_names(command.clone()), "pentacade", folder).map(drop)
        })
    };
    write().map_err(|error| Failure::in_file(folder, error))
}
