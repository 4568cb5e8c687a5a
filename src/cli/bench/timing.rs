//! Running a scene against the clock.

use std::{hint::black_box, time::Instant};

use super::{
    report::{Timing, percentile},
    scenes::Scene,
};
use crate::{cli::io::Failure, raster::Frame};

/// How long each scene runs: half a minute of play.
const TICKS: usize = 1800;
/// Scenes are deterministic, so each runs this often and every tick counts at its fastest. A tick that
/// is slow by itself is slow every time, while one in which the system took the core away is not.
const RUNS: usize = 3;

pub fn time_scene(Scene { name, mut start }: Scene) -> Result<Timing, Failure> {
    let (mut frame, mut ticks, mut draws) = (Frame::default(), vec![f64::MAX; TICKS], vec![f64::MAX; TICKS]);
    for _ in 0..RUNS {
        let mut arcade = start()?;
        for (tick, draw) in ticks.iter_mut().zip(&mut draws) {
            *tick = tick.min(micros(|| drop(arcade.tick(&[]))));
            *draw = draw.min(micros(|| arcade.draw(&mut black_box(&mut frame).canvas())));
        }
        // A scene that broke down has timed the lobby.
        if let Some(panic) = arcade.take_crash() {
            return Err(Failure::Data(format!("{name} broke down: {panic}")));
        }
    }
    Ok(Timing::of(name, &draws, &ticks))
}

pub fn time_frame_copy() -> f64 {
    let source: Vec<u32> = (0..Frame::default().pixels().len() as u32).collect();
    let mut target = source.clone();
    let copy = |_| micros(|| black_box(&mut target).copy_from_slice(black_box(&source)));
    percentile(&(0..TICKS).map(copy).collect::<Vec<_>>(), 50)
}

fn micros(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_nanos() as f64 / 1000.0
}
