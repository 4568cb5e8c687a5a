//! Tunes, read from text: instruments play tracks made of patterns.

use std::{collections::BTreeMap, sync::LazyLock};

use super::{
    bank::Bank,
    curve::{Approach, Curve, Knot},
    parse::{self, ParseError, RestOfLine, SECONDS, UNIT},
    voice::{Timbre, Voice},
};

const MAX_VOICES: usize = 20_000;
const MAX_STEPS: usize = 20_000;
/// The gain at which a released note is inaudible.
const SILENCE: f32 = 0.0002;

/// An embedded tune, read when first played. Make one with [`tune!`](super::tune).
pub type Music = LazyLock<Tune>;

/// One loop of music.
#[derive(Debug)]
pub struct Tune {
    /// In order of start.
    pub(super) voices: Vec<Voice>,
    pub(super) seconds: f64,
}

impl Tune {
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        let mut score = Score { tempo: 120.0, steps_per_beat: 4.0, ..Score::default() };
        let mut effect = None;
        parse::for_lines(text, |first, words| match first {
            "tempo" | "steps" | "swing" if score.steps.is_some() => {
                Err(format!("`{first}` must come before the tracks"))
            }
            "tempo" => parse::number(words.next(), 30.0..=300.0).map(|tempo| score.tempo = tempo),
            "steps" => parse::number(words.next(), 1.0..=12.0).map(|steps| score.steps_per_beat = steps),
            "swing" => parse::number(words.next(), 0.0..=0.5).map(|swing| score.swing = swing),
            "instrument" => score.read_instrument(words),
            "pattern" => score.read_pattern(words),
            "track" => score.read_track(words),
            _ => score.drums.read_line(&mut effect, first, words),
        })?;
        let steps = score.steps.ok_or(ParseError { line: 1, reason: "the tune has no track".into() })?;
        let seconds = steps as f64 * score.step_seconds();
        score.voices.sort_by(|a, b| a.start.total_cmp(&b.start));
        score.voices.shrink_to_fit();
        Ok(Self { voices: score.voices, seconds })
    }
}

#[derive(Clone, Copy)]
struct Instrument {
    timbre: Timbre,
    gain: f32,
    attack: f32,
    decay: f32,
    sustain: f32,
    release: f32,
}

impl Instrument {
    /// The gain of a note that is held for `seconds`.
    fn envelope(&self, seconds: f32) -> Curve {
        let knot = |approach, value: f32, time| Knot { approach, value: value.max(SILENCE), time };
        let attack = self.attack.min(seconds / 2.0);
        let decay = self.decay.min(seconds - attack);
        // A note let go during its decay has fallen only part of the way.
        let held = self.gain * libm::powf(self.sustain.max(0.01), decay / self.decay);
        let knots = vec![
            knot(Approach::Linear, self.gain, attack),
            knot(Approach::Exponential, held, attack + decay),
            knot(Approach::Jump, held, seconds),
            knot(Approach::Exponential, SILENCE, seconds + self.release),
        ];
        Curve { start: 0.0, knots }
    }
}

/// A tune as far as it has been read.
#[derive(Default)]
struct Score<'a> {
    tempo: f32,
    steps_per_beat: f32,
    /// How late every second step comes, as a part of a step.
    swing: f32,
    instruments: BTreeMap<&'a str, Instrument>,
    drums: Bank,
    patterns: BTreeMap<&'a str, Vec<&'a str>>,
    voices: Vec<Voice>,
    /// The length that all tracks share.
    steps: Option<usize>,
}

impl<'a> Score<'a> {
    fn step_seconds(&self) -> f64 {
        60.0 / f64::from(self.tempo * self.steps_per_beat)
    }

    fn time_of(&self, step: usize) -> f64 {
        (step as f64 + f64::from(self.swing) * (step % 2) as f64) * self.step_seconds()
    }

    fn read_instrument(&mut self, words: &mut RestOfLine<'a>) -> Result<(), String> {
        let name = words.next().ok_or("the instrument has no name")?;
        let timbre = Timbre::of_wave(words.next().ok_or("the instrument has no wave")?)?;
        let mut instrument = Instrument { timbre, gain: 0.05, attack: 0.004, decay: 0.2, sustain: 0.6, release: 0.08 };
        while let Some(option) = words.next() {
            match option {
                "gain" => instrument.gain = parse::number(words.next(), UNIT)?,
                "attack" => instrument.attack = parse::number(words.next(), SECONDS)?,
                "decay" => instrument.decay = parse::number(words.next(), 0.001..=30.0)?,
                "sustain" => instrument.sustain = parse::number(words.next(), UNIT)?,
                "release" => instrument.release = parse::number(words.next(), SECONDS)?,
                _ => instrument.timbre.set(option, words.next())?,
            }
        }
        self.instruments.insert(name, instrument);
        Ok(())
    }

    /// A second line with the same name carries the pattern on.
    fn read_pattern(&mut self, words: &mut RestOfLine<'a>) -> Result<(), String> {
        let name = words.next().ok_or("the pattern has no name")?;
        let steps: Vec<&str> = words.collect();
        let mut bars = steps.split(|&step| step == "|").map(<[_]>::len);
        let first_bar = bars.next();
        if let Some(odd) = bars.position(|bar| Some(bar) != first_bar) {
            return Err(format!("bar {} is not as long as the first", odd + 2));
        }
        self.patterns.entry(name).or_default().extend(steps.into_iter().filter(|&step| step != "|"));
        Ok(())
    }

    fn read_track(&mut self, words: &mut RestOfLine<'a>) -> Result<(), String> {
        let player = words.next().ok_or("the track names no instrument")?;
        let instrument = self.instruments.get(player).copied();
        if instrument.is_none() && player != "drums" {
            return Err(format!("there is no instrument `{player}`"));
        }
        let mut steps = Vec::new();
        for word in words {
            self.expand(word, &mut steps)?;
        }
        if steps.is_empty() || *self.steps.get_or_insert(steps.len()) != steps.len() {
            return Err(format!("this track has {} steps, but the first has {}", steps.len(), self.steps.unwrap_or(0)));
        }
        for (index, &(step, pitch)) in steps.iter().enumerate().filter(|(_, (step, _))| !matches!(*step, "-" | ".")) {
            let ties = steps[index + 1..].iter().take_while(|(next, _)| *next == "-").count();
            let (start, end) = (self.time_of(index), self.time_of(index + ties + 1));
            for name in step.split('+') {
                match instrument {
                    Some(instrument) => self.add_note(&instrument, name, pitch, start, end)?,
                    None => self.add_drum(name, start)?,
                }
                if self.voices.len() > MAX_VOICES {
                    return Err(format!("the tune has over {MAX_VOICES} notes"));
                }
            }
        }
        Ok(())
    }

    /// Adds the steps of `NAME`, `NAME+5` (transposed) or `NAME-2*4` (and repeated).
    fn expand(&self, word: &str, steps: &mut Vec<(&'a str, f32)>) -> Result<(), String> {
        let (word, times) = word.split_once('*').unwrap_or((word, "1"));
        let (name, shift) = word.find(['+', '-']).map_or((word, "0"), |at| word.split_at(at));
        let pitch = parse::semitones(parse::number(Some(shift), -36.0..=36.0)?);
        let pattern = self.patterns.get(name).ok_or_else(|| format!("there is no pattern `{name}`"))?;
        for _ in 0..parse::number(Some(times), 1.0..=256.0)? as usize {
            steps.extend(pattern.iter().map(|&step| (step, pitch)));
            if steps.len() > MAX_STEPS {
                return Err(format!("the track has over {MAX_STEPS} steps"));
            }
        }
        Ok(())
    }

    fn add_note(
        &mut self,
        instrument: &Instrument,
        name: &str,
        pitch: f32,
        start: f64,
        end: f64,
    ) -> Result<(), String> {
        let hertz = parse::note(name).ok_or_else(|| format!("`{name}` is not a note, `-` or `.`"))?;
        let gain = instrument.envelope((end - start) as f32);
        self.voices.push(Voice { start, timbre: instrument.timbre, frequency: Curve::flat(hertz * pitch), gain });
        Ok(())
    }

    fn add_drum(&mut self, name: &str, start: f64) -> Result<(), String> {
        let drum = self.drums.0.get(name).ok_or_else(|| format!("there is no effect `{name}` to drum with"))?;
        self.voices.extend(drum.iter().map(|voice| Voice { start: start + voice.start, ..voice.clone() }));
        Ok(())
    }
}
