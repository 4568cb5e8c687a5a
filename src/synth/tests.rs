//! Checks on the samples that the synthesiser makes.

use std::{f64::consts::TAU, fs, path::Path};

use super::*;

const RATE: usize = 48_000;

fn render(cue: Cue, seconds: f64) -> Vec<f32> {
    let (mut mixer, mut out) = (Mixer::new(RATE as u32), vec![[0.0; 2]; (seconds * RATE as f64) as usize]);
    mixer.cue(cue);
    mixer.render(&mut out);
    out.into_iter().map(|[left, right]| (left + right) / 2.0).collect()
}

fn leak<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

fn voice(line: &str) -> Sound {
    leak(Bank::parse(&format!("effect test\n{line}")).unwrap()).get("test")
}

fn between(samples: &[f32], from: f64, to: f64) -> &[f32] {
    &samples[(from * RATE as f64).round() as usize..(to * RATE as f64).round() as usize]
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

fn rms(samples: &[f32]) -> f64 {
    (samples.iter().map(|&sample| f64::from(sample).powi(2)).sum::<f64>() / samples.len() as f64).sqrt()
}

fn hertz(samples: &[f32]) -> f64 {
    let rises: Vec<usize> = (1..samples.len()).filter(|&at| samples[at - 1] < 0.0 && samples[at] >= 0.0).collect();
    (rises.len() - 1) as f64 * RATE as f64 / (rises[rises.len() - 1] - rises[0]) as f64
}

/// The amplitude of one frequency.
fn strength(samples: &[f32], hertz: f64) -> f64 {
    let sum = |wave: fn(f64) -> f64| {
        (0..)
            .zip(samples)
            .map(|(at, &sample)| f64::from(sample) * wave(TAU * hertz * f64::from(at) / RATE as f64))
            .sum::<f64>()
    };
    2.0 * sum(f64::sin).hypot(sum(f64::cos)) / samples.len() as f64
}

/// Writes a sound to listen to, if `WAVS` names a folder.
fn keep(folder: &str, name: &str, samples: &[f32]) {
    let Some(out) = std::env::var_os("WAVS") else { return };
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: RATE as u32,
        bits_per_sample: 32,
        sample_format: hound::SampleFormat::Float,
    };
    let mut wav = hound::WavWriter::create(Path::new(&out).join(format!("{folder}-{name}.wav")), spec).unwrap();
    samples.iter().for_each(|&sample| wav.write_sample(sample).unwrap());
}

/// Every `audio/*/NAME`, with its text.
fn files(name: &str) -> Vec<(String, String)> {
    let folders =
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("audio")).unwrap().map(|folder| folder.unwrap().path());
    folders
        .map(|folder| {
            (folder.file_name().unwrap().display().to_string(), fs::read_to_string(folder.join(name)).unwrap())
        })
        .collect()
}

#[test]
fn every_wave_sounds_its_pitch() {
    for wave in ["sine", "square", "triangle", "saw"] {
        let sound = voice(&format!("{wave} freq A4 gain 0.2 =0.2@1"));
        assert!((hertz(&render(Cue::Play(sound), 1.0)) - 440.0).abs() < 0.1, "{wave}");
        assert!((hertz(&render(Cue::Play(sound.semitones(7)), 1.0)) - 659.26).abs() < 0.1, "{wave}");
    }
}

#[test]
fn gain_follows_linear_and_exponential_ramps() {
    let samples = render(Cue::Play(voice("sine freq 4000 gain 0 /0.4@0.2 ~0.004@0.6 =0.1@0.8 =0.1@0.9")), 1.0);
    for (time, gain) in [(0.1, 0.2), (0.2, 0.4), (0.4, 0.04), (0.7, 0.004), (0.85, 0.1), (0.95, 0.0)] {
        let heard = peak(between(&samples, time, time + 0.000_5));
        assert!((heard - gain).abs() <= gain * 0.04, "{heard} at {time}");
    }
}

#[test]
fn frequency_follows_its_ramp() {
    let samples = render(Cue::Play(voice("sine freq 200 ~3200@1 gain 0.2 =0.2@1")), 1.0);
    assert!((hertz(between(&samples, 0.48, 0.52)) - 800.0).abs() < 5.0);
}

#[test]
fn a_voice_starts_on_its_sample_and_without_a_click() {
    let samples = render(Cue::Play(voice("square at 0.25 freq 100 gain 0.5 =0.5@0.1")), 0.5);
    assert_eq!(samples.iter().position(|&sample| sample != 0.0), Some(RATE / 4 + 1));
    let last = samples.iter().rposition(|&sample| sample != 0.0).unwrap();
    assert!(samples[RATE / 4 + 1].abs() < 0.01 && samples[last].abs() < 0.01);
}

#[test]
fn high_notes_do_not_alias() {
    // Unchecked, the 15th harmonic of 3,100 Hz folds back to 1,500 Hz at a 15th of the note's strength.
    for wave in ["square", "saw"] {
        let samples = render(Cue::Play(voice(&format!("{wave} freq 3100 gain 0.3 =0.3@1"))), 1.0);
        assert!(strength(&samples, 1500.0) < strength(&samples, 3100.0) / 1000.0, "{wave}");
    }
}

#[test]
fn a_pile_of_sounds_does_not_clip() {
    let (mut mixer, mut out) = (Mixer::new(RATE as u32), vec![[0.0; 2]; RATE / 10]);
    let loud = voice("sine freq 300 gain 1 =1@1");
    (0..500).for_each(|_| mixer.cue(Cue::Play(loud)));
    mixer.render(&mut out);
    assert!((0.9..1.0).contains(&peak(out.as_flattened())));
}

#[test]
fn a_tune_keeps_time_round_its_loop() {
    let text = "tempo 120\nsteps 1\ninstrument i sine sustain 1 release 0.01\npattern p A4 - . A5\ntrack i p p+12";
    let samples = render(Cue::Music(Some(leak(Tune::parse(text).unwrap()))), 8.0);
    for (start, expected) in [(0.5, 440.0), (1.5, 880.0), (2.0, 880.0), (3.5, 1760.0), (4.0, 440.0), (7.5, 1760.0)] {
        assert!((hertz(between(&samples, start + 0.05, start + 0.45)) - expected).abs() < 1.0, "at {start}");
    }
    assert!(between(&samples, 4.1, 5.0) == between(&samples, 0.1, 1.0), "the second lap differs");
    assert_eq!(peak(between(&samples, 1.1, 1.5)), 0.0);
}

#[test]
fn a_bad_sound_file_names_its_line_and_its_fault() {
    let fault = |text: &str| Tune::parse(text).unwrap_err().to_string();
    assert_eq!(fault("\ntempo fast"), "line 2: `fast` is not a number from 30 to 300");
    assert_eq!(
        fault("effect a\nsine freq 100 gain 1 ~0@1"),
        "line 2: `~0@1`: an exponential ramp cannot start or end at 0"
    );
    assert_eq!(fault("instrument i saw\npattern p H4\ntrack i p"), "line 3: `H4` is not a note, `-` or `.`");
    assert_eq!(fault("pattern p C4 . | C4"), "line 1: bar 2 is not as long as the first");
}

#[test]
fn every_effect_is_audible_short_and_ends_in_silence() {
    for (folder, text) in files("effects.txt") {
        let bank = leak(Bank::parse(&text).unwrap());
        for name in bank.0.keys() {
            let samples = render(Cue::Play(bank.get(name)), 4.5);
            keep(&folder, name, &samples);
            assert!((0.02..=0.5).contains(&peak(&samples)), "{folder}: {name} peaks at {}", peak(&samples));
            assert!(samples[0] == 0.0 && peak(between(&samples, 4.0, 4.5)) < 0.001, "{folder}: {name}");
        }
    }
}

#[test]
fn every_tune_is_long_level_full_and_seamless() {
    for (folder, text) in files("tune.txt") {
        let tune = leak(Tune::parse(&text).unwrap());
        let (samples, seconds) = (render(Cue::Music(Some(tune)), tune.seconds + 1.0), tune.seconds);
        keep(&folder, "tune", &samples);
        println!("{folder}: {seconds:.0} s, RMS {:.3}, peak {:.2}", rms(&samples), peak(&samples));
        assert!(seconds >= 45.0 && (0.045..=0.07).contains(&rms(&samples)) && peak(&samples) < 0.6, "{folder}");
        let steepest = |samples: &[f32]| samples.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max);
        let seam = between(&samples, seconds - 0.002, seconds + 0.002);
        assert!(steepest(seam) <= steepest(between(&samples, 0.0, seconds - 0.002)), "{folder} clicks where it loops");
        let count = |chosen: &dyn Fn(f32, bool) -> bool| {
            tune.voices
                .iter()
                .filter(|voice| chosen(voice.frequency.start, voice.timbre.wave == oscillator::Wave::Noise))
                .count()
        };
        let parts = [
            count(&|hertz, noise| !noise && hertz > 300.0),
            count(&|hertz, noise| !noise && hertz < 150.0),
            count(&|_, noise| noise),
        ];
        assert!(parts.iter().all(|&notes| notes >= 16), "{folder}: melody, bass and rhythm have {parts:?} notes");
    }
}
