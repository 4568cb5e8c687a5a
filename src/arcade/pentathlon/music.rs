//! The Pentathlon's tunes between the heats, and each game's own during its event.

use super::{
    programme::{Listed, call_with},
    rules::{Pentathlon, Phase},
};
use crate::{
    games::{Album, Game, album},
    rules::TICKS_PER_SECOND,
    synth::{Drive, Intensity, Mood},
    text::music as text,
};

pub static ALBUMS: [Album; 1] = [album![
    text::OPENING_PARADE => "pentathlon/opening-parade.txt",
    text::HOME_STRAIGHT => "pentathlon/home-straight.txt",
]];

/// The end of a heat is tense for this long.
const LAST_TICKS: u32 = 15 * TICKS_PER_SECOND;

fn is_in_heat(rules: &Pentathlon) -> bool {
    matches!(rules.phase(), Phase::Countdown(_) | Phase::Playing | Phase::Finished)
}

pub fn album(rules: &Pentathlon) -> &'static Album {
    if is_in_heat(rules) { call_with!(&rules.heat().position, games_album()) } else { &ALBUMS[0] }
}

/// Between the heats, each event adds a step of drive, and a leader's music soars.
pub fn intensity(rules: &Pentathlon) -> Intensity {
    if !is_in_heat(rules) {
        let is_leading = rules.event() > 0 && rules.leader() == Some(rules.seat());
        return Intensity { drive: Drive::new(rules.event() as u32), mood: Mood::of(false, is_leading) };
    }
    let (heat, own) = (rules.heat(), call_with!(&rules.heat().position, games_intensity()));
    match rules.phase() {
        Phase::Finished => Intensity::default(),
        _ if heat.ticks_left() <= LAST_TICKS => Intensity { mood: Mood::Tense, ..own },
        _ => own,
    }
}

fn games_album<R: Listed>(rules: &R) -> &'static Album {
    R::Game::album(rules)
}

fn games_intensity<R: Listed>(rules: &R) -> Intensity {
    R::Game::intensity(rules)
}
