//! `pentacade moon`

use std::{
    io::{Write, stdout},
    num::NonZero,
    path::{Path, PathBuf},
    sync::atomic::{AtomicU32, Ordering},
};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::Deserialize;

use super::{Failure, Options, cores::for_each_on_all_cores, io};
use crate::{
    lines::Lines,
    rules::{
        Ending,
        moon::{
            Board, Card, LEVELS, Nodes, Phase, Side, Wildcard, atlas,
            bot::Bot,
            nodes,
            scoring::{Haul, MAX_NODES, MAX_PATHS, Table},
            stars::{self, Star},
            trials,
        },
    },
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the points and the claimed nodes of each position
    ///
    /// Each line is a JSON object: {"edges": [[0, 1]], "phases": [3, null], "node": 1, "phase": 3}.
    /// A position may have 64 nodes, and 10,000 paths through the new card.
    Score {
        /// JSON lines, or - for standard input
        file: PathBuf,
    },
    /// Let two players meet, and print A's wins, losses and ties
    Duel(Duel),
    /// Play the campaign's levels with a stand-in, and print how often it earns each star
    ///
    /// Each line has the level, its board, and the per cent of games that earned the win, the margin and the feat.
    Ladder {
        /// The levels to play, or else all
        #[arg(value_name = "LEVEL", value_parser = clap::value_parser!(u8).range(1..=i64::from(LEVELS)))]
        levels: Vec<u8>,
        /// How many games to play at each
        #[arg(long, value_name = "N", default_value = "100")]
        games: NonZero<u32>,
    },
    /// Measure what each wildcard adds to the win rate of one of two equal bots
    ///
    /// Each line has a wildcard, its price, the per cent of games won with it, the points that adds to the first line's,
    /// which is for no wildcard, and the per cent of games in which it was spent.
    Worth {
        /// How many games to play with each
        #[arg(long, value_name = "N", default_value = "1000")]
        games: NonZero<u32>,
    },
}

#[derive(clap::Args)]
pub struct Duel {
    /// A level from 1 to 30, random, greedy or casual
    a: Bot,
    /// The other player; the two take turns to open
    b: Bot,
    /// One of the campaign's boards, listed from level 1 to 30
    #[arg(long, value_name = "NAME", default_value = "9x3", value_parser = board_parser())]
    board: Board,
    /// How many games to play
    #[arg(long, value_name = "N", default_value = "100")]
    games: NonZero<u32>,
}

fn board_parser() -> impl TypedValueParser<Value = Board> {
    let names = PossibleValuesParser::new(atlas::CAMPAIGN.iter().map(|sketch| sketch.id));
    names.try_map(|name| Board::named(&name).ok_or("there is no such board"))
}

pub fn run(command: Command, options: &Options) -> Result<(), Failure> {
    match command {
        Command::Score { file } => score(&file),
        Command::Duel(duel) => {
            let [wins, losses, ties] = duel.play_all(options.seed());
            Ok(writeln!(stdout(), "{wins} {losses} {ties}")?)
        }
        Command::Ladder { levels, games } if levels.is_empty() => ladder(1..=LEVELS, games, options.seed()),
        Command::Ladder { levels, games } => ladder(levels, games, options.seed()),
        Command::Worth { games } => worth(games, options.seed()),
    }
}

fn score(path: &Path) -> Result<(), Failure> {
    let mut out = stdout().lock();
    for line in Lines::new(io::open(path)?) {
        let line = line.map_err(|error| Failure::in_file(path, error))?;
        if line.text.trim().is_empty() {
            continue;
        }
        let haul = score_line(&line.text)
            .map_err(|reason| Failure::in_file(path, format!("line {}: {reason}", line.number)))?;
        writeln!(out, r#"{{"points": {}, "claimed": {:?}}}"#, haul.points, Vec::from_iter(Nodes(haul.claimed)))?;
    }
    Ok(())
}

pub fn score_line(json: &str) -> Result<Haul, String> {
    Position::parse(json)?.score()
}

/// One line of `moon score`.
#[derive(Deserialize)]
#[serde(expecting = "an object with edges, phases, node and phase")]
struct Position {
    edges: Vec<[usize; 2]>,
    phases: Vec<Option<Phase>>,
    node: usize,
    phase: Phase,
}

impl Position {
    fn parse(json: &str) -> Result<Self, String> {
        serde_json::from_str(json).map_err(|error| {
            // The reader sees one line at a time, so its own line number would mislead.
            let reason = error.to_string().replace(" at line 1 column ", " at column ");
            if error.is_data() {
                reason.replace("expected usize", "expected a node's number")
            } else {
                format!("each line must be one JSON object: {reason}")
            }
        })
    }

    fn score(&self) -> Result<Haul, String> {
        self.check()?;
        let links = nodes::links(self.phases.len(), &self.edges);
        let cards: Vec<_> = self.phases.iter().map(|phase| phase.map(|phase| Card { phase, owner: None })).collect();
        let scoring = Table::new(&links, &cards).score(&links, Side::Player, self.node, self.phase);
        scoring.is_complete.then(|| scoring.haul()).ok_or(format!("over {MAX_PATHS} paths run through the card"))
    }

    fn check(&self) -> Result<(), String> {
        let (size, node) = (self.phases.len(), self.node);
        if size > MAX_NODES {
            return Err(format!("there are {size} nodes, and the most is {MAX_NODES}"));
        }
        if let Some(edge) = self.edges.iter().find(|[a, b]| a == b || *a.max(b) >= size) {
            return Err(format!("edge {edge:?} does not join two of the {size} nodes"));
        }
        match self.phases.get(node) {
            None => Err(format!("node {node} is not one of the {size} nodes, which count from 0")),
            Some(Some(_)) => Err(format!("node {node} is not empty")),
            Some(None) => Ok(()),
        }
    }
}

impl Duel {
    /// A's wins, losses and ties.
    fn play_all(&self, seed: u64) -> [u32; 3] {
        count(self.games, |game| {
            let ending = trials::duel([self.a, self.b], self.board.clone(), None, seed, game).board_ending();
            [Ending::Won, Ending::Lost, Ending::Tied].map(|counted| ending == Some(counted))
        })
    }
}

fn ladder(levels: impl IntoIterator<Item = u8>, games: NonZero<u32>, seed: u64) -> Result<(), Failure> {
    for level in levels {
        let earn = |game| {
            let earned = stars::earned(&trials::level(level, seed, game));
            Star::ALL.map(|star| earned.has(star))
        };
        let [win, margin, feat] = count(games, earn).map(|count| percent(count, games));
        let board = atlas::CAMPAIGN[usize::from(level) - 1].id;
        writeln!(stdout(), "{level} {board} {win:.1} {margin:.1} {feat:.1}")?;
    }
    Ok(())
}

fn worth(games: NonZero<u32>, seed: u64) -> Result<(), Failure> {
    let mut without = None;
    for wildcard in [None].into_iter().chain(Wildcard::ALL.map(Some)) {
        let play = |game| {
            let round = trials::with_wildcard(wildcard, seed, game);
            [round.board_ending() == Some(Ending::Won), !round.position.spent.is_empty()]
        };
        let [won, spent] = count(games, play).map(|count| percent(count, games));
        let (name, added) = (serde_json::json!(wildcard), won - *without.get_or_insert(won));
        let (name, price) = (name.as_str().unwrap_or("none"), wildcard.map_or(0, Wildcard::price));
        writeln!(stdout(), "{name} {price} {won:.1} {added:+.1} {spent:.1}")?;
    }
    Ok(())
}

/// In how many games each thing that `play` answers is so. Each has its own seed, so the count of cores changes nothing.
fn count<const N: usize>(games: NonZero<u32>, play: impl Fn(u32) -> [bool; N] + Sync) -> [u32; N] {
    let progress = io::progress(Some(games.get().into()), "games");
    let counts = [const { AtomicU32::new(0) }; N];
    for_each_on_all_cores(games.get() as usize, |game| {
        for (count, is_so) in counts.iter().zip(play(game as u32)) {
            count.fetch_add(is_so.into(), Ordering::Relaxed);
        }
        progress.inc(1);
    });
    counts.map(AtomicU32::into_inner)
}

fn percent(count: u32, games: NonZero<u32>) -> f64 {
    100.0 * f64::from(count) / f64::from(games.get())
}
