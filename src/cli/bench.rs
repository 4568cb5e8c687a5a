//! `pentacade bench`

use std::{
    hint::black_box,
    io::{Write, stdout},
    time::Instant,
};

use serde::Serialize;

use super::{Failure, Options, io};
use crate::{
    arcade::{Arcade, Setup, game_list::GAMES},
    raster::Frame,
};

/// How long each scene runs: half a minute of play.
const TICKS: usize = 1800;
/// Scenes are deterministic, so each runs this often and every tick counts at its
/// fastest. Otherwise the slowest 1% would be whenever the system took the core away.
const RUNS: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object instead of a table
    #[arg(long)]
    json: bool,
    /// Run only the scenes whose names contain this
    #[arg(long, value_name = "TEXT")]
    only: Option<String>,
}

#[derive(Serialize)]
struct Report {
    frame_copy_us: f64,
    scenes: Vec<Timing>,
}

#[derive(Serialize)]
struct Timing {
    name: String,
    draw_p99_us: f64,
    tick_p99_us: f64,
}

pub fn run(args: &Args, options: &Options) -> Result<(), Failure> {
    let arcade = || Arcade::new(Setup { seed: 1, kiosk: false, ..options.setup(None) });
    let mut scenes: Vec<(String, Box<dyn Fn() -> Arcade>)> = vec![("lobby".into(), Box::new(arcade))];
    for &game in GAMES {
        for (index, (name, ..)) in game.scenes(1).into_iter().enumerate() {
            let start = move || {
                let (mut arcade, (_, mode, dealing)) = (arcade(), game.scenes(1).swap_remove(index));
                arcade.play_scene(game, mode, dealing);
                arcade
            };
            scenes.push((format!("{}/{name}", game.info().id), Box::new(start)));
        }
    }
    scenes.retain(|(name, _)| name.contains(args.only.as_deref().unwrap_or_default()));
    let progress = io::progress(Some(scenes.len() as u64), "scenes");
    let scenes = progress.wrap_iter(scenes.into_iter()).map(|(name, start)| time_scene(name, &start)).collect();
    let report = Report { frame_copy_us: time_frame_copy(), scenes };
    let mut out = stdout().lock();
    if args.json {
        return Ok(writeln!(out, "{}", serde_json::json!(report))?);
    }
    writeln!(out, "one frame copy: {:.1} µs", report.frame_copy_us)?;
    writeln!(out, "{:<28}{:>12}{:>8}{:>13}", "scene", "draw p99 µs", "copies", "tick p99 µs")?;
    for Timing { name, draw_p99_us, tick_p99_us } in report.scenes {
        writeln!(out, "{name:<28}{draw_p99_us:>12.0}{:>8.1}{tick_p99_us:>13.0}", draw_p99_us / report.frame_copy_us)?;
    }
    Ok(())
}

fn time_scene(name: String, start: impl Fn() -> Arcade) -> Timing {
    let (mut frame, mut ticks, mut draws) = (Frame::default(), vec![f64::MAX; TICKS], vec![f64::MAX; TICKS]);
    for mut arcade in std::iter::repeat_with(start).take(RUNS) {
        for (tick, draw) in ticks.iter_mut().zip(&mut draws) {
            *tick = tick.min(micros(|| drop(arcade.tick(&[]))));
            *draw = draw.min(micros(|| arcade.draw(&mut black_box(&mut frame).canvas())));
        }
    }
    Timing { name, draw_p99_us: percentile(draws, 99), tick_p99_us: percentile(ticks, 99) }
}

fn time_frame_copy() -> f64 {
    let source: Vec<u32> = (0..Frame::default().pixels().len() as u32).collect();
    let mut target = source.clone();
    percentile((0..TICKS).map(|_| micros(|| black_box(&mut target).copy_from_slice(black_box(&source)))).collect(), 50)
}

fn micros(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_nanos() as f64 / 1000.0
}

fn percentile(mut samples: Vec<f64>, percent: usize) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[(samples.len() * percent).div_ceil(100) - 1]
}
