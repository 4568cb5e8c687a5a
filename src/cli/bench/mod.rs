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

use std::{
    collections::BTreeMap,
    io::{Write, stdout},
};

use super::{
    io::{self, Failure},
    options::Options,
};
use report::Report;
use scene::Kind;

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
    let progress = io::progress(Some(scenes.len() as u64), "scenes");
    // Tables and word lists stay in memory once they are read, so it is measured before the other games have read theirs.
    let mut in_turn = Vec::from_iter(scenes.into_iter().enumerate());
    in_turn.sort_by_key(|(_, scene)| scene.kind != Kind::Saving);
    let timed = progress.wrap_iter(in_turn.into_iter()).map(|(row, scene)| Ok((row, timing::time_scene(scene)?)));
    let scenes = timed.collect::<Result<BTreeMap<_, _>, Failure>>()?.into_values().collect();
    let report = Report { frame_copy_us: timing::time_frame_copy(), scenes };
    let printed =
        if args.json { writeln!(stdout(), "{}", serde_json::json!(report)) } else { write!(stdout(), "{report}") };
    let breaches = report.breaches();
    if args.check && !breaches.is_empty() {
        return Err(Failure::Data(breaches.join("; ")));
    }
    Ok(printed?)
}
