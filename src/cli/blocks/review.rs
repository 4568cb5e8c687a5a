//! `pentacade blocks review`, and the measurement of its judgement.

use std::{
    io::{Write, stdout},
    path::PathBuf,
};

use clap::value_parser;

use crate::{
    arcade::Replay,
    cli::{Failure, io},
    games::review::costliest,
    rules::blocks::{
        Goal,
        review::{SLIP, trial::Trial},
        terms::STRENGTHS,
    },
    store,
};

#[derive(clap::Args)]
pub struct Args {
    /// A file from the data folder's replays/, or - for standard input
    replay: PathBuf,
    /// Which side of a match to review
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..=2))]
    seat: u8,
}

#[derive(clap::Args)]
pub struct PlantArgs {
    /// The games for each goal, with blunders and again without
    #[arg(long, default_value_t = 30, value_parser = value_parser!(u32).range(1..=10_000))]
    games: u32,
    /// The strength of the bot that plays them
    #[arg(long, default_value_t = STRENGTHS, value_parser = value_parser!(u8).range(1..=i64::from(STRENGTHS)))]
    strength: u8,
}

pub fn review(args: &Args) -> Result<(), Failure> {
    let refuse = |reason: String| Failure::in_file(&args.replay, reason);
    let replay: Replay = store::decode(&io::read_whole(&args.replay)?).map_err(|fault| refuse(fault.to_string()))?;
    let (game, mode) = replay.header.look_up().map_err(refuse)?;
    if game.info().id != "blocks" {
        return Err(refuse(format!("it is a replay of {}, not of blocks", game.info().id)));
    }
    let (mut review, progress) =
        (replay.review(usize::from(args.seat) - 1).map_err(refuse)?, io::progress(None, "steps"));
    while !review.think().map_err(|invalid| refuse(invalid.to_string()))? {
        progress.inc(1);
    }
    drop(progress);
    if args.seat > 1 && review.moves() == 0 {
        return Err(refuse(format!("no piece was placed from seat {} in this game of {}", args.seat, mode.id)));
    }
    let (costliest, mut out) = (costliest(&review.judgements()), stdout().lock());
    for (index, mut report) in (0..).map_while(|index| Some((index, review.report(index)?))) {
        report["costliest"] = costliest.iter().position(|&costly| costly == index).map(|place| place + 1).into();
        writeln!(out, "{report}")?;
    }
    Ok(())
}

pub fn plant(&PlantArgs { games, strength }: &PlantArgs) -> Result<(), Failure> {
    // The bot may finish a dig in fifty pieces.
    for (goal, pieces) in [(Goal::Ultra, 100), (Goal::Sprint, 100), (Goal::Dig, 45)] {
        let (mut found, mut planted, mut slips, mut placed, mut first_mark, mut ticks) = (0, 0, 0, 0, 0, 0);
        for seed in 1..=games.into() {
            let run = |has_blunders| Trial { goal, strength, seed, pieces, has_blunders }.run();
            let (spoilt, clean) = (run(true), run(false));
            (found, planted) = (found + spoilt.found(), planted + spoilt.planted.len());
            (first_mark, ticks) = (first_mark.max(spoilt.first_mark.unwrap_or_default()), ticks.max(spoilt.ticks));
            slips += clean.verdicts().filter(|verdict| verdict.loss >= SLIP).count();
            placed += clean.verdicts().count();
        }
        writeln!(
            stdout(),
            "{goal:?}: {found} of {planted} blunders among the three worst; first mark within {first_mark} ticks, \
             all within {ticks}; without blunders, {slips} slips or worse in {placed} pieces"
        )?;
    }
    Ok(())
}
