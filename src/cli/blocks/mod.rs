//! `pentacade blocks`

mod clear;
mod measure;
mod protocol;
mod review;

use std::io::{Write, stdout};

use super::{Failure, Options, io};
use crate::rules::blocks::{
    Kind, Piece,
    board::Board,
    position::MOST_QUEUED,
    reach::{Reach, perft},
};

/// Each piece multiplies the count by up to 35, so one more than this would take days.
const LONGEST_QUEUE: usize = 9;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Count the ways to place a queue of pieces on an empty field
    Perft {
        /// Up to nine of the letters I, O, T, J, L, S and Z, such as TIOL
        #[arg(value_parser = |text: &str| parse_queue(text, LONGEST_QUEUE))]
        queue: Queue,
    },
    /// Find a perfect clear within four rows, and print it as a fumen with a page for each piece
    Clear {
        /// The field: the first page of a fumen, or of a link to one
        fumen: String,
        /// Up to 140 of the letters I, O, T, J, L, S and Z. The hold starts empty
        #[arg(value_parser = |text: &str| parse_queue(text, MOST_QUEUED))]
        queue: Queue,
    },
    /// Run the bot, speaking the Tetris Bot Protocol on standard input and output
    Bot,
    /// Judge each piece of a replay, and print a JSON line for it
    Review(review::Args),
    /// Measure the review, on games of the bot's with blunders planted in them
    #[command(hide = true)]
    Plant(review::PlantArgs),
    /// Measure the bot's attack and speed, playing alone
    #[command(hide = true)]
    Solo(measure::SoloArgs),
    /// Play each strength of the bot against the one below
    #[command(hide = true)]
    Ladder(measure::LadderArgs),
    /// Measure an opponent's attack and pace, in rounds against the strength below
    #[command(hide = true)]
    Spar(measure::SparArgs),
    /// Improve the bot's weights by self-play, and print them
    #[command(hide = true)]
    Tune(measure::TuneArgs),
}

#[derive(Clone)]
pub struct Queue(Vec<Kind>);

fn parse_queue(text: &str, longest: usize) -> Result<Queue, String> {
    let kind = |letter: char| {
        Kind::from_letter(letter.to_ascii_uppercase())
            .ok_or_else(|| format!("`{letter}` is not a piece; choose from I, O, T, J, L, S and Z"))
    };
    let queue: Vec<Kind> =
        text.chars().filter(|&letter| letter != ',' && !letter.is_whitespace()).map(kind).collect::<Result<_, _>>()?;
    match queue.len() {
        length if (1..=longest).contains(&length) => Ok(Queue(queue)),
        length => Err(format!("it has {length} pieces; give from 1 to {longest}")),
    }
}

pub fn run(command: Command, options: &Options) -> Result<(), Failure> {
    match command {
        Command::Perft { queue } => Ok(writeln!(stdout(), "{}", count_placements(&queue.0))?),
        Command::Clear { fumen, queue } => clear::run(&fumen, &queue.0),
        Command::Bot => protocol::serve(),
        Command::Review(args) => review::review(&args),
        Command::Plant(args) => review::plant(&args),
        Command::Solo(args) => measure::solo(&args),
        Command::Ladder(args) => measure::ladder(&args),
        Command::Spar(args) => measure::spar(&args),
        Command::Tune(args) => measure::tune(&args, options.seed()),
    }
}

/// [`perft`], with progress shown by the first piece's placements.
fn count_placements(queue: &[Kind]) -> u64 {
    let [first, rest @ ..] = queue else { return 1 };
    let empty = Board::default();
    let reach = Reach::new(&empty, Piece::spawned(*first));
    let (progress, mut count) = (io::progress(Some(reach.count()), "first placements"), 0);
    reach.for_each(|placement| {
        let mut board = empty;
        board.place(placement.piece);
        count += perft(&board, rest);
        progress.inc(1);
    });
    count
}
