//! Sound effects, read from text.

use std::{collections::BTreeMap, sync::LazyLock};

use super::{
    curve::{Approach, Curve, Knot},
    parse::{self, HERTZ, ParseError, RestOfLine, SECONDS, UNIT},
    voice::{Timbre, Voice},
};

/// An embedded file of effects, read when first used. Make one with [`sounds!`](super::sounds).
pub type Sounds = LazyLock<Bank>;

/// Effects by name.
#[derive(Debug, Default)]
pub struct Bank(pub(super) BTreeMap<String, Vec<Voice>>);

impl Bank {
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        let mut bank = Self::default();
        let mut current = None;
        parse::for_lines(text, |first, words| bank.read_line(&mut current, first, words))?;
        Ok(bank)
    }

    /// Reads `effect NAME`, or one voice of the `current` effect.
    pub(super) fn read_line<'a>(
        &mut self,
        current: &mut Option<&'a str>,
        first: &str,
        words: &mut RestOfLine<'a>,
    ) -> Result<(), String> {
        if first == "effect" {
            let name = words.next().ok_or("the effect has no name")?;
            *current = Some(name);
            let earlier = self.0.insert(name.to_owned(), Vec::new());
            return earlier.map_or(Ok(()), |_| Err(format!("there is already an effect `{name}`")));
        }
        let voice = read_voice(first, words)?;
        current.and_then(|name| self.0.get_mut(name)).ok_or("a voice must follow an `effect` line")?.push(voice);
        Ok(())
    }

    /// The effect called `name`. A wrong name fails tests and is silent in a release.
    pub fn get(&'static self, name: &str) -> Sound {
        if cfg!(any(test, debug_assertions)) {
            assert!(self.0.contains_key(name), "there is no effect `{name}`");
        }
        Sound { voices: self.0.get(name).map_or(&[], Vec::as_slice), pitch: 1.0, delay: 0.0 }
    }
}

/// An effect, and how to play it this time.
#[derive(Clone, Copy, Debug)]
pub struct Sound {
    pub(super) voices: &'static [Voice],
    pub(super) pitch: f32,
    pub(super) delay: f32,
}

impl Sound {
    /// With every frequency multiplied by `ratio`.
    pub fn pitch(self, ratio: f32) -> Self {
        Self { pitch: self.pitch * ratio, ..self }
    }

    pub fn semitones(self, count: i32) -> Self {
        self.pitch(parse::semitones(count as f32))
    }

    pub fn after(self, seconds: f32) -> Self {
        Self { delay: seconds, ..self }
    }
}

fn read_voice(wave: &str, words: &mut RestOfLine) -> Result<Voice, String> {
    let mut timbre = Timbre::of_wave(wave)?;
    let (mut start, mut frequency, mut gain) = (0.0, None, None);
    while let Some(option) = words.next() {
        match option {
            "at" => start = parse::number(words.next(), SECONDS)?,
            "freq" => frequency = Some(read_curve(words, read_pitch)?),
            "gain" => gain = Some(read_curve(words, |word| parse::number(word, UNIT))?),
            _ => timbre.set(option, words.next())?,
        }
    }
    let gain = gain
        .filter(|gain| gain.duration() > 0.0)
        .ok_or("a voice needs a `gain` that ends, such as `gain 0.1 /0@0.2`")?;
    Ok(Voice { start: start.into(), timbre, frequency: frequency.ok_or("a voice needs a `freq`")?, gain })
}

fn read_pitch(word: Option<&str>) -> Result<f32, String> {
    word.and_then(parse::note_number).map(parse::hertz).map_or_else(|| parse::number(word, HERTZ), Ok)
}

/// Reads a first value, then knots: `=V@T` jumps, `/V@T` is linear, `~V@T` exponential.
fn read_curve(
    words: &mut RestOfLine,
    read_value: impl Fn(Option<&str>) -> Result<f32, String>,
) -> Result<Curve, String> {
    let mut curve = Curve::flat(read_value(words.next())?);
    while let Some(word) = words.next_if(|word| word.starts_with(['=', '/', '~'])) {
        let approach = match &word[..1] {
            "=" => Approach::Jump,
            "/" => Approach::Linear,
            _ => Approach::Exponential,
        };
        let (value, time) = word[1..].split_once('@').ok_or_else(|| format!("`{word}` has no `@TIME`"))?;
        let knot = Knot { approach, value: read_value(Some(value))?, time: parse::number(Some(time), SECONDS)? };
        if knot.time <= curve.duration() {
            return Err(format!("`{word}` is not later than what comes before it"));
        }
        let previous = curve.knots.last().map_or(curve.start, |knot| knot.value);
        if approach == Approach::Exponential && previous.min(knot.value) < 1e-6 {
            return Err(format!("`{word}`: an exponential ramp cannot start or end at 0"));
        }
        curve.knots.push(knot);
    }
    Ok(curve)
}
