//! What the rules allow but nobody can do: in a heat, whatever its own game says is so.

use super::{
    programme::{Listed, Move, call_with},
    rules::{Action, Pentathlon},
};
use crate::{games::Game, rules::Invalid};

pub fn check_action(rules: &Pentathlon, action: &Action, earlier_in_tick: &[Action]) -> Result<(), Invalid> {
    let Action::Play(step) = action else { return Ok(()) };
    call_with!(&rules.heat().position, check_move(step, earlier_in_tick))
}

fn check_move<R: Listed>(rules: &R, step: &Move, earlier_in_tick: &[Action]) -> Result<(), Invalid> {
    let own = |action: &Action| if let Action::Play(step) = action { R::in_move(step).cloned() } else { None };
    let earlier: Vec<R::Action> = earlier_in_tick.iter().filter_map(own).collect();
    R::in_move(step).map_or(Ok(()), |action| (R::Game::CHECKS.action)(rules, action, &earlier))
}
