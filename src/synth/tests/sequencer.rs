//! How the sequencer reads a tune and follows an intensity, on tunes simple enough to measure.

use super::support::*;
use crate::synth::{Cue, Event, Intensity, Mood, Performance, Sequencer, SteadyIntensity, Tune, chord::Chord, parse};

/// Bars of two seconds at rest and of one at full drive. Every note is a plain sine, held across the changes.
const PLAIN: &str = "
    tempo 120 240
    steps 1
    bar 4
    instrument lead  sine gain 0.2 sustain 1 release 0.05
    instrument extra sine gain 0.1 sustain 1 release 0.05 from 4
    instrument glint sine gain 0.1 sustain 1 release 0.05 soaring
    pattern long  A3 - - - | - - - -
    pattern above E4 - - -
    section calm . A A
      track lead long
      track extra+glint above
    section alarm . A A
      track lead long+5
    form calm
    form tense alarm";

fn music(tune: &'static Tune, intensity: Intensity) -> Cue {
    Cue::Music(Some(Performance { intensity, ..Performance::of(tune) }))
}

fn steepest(samples: &[f32]) -> f32 {
    samples.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max)
}

#[test]
fn a_tune_keeps_time_round_its_loop() {
    let text = "steps 1\nbar 4\ninstrument i sine sustain 1 release 0.01\npattern p A4 - . A5
        section s . A A\ntrack i p p+12\nform s";
    let samples = render(music(tune(text), Intensity::default()), 8.0);
    for (start, expected) in [(0.5, 440.0), (1.5, 880.0), (2.0, 880.0), (3.5, 1760.0), (4.0, 440.0), (7.5, 1760.0)] {
        assert!((hertz(between(&samples, start + 0.05, start + 0.45)) - expected).abs() < 1.0, "at {start}");
    }
    assert!(between(&samples, 4.1, 5.0) == between(&samples, 0.1, 1.0), "the second lap differs");
    assert_eq!(peak(between(&samples, 1.1, 1.5)), 0.0);
}

#[test]
fn a_change_of_intensity_is_first_heard_on_the_next_bar_line() {
    let plain = tune(PLAIN);
    let start = (0.0, music(plain, Intensity::default()));
    let unchanged = render_at(RATE, &[start], 2.1);
    for change in [intensity(4, Mood::Steady), intensity(0, Mood::Soaring), intensity(0, Mood::Tense)] {
        for time in [0.01, 1.99] {
            let changed = render_at(RATE, &[start, (time, music(plain, change))], 2.1);
            let first = changed.iter().zip(&unchanged).position(|(changed, unchanged)| changed != unchanged);
            assert!((2 * RATE..=2 * RATE + 1).contains(&first.unwrap()), "{change:?} came at sample {first:?}");
        }
    }
}

#[test]
fn drive_sets_the_tempo_from_the_next_bar() {
    let performance = Performance::of(tune(PLAIN));
    let (mut sequencer, mut bars) = (Sequencer::new(performance, 1000.0), Vec::new());
    for (start, drive) in [(0, 0), (2500, 4), (5000, 1)] {
        assert!(sequencer.follow(Performance { intensity: intensity(drive, Mood::Steady), ..performance }));
        sequencer.advance(2500, |wait, event| bars.extend((event == Event::Bar).then_some(start + wait)));
    }
    assert_eq!(bars, [0, 2000, 4000, 5000, 6600]);
}

#[test]
fn no_change_of_layer_tempo_section_tune_or_volume_clicks() {
    let (plain, other) = (tune(PLAIN), tune(PLAIN));
    let sting = tune("bar 2\ninstrument i sine gain 0.2\npattern p A3 -\nsection s . A\ntrack i p");
    let changes = [
        music(plain, intensity(4, Mood::Soaring)),
        music(plain, intensity(0, Mood::Tense)),
        music(other, Intensity::default()),
        Cue::Music(None),
        Cue::Sting(sting),
        Cue::Volume { music: 0.0, effects: 0.0 },
    ];
    // These sines rise by 0.02 a sample at most, all together. A cut would drop by up to 0.2.
    for (index, change) in changes.into_iter().enumerate() {
        let start = music(plain, Intensity::default());
        let samples = render_at(RATE, &[(0.0, start), (0.501, change), (2.501, start)], 4.5);
        assert!(samples != render(start, 4.5), "change {index} did nothing");
        assert!(steepest(&samples) < 0.02, "change {index} jumps by {}", steepest(&samples));
    }
}

#[test]
fn a_sting_plays_once_in_the_key_of_the_tune_which_then_comes_back() {
    let sting = tune("key C\nbar 4\ninstrument i sine gain 0.2\npattern p C5 - - -\nsection s . C\ntrack i p");
    let in_d = music(tune(&format!("key D\n{PLAIN}")), Intensity::default());
    let samples = render_at(RATE, &[(0.0, in_d), (0.2, Cue::Sting(sting))], 3.5);
    assert!((hertz(between(&samples, 0.5, 1.1)) - 587.33).abs() < 1.0);
    assert!((hertz(between(&samples, 3.0, 3.5)) - 220.0).abs() < 1.0);
}

#[test]
fn an_intensity_rises_at_once_and_falls_after_a_while() {
    let (mut steady, high) = (SteadyIntensity::default(), intensity(3, Mood::Soaring));
    assert_eq!(steady.follow(high), high);
    let held = (0..1000).take_while(|_| steady.follow(Intensity::default()) == high).count();
    assert_eq!(held, SteadyIntensity::HOLD_TICKS as usize);
}

#[test]
fn an_accompaniment_takes_the_nearest_notes_of_its_chord() {
    let note = |name| parse::note_number(name).unwrap();
    for (symbol, expected) in [
        ("C", ["C4", "G4", "G3", "C4", "E4", "G4"]),
        ("G7", ["G3", "D4", "B3", "D4", "F4", "B4"]),
        ("F#m/A", ["A3", "C#4", "A3", "C#4", "F#4", "A4"]),
    ] {
        let notes = ["1", "5", "a", "b", "c", "d"].map(|word| Chord::parse(symbol).unwrap().note(word, note("G3")));
        assert_eq!(notes, expected.map(|name| Some(note(name))), "{symbol}");
    }
}

#[test]
fn a_bad_sound_file_names_its_line_and_its_fault() {
    for (text, fault) in [
        ("\ntempo fast", "line 2: `fast` is not a number from 30 to 300"),
        ("effect a\nsine freq 100 gain 1 ~0@1", "line 2: `~0@1`: an exponential ramp cannot start or end at 0"),
        ("bar 2\npattern p C4 . | C4", "line 2: bar 2 has 1 steps, not 2"),
        ("section s . C Hm", "line 1: `Hm` is not a chord"),
        ("section s . C\nform s t", "line 2: there is no section `t`"),
        ("section s . C\nform tense s", "line 2: the tune needs a `form` to start with"),
        (
            "bar 1\ninstrument i saw\npattern p H4\nsection s . C\ntrack i p",
            "line 5: `H4` is not a note, a part of the chord, `-` or `.`",
        ),
        (
            "bar 1\ninstrument i saw\npattern p C4\nsection s . C C C\ntrack i p*2",
            "line 5: a track of 2 steps does not fit evenly into a section of 3",
        ),
    ] {
        assert_eq!(Tune::parse(text).unwrap_err().to_string(), fault);
    }
}
