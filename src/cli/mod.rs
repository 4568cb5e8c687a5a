//! The command line: one file a subcommand.

mod animation;
mod bench;
mod blocks;
mod cores;
mod doctor;
mod endure;
mod footprint;
mod io;
mod manual;
pub(crate) mod moon;
mod options;
mod play;
mod replay;
mod reset_settings;
mod scores;
mod script;
mod shades;
mod sudoku;
mod window;
pub(crate) mod words;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use io::Failure;
use options::Options;

/// A retro arcade of five puzzle games. With no command, it opens the lobby.
#[derive(Parser)]
#[command(name = "pentacade", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a game, or its save if there is one
    Play(play::Args),
    /// Run the console with no window, as fast as it can go
    Script(script::Args),
    /// Watch a replay, verify it, or make a GIF of it
    Replay(replay::Args),
    /// Print the top tens as JSON lines; with --player, only that player's scores
    Scores,
    /// Check the display, the presenter, audio, pads and the data folder
    Doctor,
    /// Put the settings back to their defaults, and keep the old file; with --player, only that player's
    ResetSettings,
    #[command(hide = true)]
    Manual(manual::Args),
    #[command(hide = true)]
    Monkey(endure::MonkeyArgs),
    #[command(hide = true)]
    Soak(endure::SoakArgs),
    #[command(hide = true)]
    CreditLengths(endure::CreditArgs),
    /// Time the drawing and the ticks of the busiest scenes
    Bench(bench::Args),
    /// Count Blocks placements, or run its bot
    #[command(subcommand)]
    Blocks(blocks::Command),
    /// Mark, list and solve words
    #[command(subcommand)]
    Words(words::Command),
    /// Solve, grade and generate Sudoku puzzles
    #[command(subcommand)]
    Sudoku(sudoku::Command),
    /// Score Half Moon positions, or let its players duel
    #[command(subcommand)]
    Moon(moon::Command),
    /// Print Odd Shade's stages
    #[command(subcommand)]
    Shades(shades::Command),
}

/// Runs the program. Exit 0 on success, 1 on bad data, 2 on bad usage.
pub fn main() -> ExitCode {
    let Cli { command, options } = Cli::parse();
    let result = match command {
        None => window::open(&options, |_| Ok(())),
        Some(Command::Play(args)) => play::run(&args, &options),
        Some(Command::Replay(args)) => replay::run(&args, &options),
        Some(Command::Monkey(args)) => endure::monkey(&args, &options),
        Some(Command::Soak(args)) => endure::soak(&args, &options),
        Some(Command::CreditLengths(args)) => endure::credit_lengths(&args),
        Some(Command::Scores) => scores::run(&options),
        Some(Command::Doctor) => doctor::run(&options),
        Some(Command::ResetSettings) => reset_settings::run(&options),
        Some(Command::Manual(args)) => manual::run(&args, &Cli::command()),
        Some(Command::Script(args)) => script::run(&args, &options),
        Some(Command::Bench(args)) => bench::run(&args, &options),
        Some(Command::Blocks(command)) => blocks::run(command, &options),
        Some(Command::Words(command)) => words::run(command, &options),
        Some(Command::Sudoku(command)) => sudoku::run(command, &options),
        Some(Command::Moon(command)) => moon::run(command, &options),
        Some(Command::Shades(command)) => shades::run(command, &options),
    };
    let (message, code) = match result {
        Ok(()) | Err(Failure::ClosedPipe) => return ExitCode::SUCCESS,
        Err(Failure::Data(message)) => (message, 1),
        Err(Failure::Usage(message)) => (message, 2),
    };
    io::warn(message);
    ExitCode::from(code)
}
