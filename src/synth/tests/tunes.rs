//! What must hold for every tune and sting in `audio/`.

use std::collections::BTreeSet;

use super::support::*;
use crate::synth::{Cue, Event, Intensity, Mood, Performance, Sequencer, Tune};

/// Enough to measure loudness by, and six times as quick.
const COARSE_RATE: usize = 8000;
/// A sequencer then counts in milliseconds.
const MILLISECONDS: f32 = 1000.0;

fn tunes(wanted: impl Fn(&Tune) -> bool) -> Vec<(String, &'static Tune)> {
    let all = files(|name| name != EFFECTS_FILE).into_iter().map(|(name, text)| (name, tune(&text)));
    all.filter(|(_, tune)| wanted(tune)).collect()
}

fn loops(tune: &Tune) -> bool {
    !tune.plays_once()
}

/// The events of each bar in the first `seconds`, with their milliseconds after its bar line.
fn bars(performance: Performance, seconds: usize) -> Vec<Vec<(usize, Event)>> {
    let (mut sequencer, mut bars, mut bar_line) = (Sequencer::new(performance, MILLISECONDS), Vec::<Vec<_>>::new(), 0);
    for second in 0..seconds {
        sequencer.advance(1000, |wait, event| match event {
            Event::Bar => {
                bar_line = 1000 * second + wait;
                bars.push(Vec::new());
            }
            _ => bars.last_mut().unwrap().push((1000 * second + wait - bar_line, event)),
        });
        sequencer = sequencer.successor().unwrap_or(sequencer);
    }
    bars
}

#[test]
fn every_tune_is_as_loud_as_the_others_and_louder_at_full_drive() {
    for (name, tune) in tunes(loops) {
        let [calm, full] = [("calm", 0), ("full", 4)].map(|(label, drive)| {
            let cue =
                Cue::Music(Some(Performance { intensity: intensity(drive, Mood::Steady), ..Performance::of(tune) }));
            keep(&format!("{name}/{label}"), || render(cue, 240.0));
            render_at(COARSE_RATE, &[(0.0, cue)], 12.0)
        });
        let (quiet, loud, highest) = (rms(&calm), rms(&full), peak(&full));
        assert!(0.045 < quiet && quiet < loud && loud < 0.08, "{name} has an RMS of {quiet} to {loud}");
        assert!(highest < 0.5, "{name} peaks at {highest}");
    }
}

#[test]
fn every_sting_is_short_and_ends_in_silence() {
    for (name, sting) in tunes(Tune::plays_once) {
        keep(&name, || render(Cue::Sting(sting), 6.0));
        let samples = render_at(COARSE_RATE, &[(0.0, Cue::Sting(sting))], 6.0);
        let (body, tail) = (&samples[..2 * COARSE_RATE], &samples[5 * COARSE_RATE..]);
        assert!((0.045..0.09).contains(&rms(body)) && peak(body) < 0.5, "{name} has an RMS of {}", rms(body));
        assert!(peak(tail) < 0.001, "{name} rings on");
    }
}

#[test]
fn every_step_of_drive_quickens_every_tune_and_full_drive_adds_players() {
    for (name, tune) in tunes(loops) {
        let at = |drive| bars(Performance { intensity: intensity(drive, Mood::Steady), ..Performance::of(tune) }, 600);
        let plays = [0, 1, 2, 3, 4].map(at);
        assert!(plays.is_sorted_by(|slower, quicker| slower.len() < quicker.len()), "{name}");
        let [fewest, .., most] = plays.map(|bars| bars.iter().map(Vec::len).sum::<usize>() / bars.len());
        assert!(most > fewest + fewest / 4, "{name} goes from {fewest} notes a bar to {most}");
    }
}

/// Two notes a semitone or a minor ninth apart may pass each other, but held together they are a mistake.
#[test]
fn no_tune_holds_two_notes_that_clash() {
    const LONGEST_CLASH: f32 = 0.7;
    let mut clashes = BTreeSet::new();
    for (name, tune) in tunes(|_| true) {
        for intensity in [intensity(0, Mood::Steady), intensity(4, Mood::Soaring)] {
            for bar in bars(Performance { intensity, ..Performance::of(tune) }, 900) {
                let held = |&(wait, event): &(usize, Event)| match event {
                    Event::Note { pitch, seconds, .. } => Some((pitch, wait as f32 / MILLISECONDS, seconds)),
                    _ => None,
                };
                let notes: Vec<_> = bar.iter().filter_map(held).filter(|note| note.2 > LONGEST_CLASH).collect();
                for &(low, start, length) in &notes {
                    for &(high, other_start, other_length) in
                        notes.iter().filter(|note| [1, 13].contains(&(note.0 - low)))
                    {
                        if (start + length).min(other_start + other_length) - start.max(other_start) > LONGEST_CLASH {
                            clashes.insert((name.clone(), low, high));
                        }
                    }
                }
            }
        }
    }
    assert!(clashes.is_empty(), "{clashes:?}");
}

#[test]
fn half_an_hour_of_a_thinking_game_has_all_its_tunes_and_repeats_no_minute() {
    /// No bar of these tunes is shorter than 1.9 s, and most are longer than 2.5.
    const BARS: usize = 24;
    for game in ["sudoku/", "words/"] {
        let texts = files(|name| name != EFFECTS_FILE).into_iter().filter(|(name, _)| name.starts_with(game));
        let tunes = texts.map(|(_, text)| Tune::parse(&text).unwrap()).collect::<Vec<_>>().leak();
        let bars = bars(Performance { tunes, shuffle: 0, intensity: Intensity::default() }, 30 * 60);
        let notes =
            |bar: &Vec<(usize, Event)>| format!("{:?}", bar.iter().map(|&(_, event)| event).collect::<Vec<_>>());
        let written: Vec<String> = bars.iter().map(notes).collect();
        let stretches: BTreeSet<&[String]> = written.windows(BARS).collect();
        assert_eq!(stretches.len(), written.len() + 1 - BARS, "{game} repeats itself");
        // The bar line that ends a tune begins no bar.
        let changes = bars.iter().filter(|bar| bar.is_empty()).count();
        assert!(changes >= 2 * tunes.len() && tunes.len() >= 3, "{game} changes its tune {changes} times");
    }
}
