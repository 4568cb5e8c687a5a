//! `pentacade shades`

use std::{
    hint::black_box,
    io::{Write, stdout},
    time::Instant,
};

use clap::{ValueEnum, builder::PossibleValue};

use super::{Failure, Options, io};
use crate::rules::shades::{Ladder, STAGES, Stage, Vision, side_of};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the 60 stages that a seed plays
    ///
    /// Each line is STAGE SIDE BASE ODD INDEX: the stage's number, its tiles a side, its two colours
    /// as #RRGGBB, and the odd tile, counted from 0, row by row.
    Deal {
        /// The colour vision to deal for
        #[arg(long, value_name = "KIND", default_value = "typical", ignore_case = true)]
        vision: Vision,
    },
    /// Time the dealing of a stage, for each kind of colour vision
    #[command(hide = true)]
    Bench {
        /// How many games to deal for each
        #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=100_000))]
        games: u64,
    },
}

impl ValueEnum for Vision {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.name().into())
    }
}

pub fn run(command: Command, options: &Options) -> Result<(), Failure> {
    match command {
        Command::Deal { vision } => deal(options.seed(), vision),
        Command::Bench { games } => Vision::ALL.into_iter().try_for_each(|vision| bench(games, vision)),
    }
}

fn deal(seed: u64, vision: Vision) -> Result<(), Failure> {
    let mut out = stdout().lock();
    for (number, Stage { base, odd, tile }) in (1..).zip(Ladder::new(seed, vision)) {
        writeln!(out, "{number} {} {base} {odd} {tile}", side_of(number))?;
    }
    Ok(())
}

fn bench(games: u64, vision: Vision) -> Result<(), Failure> {
    let mut micros = Vec::new();
    for seed in io::progress(Some(games), "games").wrap_iter(0..games) {
        let mut ladder = Ladder::new(seed, vision);
        for _ in 0..STAGES {
            let start = Instant::now();
            black_box(ladder.next());
            micros.push(start.elapsed().as_micros());
        }
    }
    micros.sort_unstable();
    let [median, p99] = [50, 99].map(|percent| micros[micros.len() * percent / 100]);
    Ok(writeln!(stdout(), "{}: median {median} µs, p99 {p99} µs a stage", vision.name())?)
}
