//! The options that may come before or after any subcommand.

use std::{
    hash::{BuildHasher, RandomState},
    path::PathBuf,
};

use super::io::Failure;
use crate::{
    arcade::{Arcade, Name, SeedSource, Setup, options::RunLanguage},
    bot_process::{self, BotProcess, Patience},
    input::KeySet,
    store::{Folders, Store},
    text::Language,
};

#[derive(clap::Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Options {
    /// Deal from this seed, as shown on a result, for practice
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// Keep settings, saves, scores and replays in this folder
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Play as this player, who is made if there is none of that name
    #[arg(long, global = true, value_name = "NAME", value_parser = Name::new, conflicts_with = "kiosk")]
    pub player: Option<Name>,
    /// Play Blocks against this Tetris Bot Protocol program, in place of the game's own bot
    #[arg(long, global = true, value_name = "COMMAND", conflicts_with = "kiosk")]
    pub bot: Option<String>,
    /// Start fullscreen
    #[arg(long, global = true)]
    pub fullscreen: bool,
    /// Run as an unattended cabinet
    #[arg(long, global = true)]
    pub kiosk: bool,
    /// For front ends: leaving the game that `play` opened exits, as does holding Select and Start
    #[arg(long, global = true, conflicts_with = "kiosk")]
    exit_to_launcher: bool,
    /// What the keyboard is [default: cabinet with --kiosk, else desktop]
    #[arg(long, global = true, value_enum)]
    keys: Option<Keys>,
    /// Turn the picture clockwise
    #[arg(long, global = true, value_name = "DEGREES", value_enum)]
    pub rotate: Option<Rotation>,
    /// How frames reach the screen; auto takes pixels on a real GPU
    #[arg(long, global = true, value_enum, default_value_t)]
    pub presenter: Presenter,
    /// Speak this language [default: each player's setting, or else the system's in a window]
    #[arg(long, global = true, value_enum)]
    pub language: Option<Language>,
    /// Play no sound
    #[arg(long, global = true)]
    pub mute: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Keys {
    Desktop,
    Cabinet,
}

/// In order of quarter turns.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Rotation {
    #[value(name = "0")]
    None,
    #[value(name = "90")]
    Quarter,
    #[value(name = "180")]
    Half,
    #[value(name = "270")]
    ThreeQuarters,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Presenter {
    #[default]
    Auto,
    Pixels,
    Software,
}

impl Options {
    pub fn has_seed(&self) -> bool {
        self.seed.is_some()
    }

    /// The seed that was given, or a random one.
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000)
    }

    /// Chooses the player whom `--player` names, if it does.
    pub fn choose_player(&self, arcade: &mut Arcade) -> Result<(), Failure> {
        self.player.iter().try_for_each(|name| arcade.choose_player_named(name)).map_err(Failure::Data)
    }

    /// Starts the program that `--bot` names, if it does.
    pub fn start_bot(&self) -> Result<Option<BotProcess>, Failure> {
        let Some(command) = &self.bot else { return Ok(None) };
        // Clap misses this when the two are on different sides of a subcommand.
        if self.kiosk {
            return Err(Failure::Usage("--bot cannot be used with --kiosk".into()));
        }
        let words = bot_process::split(command).map_err(|reason| Failure::Usage(format!("--bot: {reason}")))?;
        BotProcess::start(words, Patience::USUAL).map(Some).map_err(|reason| Failure::Data(format!("--bot: {reason}")))
    }

    /// A console that keeps its files in `folders`, or keeps none.
    pub fn setup(&self, folders: Option<Folders>) -> Setup {
        let keys = match self.keys {
            Some(Keys::Cabinet) => KeySet::Cabinet,
            None if self.kiosk => KeySet::Cabinet,
            Some(Keys::Desktop) | None => KeySet::Desktop,
        };
        Setup {
            seed: self.seed(),
            seed_source: if self.has_seed() { SeedSource::Player } else { SeedSource::Chance },
            today: jiff::ZonedDateTime::now().date(),
            store: folders.map(Store::open).unwrap_or_default(),
            keys,
            kiosk: self.kiosk,
            exits_to_launcher: self.exit_to_launcher,
            language: self.language.map(RunLanguage::Forced).unwrap_or_default(),
        }
    }
}
