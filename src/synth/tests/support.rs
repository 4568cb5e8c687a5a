//! Rendering sound, and measuring it.

use std::{fs, path::Path};

use crate::synth::{Cue, Drive, Intensity, Mixer, Mood, Tune};

pub const RATE: usize = 48_000;
pub const EFFECTS_FILE: &str = "effects.txt";

pub fn render(cue: Cue, seconds: f64) -> Vec<f32> {
    render_at(RATE, &[(0.0, cue)], seconds)
}

/// In mono. Each cue has its time, and they are in order.
pub fn render_at(rate: usize, cues: &[(f64, Cue)], seconds: f64) -> Vec<f32> {
    let sample = |time: f64| (time * rate as f64) as usize;
    let (mut mixer, mut out, mut done) = (Mixer::new(rate as u32), vec![[0.0; 2]; sample(seconds)], 0);
    for &(time, cue) in cues {
        mixer.render(&mut out[done..sample(time)]);
        mixer.cue(cue);
        done = sample(time);
    }
    mixer.render(&mut out[done..]);
    out.into_iter().map(|[left, right]| (left + right) / 2.0).collect()
}

pub fn tune(text: &str) -> &'static Tune {
    leak(Tune::parse(text).unwrap())
}

pub fn intensity(drive: u32, mood: Mood) -> Intensity {
    Intensity { drive: Drive::new(drive), mood }
}

pub fn leak<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

pub fn between(samples: &[f32], from: f64, to: f64) -> &[f32] {
    &samples[(from * RATE as f64).round() as usize..(to * RATE as f64).round() as usize]
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

pub fn rms(samples: &[f32]) -> f64 {
    (samples.iter().map(|&sample| f64::from(sample).powi(2)).sum::<f64>() / samples.len() as f64).sqrt()
}

pub fn hertz(samples: &[f32]) -> f64 {
    let rises: Vec<usize> = (1..samples.len()).filter(|&at| samples[at - 1] < 0.0 && samples[at] >= 0.0).collect();
    (rises.len() - 1) as f64 * RATE as f64 / (rises[rises.len() - 1] - rises[0]) as f64
}

/// Writes a sound to listen to, if `WAVS` names a folder.
pub fn keep(name: &str, samples: impl FnOnce() -> Vec<f32>) {
    let Some(out) = std::env::var_os("WAVS") else { return };
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: RATE as u32,
        bits_per_sample: 32,
        sample_format: hound::SampleFormat::Float,
    };
    let mut wav = hound::WavWriter::create(Path::new(&out).join(name.replace('/', "-") + ".wav"), spec).unwrap();
    samples().into_iter().for_each(|sample| wav.write_sample(sample).unwrap());
}

/// The files in `audio/` whose names are `wanted`: each as `FOLDER/STEM`, with its text.
pub fn files(wanted: impl Fn(&str) -> bool) -> Vec<(String, String)> {
    let entries = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect::<Vec<_>>();
    let name = |path: &Path| path.file_name().unwrap().display().to_string();
    let mut files = Vec::new();
    for folder in entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("audio")) {
        for path in entries(&folder).into_iter().filter(|path| wanted(&name(path))) {
            let stem = name(&path.with_extension(""));
            files.push((format!("{}/{stem}", name(&folder)), fs::read_to_string(path).unwrap()));
        }
    }
    assert!(!files.is_empty());
    files.sort();
    files
}
