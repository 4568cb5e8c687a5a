//! Running a scene against the clock.

use std::{hint::black_box, time::Instant};

use super::{
    report::{Storage, Timing, percentile},
    scene::{Kind, Scene},
};
use crate::{
    cli::{footprint, io::Failure},
    raster::Frame,
    rules::TICKS_PER_SECOND,
};

/// How long each scene runs: half a minute of play.
const TICKS: usize = 1800;
/// Scenes are deterministic, so each runs this often and every tick counts at its fastest. A tick that
/// is slow by itself is slow every time, while one in which the system took the core away is not.
const RUNS: usize = 3;

pub fn time_scene(Scene { name, kind, mut start, step, has_run_its_course }: Scene) -> Result<Timing, Failure> {
    let (mut frame, mut ticks, mut draws) = (Frame::default(), vec![f64::MAX; TICKS], vec![f64::MAX; TICKS]);
    let (mut storage, mut start_us) = (None, f64::MAX);
    for _ in 0..RUNS {
        let (started, took) = timed(&mut start);
        let mut arcade = started?;
        start_us = start_us.min(took);
        arcade.store().flush();
        let written_before = footprint::bytes_written();
        for (number, (tick, draw)) in (0..).zip(ticks.iter_mut().zip(&mut draws)) {
            *tick = tick.min(micros(|| step(&mut arcade, number)));
            *draw = draw.min(micros(|| arcade.draw(&mut black_box(&mut frame).canvas())));
            // At the pace of play each save reaches the disk. At this pace a later one would take its place.
            arcade.store().flush();
        }
        // A scene that broke down has timed the lobby.
        if let Some(panic) = arcade.take_crash() {
            return Err(Failure::Data(format!("{name} broke down: {panic}")));
        }
        if !has_run_its_course(&arcade) {
            return Err(Failure::Data(format!("{name} went astray, and ended on `{}`", arcade.screen_name())));
        }
        storage = written_before.filter(|_| kind == Kind::Saving).and_then(storage_since);
    }
    let launch_us = matches!(kind, Kind::Launching | Kind::Saving).then_some(start_us);
    Ok(Timing { kind, storage, launch_us, ..Timing::of(name, &draws, &ticks) })
}

fn storage_since(written_before: u64) -> Option<Storage> {
    let written = footprint::bytes_written()? - written_before;
    let written_bytes_a_minute = written * u64::from(60 * TICKS_PER_SECOND) / TICKS as u64;
    Some(Storage { written_bytes_a_minute, memory_bytes: footprint::resident_kilobytes()? * 1024 })
}

pub fn time_frame_copy() -> f64 {
    let source: Vec<u32> = (0..Frame::default().pixels().len() as u32).collect();
    let mut target = source.clone();
    let copy = |_| micros(|| black_box(&mut target).copy_from_slice(black_box(&source)));
    percentile(&(0..TICKS).map(copy).collect::<Vec<_>>(), 50)
}

fn micros(work: impl FnOnce()) -> f64 {
    timed(work).1
}

/// What `work` gives, and how many microseconds it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_nanos() as f64 / 1000.0)
}
