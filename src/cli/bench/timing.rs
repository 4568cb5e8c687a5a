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
const COPIES: usize = 600;
/// Scenes are deterministic, so each runs this often and every tick counts at its fastest. A tick that
/// is slow by itself is slow every time, while one in which the system took the core away is not.
pub const RUNS: usize = 5;

/// A scene, and the least that each part of it has taken so far, in microseconds.
pub struct Trial<'a> {
    scene: Scene<'a>,
    start: f64,
    /// A plain copy of the frame, timed beside each run.
    pub frame_copy: f64,
    ticks: Vec<f64>,
    draws: Vec<f64>,
    storage: Option<Storage>,
}

impl<'a> Trial<'a> {
    pub fn of(scene: Scene<'a>) -> Self {
        let untimed = vec![f64::MAX; TICKS];
        Self { scene, start: f64::MAX, frame_copy: f64::MAX, ticks: untimed.clone(), draws: untimed, storage: None }
    }

    pub fn kind(&self) -> Kind {
        self.scene.kind
    }

    pub fn run(&mut self) -> Result<(), Failure> {
        let Scene { name, kind, start, step, has_run_its_course } = &mut self.scene;
        let (started, took) = timed(start);
        let (mut arcade, mut frame) = (started?, Frame::default());
        self.start = self.start.min(took);
        arcade.store().flush();
        // At the pace of play each save reaches the disk, while at this pace a later one would take its place. So the
        // run that counts the bytes waits for each. The others do not, since play never waits for the disk.
        let written_before = footprint::bytes_written().filter(|_| *kind == Kind::Saving && self.storage.is_none());
        for (number, (tick, draw)) in (0..).zip(self.ticks.iter_mut().zip(&mut self.draws)) {
            *tick = tick.min(micros(|| step(&mut arcade, number)));
            *draw = draw.min(micros(|| arcade.draw(&mut black_box(&mut frame).canvas())));
            if written_before.is_some() {
                arcade.store().flush();
            }
        }
        // A scene that broke down has timed the lobby.
        if let Some(panic) = arcade.take_crash() {
            return Err(Failure::Data(format!("{name} broke down: {panic}")));
        }
        if !has_run_its_course(&arcade) {
            return Err(Failure::Data(format!("{name} went astray, and ended on `{}`", arcade.screen_name())));
        }
        self.storage = self.storage.or_else(|| storage_since(written_before?));
        arcade.store().flush();
        self.frame_copy = self.frame_copy.min(time_frame_copy());
        Ok(())
    }

    pub fn into_timing(self) -> Timing {
        let Scene { name, kind, .. } = self.scene;
        let launch_us = matches!(kind, Kind::Launching | Kind::Saving).then_some(self.start);
        Timing { kind, storage: self.storage, launch_us, ..Timing::of(name, &self.draws, &self.ticks) }
    }
}

fn storage_since(written_before: u64) -> Option<Storage> {
    let written = footprint::bytes_written()? - written_before;
    let written_bytes_a_minute = written * u64::from(60 * TICKS_PER_SECOND) / TICKS as u64;
    Some(Storage { written_bytes_a_minute, memory_bytes: footprint::resident_kilobytes()? * 1024 })
}

/// The median of some plain copies of a frame.
pub fn time_frame_copy() -> f64 {
    let source: Vec<u32> = (0..Frame::default().pixels().len() as u32).collect();
    let mut target = source.clone();
    let copy = |_| micros(|| black_box(&mut target).copy_from_slice(black_box(&source)));
    percentile(&(0..COPIES).map(copy).collect::<Vec<_>>(), 50)
}

fn micros(work: impl FnOnce()) -> f64 {
    timed(work).1
}

/// What `work` gives, and how many microseconds it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_nanos() as f64 / 1000.0)
}
