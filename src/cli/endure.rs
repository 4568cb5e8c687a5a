//! The hidden `pentacade monkey` and `pentacade soak`.

use std::io::{Write, stdout};

use super::{Failure, Options, footprint, io};
use crate::{
    arcade::stress::{Monkey, Soak},
    raster::Image,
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

/// Prints a line for each hour, and fails if memory has grown by over 5% since the first.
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
        let own = footprint::allocated_kilobytes().unwrap_or(0).saturating_sub(Image::kept_bytes() as u64 / 1024);
        let (minute, summary) = (soak.minutes(), soak.summary());
        writeln!(stdout(), "minute {minute} {summary} without pictures and code {own} KB memory {resident} KB")?;
        hourly.push((own, resident));
    }
    if let [(first, resident), .., (last, _)] = hourly[..]
        && last.saturating_sub(first) * 100 > resident * 5
    {
        return Err(Failure::Data("memory has grown by over 5% since the first hour".into()));
    }
    Ok(())
}
