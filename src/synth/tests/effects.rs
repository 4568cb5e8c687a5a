//! Single voices, and the effects that are made of them.

use std::f64::consts::TAU;

use super::support::*;
use crate::synth::{Bank, Cue, Mixer, Sound};

fn voice(line: &str) -> Sound {
    leak(Bank::parse(&format!("effect test\n{line}")).unwrap()).get("test")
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
fn fm_puts_sidebands_at_its_ratio() {
    let samples = render(Cue::Play(voice("fm ratio 3 depth 1 freq 400 gain 0.2 =0.2@1")), 1.0);
    // At a depth of 1 the Bessel functions give the note 0.765 of the gain, and each first sideband 0.440.
    for (hertz, share) in [(400.0, 0.765), (1600.0, 0.440), (800.0, 0.440), (1200.0, 0.0)] {
        assert!((strength(&samples, hertz) / 0.2 - share).abs() < 0.01, "{hertz} Hz");
    }
}

#[test]
fn every_effect_is_audible_short_and_ends_in_silence() {
    for (file, text) in files(|name| name == EFFECTS_FILE) {
        let bank = leak(Bank::parse(&text).unwrap());
        for name in bank.0.keys() {
            let samples = render(Cue::Play(bank.get(name)), 4.5);
            keep(&format!("{file}/{name}"), || samples.clone());
            assert!((0.02..=0.5).contains(&peak(&samples)), "{file}: {name} peaks at {}", peak(&samples));
            assert!(samples[0] == 0.0 && peak(between(&samples, 4.0, 4.5)) < 0.001, "{file}: {name}");
        }
    }
}
