//! `pentacade` and `pentacade play`

use std::path::PathBuf;

use super::{Failure, Options, io, window};
use crate::{arcade::game_list, rules::blocks::practice::Book};

#[derive(clap::Args)]
pub struct Args {
    /// blocks, words, sudoku, moon, shades or pentathlon
    game: String,
    /// One of the game's modes [default: that of its latest save, or its first]
    #[arg(long)]
    mode: Option<String>,
    /// Who plays a new match: person, rookie, casual, skilled, expert or master for each seat, with +1 to +3 for a handicap
    #[arg(long, value_name = "SEAT,SEAT…", requires = "mode")]
    seats: Option<String>,
    /// A Sudoku puzzle of your own, or - for standard input
    #[arg(long, value_name = "FILE", conflicts_with = "mode")]
    puzzle: Option<PathBuf>,
    /// A fumen, or a link to one, to open in Blocks' practice room
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["puzzle", "seats"])]
    fumen: Option<String>,
}

pub fn run(args: &Args, options: &Options) -> Result<(), Failure> {
    let against_bot = (options.bot.is_some() && args.game.eq_ignore_ascii_case("blocks")).then_some("cpu");
    let mode_name = args.mode.as_deref().or(against_bot);
    let (game, mode) = game_list::look_up(&args.game, mode_name).map_err(Failure::Usage)?;
    if let Some(path) = &args.puzzle {
        let file = io::read_whole(path)?;
        // Read before there is a window, so that a bad file is reported wherever this is run.
        let read = game.import(&file, &Default::default(), &Default::default()).map(|read| read.map(drop));
        read.ok_or_else(|| Failure::Usage(format!("{} has no --puzzle", args.game)))?
            .map_err(|reason| Failure::in_file(path, reason))?;
        return window::open(options, |arcade| arcade.import(&file).map_err(|reason| Failure::in_file(path, reason)));
    }
    if let Some(fumen) = &args.fumen {
        return open_fumen(fumen, args, options);
    }
    let lineup =
        args.seats.as_ref().map(|seats| game_list::read_lineup(seats, mode)).transpose().map_err(Failure::Usage)?;
    window::open(options, |arcade| {
        if let Some(lineup) = &lineup {
            arcade.play_with(game, mode, lineup);
        } else if options.has_seed() {
            arcade.play_unless_saved(game, mode);
        } else if arcade.resume_offered(game, mode_name.map(|_| mode)).is_err() {
            arcade.play(game, mode);
        }
        Ok(())
    })
}

fn open_fumen(fumen: &str, args: &Args, options: &Options) -> Result<(), Failure> {
    let (game, mode) = game_list::look_up("blocks", Some("practice")).map_err(Failure::Usage)?;
    if args.game != game.info().id || args.mode.as_ref().is_some_and(|named| named != mode.id) {
        return Err(Failure::Usage("only the practice mode of blocks has --fumen".into()));
    }
    // Read before there is a window, so that a bad one is reported wherever this is run.
    Book::read(fumen).map_err(|error| Failure::Usage(format!("--fumen: {error}")))?;
    window::open(options, |arcade| {
        arcade.play_pasting(game, mode, fumen);
        Ok(())
    })
}
