//! `pentacade bench`

mod cabinet;
mod gallery;
mod launching;
mod long_games;
mod medals;
mod report;
mod review;
mod scene;
mod scenes;
mod star_map;
#[cfg(test)]
mod tests;
mod timing;
mod today;

use std::io::{Write, stdout};

use super::{
    io::{self, Failure},
    options::Options,
};
use report::{Report, percentile};
use scene::{Kind, Scene};
use timing::{RUNS, Trial};

#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object instead of a table
    #[arg(long)]
    json: bool,
    /// Run only the scenes whose names contain this
    #[arg(long, value_name = "TEXT")]
    only: Option<String>,
    /// Exit 1 if a scene draws in over 8 frame copies at p99, or has a tick of over 4 ms
    #[arg(long)]
    check: bool,
}

pub fn run(args: &Args, options: &Options) -> Result<(), Failure> {
    let only = args.only.as_deref().unwrap_or_default();
    let mut scenes = scenes::all(options);
    scenes.retain(|scene| scene.name.contains(only));
    if args.check && scenes.is_empty() {
        return Err(Failure::Usage(format!("there is nothing to check: no scene's name contains `{only}`")));
    }
    let report = time_all(scenes)?;
    let printed =
        if args.json { writeln!(stdout(), "{}", serde_json::json!(report)) } else { write!(stdout(), "{report}") };
    let breaches = report.breaches();
    if args.check && !breaches.is_empty() {
        return Err(Failure::Data(breaches.join("; ")));
    }
    Ok(printed?)
}

/// A shared machine is slow for seconds together, so every scene has a run before any has its next.
fn time_all(scenes: Vec<Scene>) -> Result<Report, Failure> {
    let progress = io::progress(Some((RUNS * scenes.len()) as u64), "runs");
    let mut trials = Vec::from_iter(scenes.into_iter().map(Trial::of));
    // Tables and word lists stay in memory once they are read, so it is measured before the other games have read theirs.
    let mut in_turn = Vec::from_iter(&mut trials);
    in_turn.sort_by_key(|trial| trial.kind() != Kind::Saving);
    for _ in 0..RUNS {
        for trial in &mut in_turn {
            trial.run()?;
            progress.inc(1);
        }
    }
    let copies = Vec::from_iter(trials.iter().map(|trial| trial.frame_copy));
    let frame_copy_us = if copies.is_empty() { timing::time_frame_copy() } else { percentile(&copies, 50) };
    Ok(Report { frame_copy_us, scenes: trials.into_iter().map(Trial::into_timing).collect() })
}
