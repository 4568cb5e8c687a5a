//! The hidden `pentacade monkey`, `pentacade soak` and `pentacade credit-lengths`.

use std::io::{Write, stdout};

use super::{Failure, Options, footprint, io};
use crate::{
    arcade::{
        game_list::{GAMES, look_up},
        stress::{Customer, Monkey, Soak, Spread, measure_credit},
    },
    raster::Sheet,
    store::Folders,
};

#[derive(clap::Args)]
pub struct MonkeyArgs {
    #[arg(long, default_value_t = 10_000_000)]
    ticks: u64,
}

#[derive(clap::Args)]
pub struct SoakArgs {
    /// Simulated minutes
    #[arg(long, default_value_t = 24 * 60)]
    minutes: u64,
}

#[derive(clap::Args)]
pub struct CreditArgs {
    /// Credits for each game and kind of player
    #[arg(long, default_value_t = 21, value_parser = clap::value_parser!(u64).range(1..=1000))]
    credits: u64,
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(i32).range(1..=5))]
    difficulty: i32,
    /// Only this game
    #[arg(long)]
    game: Option<String>,
}

/// Prints the rows of the manual's table.
pub fn credit_lengths(args: &CreditArgs) -> Result<(), Failure> {
    let only = args.game.as_deref().map(|id| look_up(id, None)).transpose().map_err(Failure::Data)?;
    for &game in GAMES.iter().filter(|game| game.arcade_form().stage(1).is_some()) {
        if only.is_some_and(|(only, _)| only.info().id != game.info().id) {
            continue;
        }
        let mut row = format!("| {} |", game.info().title);
        for customer in Customer::ALL {
            let lengths = (1..=args.credits).map(|seed| measure_credit(game, customer, args.difficulty, seed));
            row += &format!(" {} |", Spread::of(lengths.collect::<Result<_, _>>().map_err(Failure::Data)?));
        }
        writeln!(stdout(), "{row}")?;
    }
    Ok(())
}

pub fn monkey(args: &MonkeyArgs, options: &Options) -> Result<(), Failure> {
    let seed = options.seed();
    let (mut monkey, progress) = (Monkey::new(seed), io::progress(Some(args.ticks), "ticks"));
    while monkey.ticks < args.ticks {
        monkey.spell().map_err(|fault| Failure::Data(format!("with seed {seed}, {fault}")))?;
        progress.set_position(monkey.ticks);
    }
    let mut out = stdout().lock();
    monkey.visits.iter().try_for_each(|(screen, ticks)| writeln!(out, "{screen} {ticks}"))?;
    writeln!(out, "modes {}", monkey.played.len())?;
    Ok(writeln!(out, "ticks {} frames {:08x}", monkey.ticks, monkey.checksum.finalize())?)
}

/// Prints a line for each hour, and fails if memory has grown by over 5% in the second half of the run.
/// Until then word lists, messages and tables are still being filled for the first time.
pub fn soak(args: &SoakArgs, options: &Options) -> Result<(), Failure> {
    let setup = options.setup(options.data_dir.as_deref().map(Folders::under));
    let seed = setup.seed;
    let (mut soak, mut hourly) = (Soak::new(setup), Vec::new());
    for until in (60..args.minutes).step_by(60).chain([args.minutes]) {
        while soak.minutes() < until {
            soak.visit()
                .map_err(|fault| Failure::Data(format!("with seed {seed}, in minute {}: {fault}", soak.minutes())))?;
        }
        let resident = footprint::resident_kilobytes().unwrap_or(0);
        // Pictures and code come into memory when a screen is first seen, which may take hours and is no leak.
        let own = footprint::allocated_kilobytes().unwrap_or(0).saturating_sub(Sheet::decoded_bytes() as u64 / 1024);
        let (minute, summary) = (soak.minutes(), soak.summary());
        writeln!(stdout(), "minute {minute} {summary} without pictures and code {own} KB memory {resident} KB")?;
        hourly.push((own, resident));
    }
    // Pictures that were let go leave holes for a while, so each quarter counts at its least.
    let second_half = &hourly[hourly.len().saturating_sub(1) / 2..];
    let (earlier, later) = second_half.split_at(second_half.len() / 2);
    if let Some(((first, resident), (last, _))) = earlier.iter().min().zip(later.iter().min())
        && last.saturating_sub(*first) * 100 > resident * 5
    {
        return Err(Failure::Data("memory has grown by over 5% in the second half of the run".into()));
    }
    Ok(())
}
