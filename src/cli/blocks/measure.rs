//! The bot's benchmarks and its tuner.

use std::{
    io::{Write, stdout},
    time::Instant,
};

use clap::value_parser;

use crate::{
    cli::{Failure, io},
    rules::{
        TICKS_PER_SECOND,
        blocks::{
            bot::{
                Effort, Weights,
                practice::{Duel, Solo, duel},
                tuner::Tuner,
            },
            terms::STRENGTHS,
        },
    },
};

#[derive(clap::Args)]
pub struct SoloArgs {
    /// Play one game for each seed from 1 to this
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    seeds: u32,
    /// The length of each game
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    pieces: u32,
    /// The boards kept after each piece of the search
    #[arg(long, default_value_t = Effort::FULL.width as u16, value_parser = value_parser!(u16).range(1..))]
    width: u16,
}

#[derive(clap::Args)]
pub struct LadderArgs {
    /// The rounds that each pair plays
    #[arg(long, default_value_t = 30, value_parser = value_parser!(u32).range(1..))]
    rounds: u32,
}

#[derive(clap::Args)]
pub struct SparArgs {
    /// The strength to measure
    #[arg(long, default_value_t = STRENGTHS, value_parser = value_parser!(u8).range(2..=i64::from(STRENGTHS)))]
    strength: u8,
    /// Play one round for each seed from 1 to this
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    rounds: u32,
}

#[derive(clap::Args)]
pub struct TuneArgs {
    /// How many times the weights are moved
    #[arg(long, default_value_t = 40)]
    generations: u32,
    /// The pairs of opposite trials in a generation
    #[arg(long, default_value_t = 16, value_parser = value_parser!(u16).range(1..))]
    pairs: u16,
    /// The length of each game
    #[arg(long, default_value_t = 150, value_parser = value_parser!(u32).range(1..))]
    pieces: u32,
    /// The boards kept after each piece of the search
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u16).range(1..))]
    width: u16,
}

pub fn solo(args: &SoloArgs) -> Result<(), Failure> {
    let effort = Effort { width: args.width.into(), ..Effort::FULL };
    let (mut out, start) = (stdout().lock(), Instant::now());
    let (mut pieces, mut attack, mut top_outs) = (0.0, 0.0, 0);
    writeln!(out, "seed  pieces  attack  T-spins  quads")?;
    for seed in 1..=args.seeds {
        let game = Solo { seed: seed.into(), pieces: args.pieces, effort, echo_every: None }.play(&Weights::TUNED);
        writeln!(out, "{seed:>4}{:>8}{:>8}{:>9}{:>7}", game.pieces, game.attack, game.spins, game.quads)?;
        pieces += f64::from(game.pieces);
        attack += f64::from(game.attack);
        top_outs += u32::from(game.pieces < args.pieces);
    }
    let millis = start.elapsed().as_secs_f64() * 1000.0 / pieces;
    Ok(writeln!(out, "{:.3} attack a piece, {millis:.1} ms a piece, {top_outs} top-outs", attack / pieces)?)
}

pub fn ladder(args: &LadderArgs) -> Result<(), Failure> {
    for strength in 2..=STRENGTHS {
        let is_won = |&round: &u32| {
            // The two change seats every round.
            let (seat, mut strengths) = (round as usize % 2, [strength - 1; 2]);
            strengths[seat] = strength;
            duel(strengths, round.into()).winner == Some(seat)
        };
        let wins = io::progress(Some(args.rounds.into()), "rounds").wrap_iter(0..args.rounds).filter(is_won).count();
        writeln!(stdout(), "strength {strength} beats {} in {wins} of {} rounds", strength - 1, args.rounds)?;
    }
    Ok(())
}

pub fn spar(args: &SparArgs) -> Result<(), Failure> {
    let mut out = stdout().lock();
    let (mut pieces, mut attack, mut seconds) = (0.0, 0.0, 0.0);
    writeln!(out, "seed  pieces  attack")?;
    for seed in 1..=args.rounds {
        // Two bots of one strength get the same pieces, so they would only mirror each other.
        let Duel { figures: [_, figures], ticks, .. } = duel([args.strength - 1, args.strength], seed.into());
        writeln!(out, "{seed:>4}{:>8}{:>8}", figures.pieces, figures.attack)?;
        pieces += f64::from(figures.pieces);
        attack += f64::from(figures.attack);
        seconds += f64::from(ticks) / f64::from(TICKS_PER_SECOND);
    }
    Ok(writeln!(out, "{:.3} attack a piece, {:.2} pieces a second", attack / pieces, pieces / seconds)?)
}

pub fn tune(args: &TuneArgs, seed: u64) -> Result<(), Failure> {
    let effort = Effort { width: args.width.into(), ..Effort::FULL };
    let mut tuner = Tuner::new(seed, args.pairs.into(), args.pieces, effort);
    for generation in 1..=args.generations {
        io::warn(format_args!("generation {generation}: {:.3} attack a piece", tuner.improve()));
    }
    Ok(tuner.table().try_for_each(|(name, weight)| writeln!(stdout(), "{name} = {weight},"))?)
}
