//! A replay's moves are those of people's heats, as each game writes them, and each step from one picture to the next.

use super::{
    programme::{Listed, Move, call_with},
    rules::{Action, Event, Pentathlon, Phase},
};
use crate::{
    games::{Game, Notation},
    raster::Rect,
    ui::Chip,
};

/// Only one seat plays at a time, so all inputs share the place that its game has for the first.
pub const NOTATION: Notation<Pentathlon> = Notation {
    input: |rules, action| match (action, rules.phase()) {
        (Action::Play(step), Phase::Playing) => call_with!(&rules.heat().position, input(step)),
        _ => None,
    },
    move_ended: |event| match event {
        Event::InHeat(_, happening) => happening.ends_a_move().then_some(0),
        Event::Count(0) | Event::Finished | Event::Posted | Event::Proceeded => Some(0),
        Event::Count(_) | Event::Hurry => None,
    },
    places: |rules| if rules.phase() == Phase::Playing { call_with!(&rules.heat().position, places()) } else { &[] },
};

fn input<R: Listed>(rules: &R, step: &Move) -> Option<(usize, Chip)> {
    (R::Game::NOTATION.input)(rules, R::in_move(step)?).filter(|&(seat, _)| seat == 0)
}

fn places<R: Listed>(rules: &R) -> &'static [Rect] {
    (R::Game::NOTATION.places)(rules).get(..1).unwrap_or_default()
}
