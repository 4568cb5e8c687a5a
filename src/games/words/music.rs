//! The tunes, which fill out with each guess.

use crate::{
    games::{Album, album},
    rules::words::Round,
    synth::{Drive, Intensity, Mood},
    text::music as text,
};

pub static ALBUMS: [Album; 1] = [album![
    text::SMALL_PRINT => "words/small-print.txt",
    text::MARGIN_NOTES => "words/margin-notes.txt",
    text::INKWELL => "words/inkwell.txt",
]];

/// It ignores the marks, which the player sees only as the tiles turn.
pub fn intensity(round: &Round) -> Intensity {
    let guesses = round.guesses().len();
    let mood = if Some(guesses + 1) == round.tries() { Mood::Tense } else { Mood::Steady };
    Intensity { drive: Drive::new(guesses as u32), mood }
}
