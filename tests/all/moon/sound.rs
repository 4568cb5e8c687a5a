//! The notes of a cycle, measured from the samples.

use std::f32::consts::TAU;

use pentacade::Console;

use super::{LESSONS, click_move, tutorial};
use crate::support::run;

const RATE: f32 = 48_000.0;

fn samples(seconds: f32) -> usize {
    (seconds * RATE).round() as usize
}

/// The amplitude of a sine of `hertz` over 10 ms, which is a whole number of its periods.
fn amplitude(sound: &[f32], hertz: f32, middle: f32) -> f32 {
    let window = &sound[samples(middle - 0.005)..samples(middle + 0.005)];
    let part = |wave: fn(f32) -> f32| {
        window.iter().enumerate().map(|(at, sample)| sample * wave(TAU * hertz * at as f32 / RATE)).sum::<f32>()
    };
    2.0 * part(f32::sin).hypot(part(f32::cos)) / window.len() as f32
}

#[test]
fn each_card_of_a_cycle_sounds_a_falling_sine_100_hz_higher_and_400_ms_later() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("settings.toml"), "[sound]\nmusic = 0\n").unwrap();
    let mut console = Console::with_data_dir(1, folder.path()).with_sound();
    tutorial(&mut console, 4);
    click_move(&mut console, LESSONS[4]);
    run(&mut console, "wait 8");
    console.take_samples();
    run(&mut console, "wait 120");
    let left: Vec<f32> = console.take_samples().iter().map(|[left, _]| *left).collect();
    let onset = left.iter().position(|sample| sample.abs() > 0.005).unwrap();
    for card in 0..4 {
        let (note, hertz) = (&left[onset + samples(0.4 * card as f32)..], 400.0 + 100.0 * card as f32);
        for time in [0.01, 0.1, 0.2, 0.29] {
            let (heard, gain) = (amplitude(note, hertz, time), 0.15 * (0.01_f32 / 0.15).powf(time / 0.3));
            assert!((heard / gain - 1.0).abs() < 0.03, "card {card} has gain {heard} after {time} s, not {gain}");
            for other in [hertz - 100.0, hertz + 100.0, 2.0 * hertz, 3.0 * hertz] {
                assert!(amplitude(note, other, time) < gain / 20.0, "card {card} also sounds {other} Hz");
            }
        }
        assert!(amplitude(note, hertz, 0.32) < 0.001, "card {card} rings on");
    }
}
