//! The music fills out with the guesses, and grows tense on a last try or as a last chance runs out.

use crate::{
    rules::{
        TICKS_PER_SECOND,
        words::{
            TRIES,
            duel::{Duel, Phase, SEATS},
        },
    },
    synth::{Drive, Intensity, Mood},
};

/// Less than any clock starts at, so that the music does not give away tiles that are still turning.
const TENSE_TICKS: u32 = 28 * TICKS_PER_SECOND;

pub fn intensity(duel: &Duel) -> Intensity {
    let guesses = (0..SEATS).map(|seat| duel.board(seat).guesses().len()).max().unwrap_or_default();
    let is_running_out = matches!(duel.phase(), Phase::LastChance { left, .. } if left <= TENSE_TICKS);
    let mood = Mood::of(is_running_out || guesses + 1 >= TRIES, false);
    Intensity { drive: Drive::new((guesses + duel.round()) as u32), mood }
}
