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
        Ending, Rng, Rules,
        moon::{
            Board, Card, Nodes, Opponent, Phase, Round, Side, Terms, atlas,
            bot::Bot,
            nodes,
            scoring::{Haul, MAX_NODES, MAX_PATHS, Table},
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
}

#[derive(clap::Args)]
pub struct Duel {
    /// A level from 1 to 10, random, greedy or casual
    a: Bot,
    /// The other player; the two take turns to open
    b: Bot,
    /// One of the campaign's boards, listed from level 1 to 10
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
    }
}

fn score(path: &Path) -> Result<(), Failure> {
    let mut out = stdout().lock();
    for line in Lines::new(io::open(path)?) {
        let line = line.map_err(|error| Failure::in_file(path, error))?;
        if line.text.trim().is_empty() {
            continue;
        }
        let haul = Position::parse(&line.text).and_then(|position| position.score());
        let haul = haul.map_err(|reason| Failure::in_file(path, format!("line {}: {reason}", line.number)))?;
        writeln!(out, r#"{{"points": {}, "claimed": {:?}}}"#, haul.points, Vec::from_iter(Nodes(haul.claimed)))?;
    }
    Ok(())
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
    /// A's wins, losses and ties. Each game has its own seed, so the count of cores changes nothing.
    fn play_all(&self, seed: u64) -> [u32; 3] {
        let progress = io::progress(Some(self.games.get().into()), "games");
        let counts = [const { AtomicU32::new(0) }; 3];
        for_each_on_all_cores(self.games.get() as usize, |game| {
            counts[self.play(seed, game as u32) as usize].fetch_add(1, Ordering::Relaxed);
            progress.inc(1);
        });
        counts.map(AtomicU32::into_inner)
    }

    fn play(&self, seed: u64, game: u32) -> Ending {
        let seed = Rng::new(seed, &format!("moon.duel.{game}")).next_u64();
        let terms = Terms { opener: Side::BOTH[game as usize % 2], ..Terms::against(Opponent::Person, seed) };
        let mut round = Round::on_terms(self.board.clone(), terms, &[]);
        loop {
            if let Some(outcome) = round.outcome() {
                return outcome.ending;
            }
            let bot = if round.turn() == Side::Player { self.a } else { self.b };
            round.apply(&bot.choose(&round)).expect("bots make legal moves");
        }
    }
}
