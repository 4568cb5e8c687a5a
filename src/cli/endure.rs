//! The hidden `pentacade monkey` and `pentacade soak`.

use std::io::{Write, stdout};

use super::{Failure, Options, footprint, io};
use crate::{
    arcade::stress::{Monkey, Soak},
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

/// Prints a line for each hour, and fails if memory grows by over 5% after the first.
pub fn soak(args: &SoakArgs, options: &Options) -> Result<(), Failure> {
    let setup = options.setup(options.data_dir.as_deref().map(Folders::under));
    let seed = setup.seed;
    let (mut soak, mut first_hour) = (Soak::new(setup), None);
    for until in (60..args.minutes).step_by(60).chain([args.minutes]) {
        while soak.minutes() < until {
            soak.visit()
                .map_err(|fault| Failure::Data(format!("with seed {seed}, in minute {}: {fault}", soak.minutes())))?;
        }
        let resident = footprint::resident_kilobytes().unwrap_or(0);
        writeln!(stdout(), "minute {} {} memory {resident} KB", soak.minutes(), soak.summary())?;
        if resident * 100 > *first_hour.get_or_insert(resident) * 105 {
            return Err(Failure::Data("memory has grown by over 5% since the first hour".into()));
        }
    }
    Ok(())
}
