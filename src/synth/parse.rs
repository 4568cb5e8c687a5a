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

/// The frequency of a note such as `A4`, `F#3` or `Bb5`.
pub fn note(word: &str) -> Option<f32> {
    let mut letters = word.chars();
    let letter = letters.next().filter(char::is_ascii_uppercase)?;
    let natural = "C-D-EF-G-A-B".find(letter)? as i32;
    let (accidental, octave) = match letters.as_str().as_bytes() {
        [b'#', octave] => (1, octave),
        [b'b', octave] => (-1, octave),
        [octave] => (0, octave),
        _ => return None,
    };
    let octave = char::from(*octave).to_digit(10)? as i32;
    Some(440.0 * semitones((natural + accidental - 9 + 12 * (octave - 4)) as f32))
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
            _ => return Err(format!("`{name}` is not sine, square, triangle, saw or noise")),
        };
        Ok(Self { wave, cutoff: None, vibrato: 0.0, pan: 0.0, echo: 0.0 })
    }

    pub(super) fn set(&mut self, option: &str, value: Option<&str>) -> Result<(), String> {
        match (option, &mut self.wave) {
            ("duty", Wave::Square { duty }) => *duty = number(value, 0.05..=0.95)?,
            ("cutoff", _) => self.cutoff = Some(number(value, HERTZ)?),
            ("vibrato", _) => self.vibrato = number(value, 0.0..=2.0)?,
            ("pan", _) => self.pan = number(value, -1.0..=1.0)?,
            ("echo", _) => self.echo = number(value, UNIT)?,
            _ => return Err(format!("`{option}` is not an option of this wave")),
        }
        Ok(())
    }
}
