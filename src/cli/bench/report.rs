//! The figures, and the limits that `--check` holds them to.

use std::fmt;

use serde::Serialize;

use super::scene::Kind;

/// For a draw at the 99th percentile, in plain copies of the frame.
const DRAW_LIMIT_COPIES: f64 = 8.0;
/// For the slowest tick.
const TICK_LIMIT_US: f64 = 4000.0;
const SEEK_LIMIT_US: f64 = 16_000.0;
const LAUNCH_LIMIT_MS: f64 = 100.0;
const WRITTEN_LIMIT_MB: f64 = 2.0;
const MEMORY_LIMIT_MB: f64 = 50.0;

#[derive(Serialize)]
pub struct Report {
    pub frame_copy_us: f64,
    pub scenes: Vec<Timing>,
}

#[derive(Serialize)]
pub struct Timing {
    pub name: String,
    #[serde(skip)]
    pub kind: Kind,
    pub draw_p99_us: f64,
    pub tick_p99_us: f64,
    pub draw_max_us: f64,
    pub tick_max_us: f64,
    #[serde(flatten)]
    pub storage: Option<Storage>,
    /// From opening the data folder to a first screen that is ready to draw.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub launch_us: Option<f64>,
}

/// What a scene that saves costs besides time.
#[derive(Clone, Copy, Serialize)]
pub struct Storage {
    pub written_bytes_a_minute: u64,
    /// All that the process holds at the scene's end.
    pub memory_bytes: u64,
}

impl Storage {
    fn megabytes(self) -> [f64; 2] {
        [self.written_bytes_a_minute, self.memory_bytes].map(|bytes| bytes as f64 / 1e6)
    }
}

impl Timing {
    /// `draws` and `ticks` are in microseconds, and not empty.
    pub fn of(name: String, draws: &[f64], ticks: &[f64]) -> Self {
        Self {
            name,
            kind: Kind::Playing,
            draw_p99_us: percentile(draws, 99),
            tick_p99_us: percentile(ticks, 99),
            draw_max_us: percentile(draws, 100),
            tick_max_us: percentile(ticks, 100),
            storage: None,
            launch_us: None,
        }
    }
}

pub fn percentile(samples: &[f64], percent: usize) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() * percent).div_ceil(100) - 1]
}

impl Report {
    /// A line for each limit that a scene passes.
    pub fn breaches(&self) -> Vec<String> {
        let mut breaches = Vec::new();
        for Timing { name, kind, draw_p99_us, tick_max_us, storage, launch_us, .. } in &self.scenes {
            let copies = draw_p99_us / self.frame_copy_us;
            if copies > DRAW_LIMIT_COPIES {
                breaches.push(format!("{name} draws in {copies:.1} frame copies, over {DRAW_LIMIT_COPIES}"));
            }
            let tick_limit_us = if *kind == Kind::Seeking { SEEK_LIMIT_US } else { TICK_LIMIT_US };
            if *tick_max_us > tick_limit_us {
                breaches.push(format!("{name} has a tick of {tick_max_us:.0} µs, over {tick_limit_us}"));
            }
            if let Some(launch_ms) = launch_us.map(|us| us / 1000.0).filter(|&ms| ms > LAUNCH_LIMIT_MS) {
                breaches.push(format!("{name} launches in {launch_ms:.1} ms, over {LAUNCH_LIMIT_MS}"));
            }
            let Some([written, memory]) = storage.map(Storage::megabytes) else { continue };
            if written > WRITTEN_LIMIT_MB {
                breaches.push(format!("{name} writes {written:.2} MB a minute, over {WRITTEN_LIMIT_MB}"));
            }
            if memory > MEMORY_LIMIT_MB {
                breaches.push(format!("{name} needs {memory:.1} MB of memory, over {MEMORY_LIMIT_MB}"));
            }
        }
        breaches
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "one frame copy: {:.1} µs", self.frame_copy_us)?;
        write!(out, "{:<28}{:>12}{:>8}{:>13}", "scene", "draw p99 µs", "copies", "tick p99 µs")?;
        writeln!(out, "{:>13}{:>13}", "draw max µs", "tick max µs")?;
        for Timing { name, draw_p99_us, tick_p99_us, draw_max_us, tick_max_us, .. } in &self.scenes {
            write!(out, "{name:<28}{draw_p99_us:>12.0}{:>8.1}{tick_p99_us:>13.0}", draw_p99_us / self.frame_copy_us)?;
            writeln!(out, "{draw_max_us:>13.0}{tick_max_us:>13.0}")?;
        }
        for Timing { name, storage, launch_us, .. } in &self.scenes {
            if let Some(launch_us) = launch_us {
                writeln!(out, "{name} launches in {:.1} ms", launch_us / 1000.0)?;
            }
            if let Some([written, memory]) = storage.map(Storage::megabytes) {
                writeln!(out, "{name} writes {written:.2} MB a minute, in {memory:.1} MB of memory")?;
            }
        }
        Ok(())
    }
}
