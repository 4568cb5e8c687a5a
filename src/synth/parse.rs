//! The words that effect files and tune files share.

use std::{iter::Peekable, ops::RangeInclusive, str::SplitWhitespace};

use crate::lines::without_comment;

use super::{oscillator::Wave, voice::Timbre};

pub const HERTZ: RangeInclusive<f32> = 10.0..=20_000.0;
pub const SECONDS: RangeInclusive<f32> = 0.0..=30.0;
pub const UNIT: RangeInclusive<f32> = 0.0..=1.0;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {reason}")]
pub struct ParseError {
    pub line: usize,
    pub reason: String,
}

pub type RestOfLine<'a> = Peekable<SplitWhitespace<'a>>;

/// Calls `read` with the first word and the other words of each line that has any.
pub fn for_lines<'a>(
    text: &'a str,
    mut read: impl FnMut(&'a str, &mut RestOfLine<'a>) -> Result<(), String>,
) -> Result<(), ParseError> {
    for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        let mut words = without_comment(line).split_whitespace().peekable();
        if let Some(first) = words.next() {
            read(first, &mut words).map_err(|reason| ParseError { line: number, reason })?;
        }
    }
    Ok(())
}

pub fn number(word: Option<&str>, range: RangeInclusive<f32>) -> Result<f32, String> {
    let word = word.ok_or("a number is missing at the end")?;
    let value = word.parse().ok().filter(|value| range.contains(value));
    value.ok_or_else(|| format!("`{word}` is not a number from {} to {}", range.start(), range.end()))
}

pub fn whole(word: Option<&str>, range: RangeInclusive<i32>) -> Result<i32, String> {
    let word = word.ok_or("a number is missing at the end")?;
    let value = word.parse().ok().filter(|value| range.contains(value));
    value.ok_or_else(|| format!("`{word}` is not a whole number from {} to {}", range.start(), range.end()))
}

/// Splits `NAME+5` or `NAME-2` into the name and its semitones.
pub fn transposed(word: &str) -> Result<(&str, i32), String> {
    let (name, shift) = word.find(['+', '-']).map_or((word, "0"), |at| word.split_at(at));
    Ok((name, whole(Some(shift), -36..=36)?))
}

/// Reads a letter such as `A`, `F#` or `Bb` from the front of `word`. Gives its semitones above C, and the rest.
pub fn letter(word: &str) -> Option<(i32, &str)> {
    let mut letters = word.chars();
    let natural = "C-D-EF-G-A-B".find(letters.next().filter(char::is_ascii_uppercase)?)? as i32;
    let rest = letters.as_str();
    let sharp = rest.strip_prefix('#').map(|rest| (natural + 1, rest));
    Some(sharp.or(rest.strip_prefix('b').map(|rest| (natural - 1, rest))).unwrap_or((natural, rest)))
}

/// The MIDI number of a note such as `A4`, `F#3` or `Bb5`. Middle C is 60.
pub fn note_number(word: &str) -> Option<i32> {
    let (above_c, octave) = letter(word)?;
    let &[octave @ b'0'..=b'9'] = octave.as_bytes() else { return None };
    Some(above_c + 12 * i32::from(octave - b'0' + 1))
}

/// The frequency of the note with this MIDI number.
pub fn hertz(note: i32) -> f32 {
    440.0 * semitones((note - 69) as f32)
}

/// The ratio of frequencies that lie `count` semitones apart.
pub fn semitones(count: f32) -> f32 {
    libm::exp2f(count / 12.0)
}

impl Timbre {
    pub(super) fn of_wave(name: &str) -> Result<Self, String> {
        let wave = match name {
            "sine" => Wave::Sine,
            "square" => Wave::Square { duty: 0.5 },
            "triangle" => Wave::Triangle,
            "saw" => Wave::Saw,
            "noise" => Wave::Noise,
            "fm" => Wave::Fm { ratio: 1.0, depth: 1.0 },
            _ => return Err(format!("`{name}` is not sine, square, triangle, saw, noise or fm")),
        };
        Ok(Self { wave, cutoff: None, pluck: 0.0, fade: 0.1, vibrato: 0.0, pan: 0.0, echo: 0.0 })
    }

    pub(super) fn set(&mut self, option: &str, value: Option<&str>) -> Result<(), String> {
        match (option, &mut self.wave) {
            ("duty", Wave::Square { duty }) => *duty = number(value, 0.05..=0.95)?,
            ("ratio", Wave::Fm { ratio, .. }) => *ratio = number(value, 0.25..=16.0)?,
            ("depth", Wave::Fm { depth, .. }) => *depth = number(value, 0.0..=8.0)?,
            ("pluck", _) => self.pluck = number(value, -0.9..=20.0)?,
            ("fade", _) => self.fade = number(value, 0.005..=10.0)?,
            ("cutoff", _) => self.cutoff = Some(number(value, HERTZ)?),
            ("vibrato", _) => self.vibrato = number(value, 0.0..=2.0)?,
            ("pan", _) => self.pan = number(value, -1.0..=1.0)?,
            ("echo", _) => self.echo = number(value, UNIT)?,
            _ => return Err(format!("`{option}` is not an option of this wave")),
        }
        Ok(())
    }
}
