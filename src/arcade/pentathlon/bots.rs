//! The bots in seats. Each is its event's scripted player, with a person's uneven timing.

use super::{
    programme::{Listed, call_with},
    rules::{Action, Pentathlon},
};
use crate::rules::{Rng, Strength};

/// A pause is up to this many percent shorter or longer than is typical.
const UNEVENNESS: i32 = 40;

/// Gives the actions of one tick in one heat: a pause, some moves, or nothing while it thinks.
pub type Bot = Box<dyn FnMut(&Pentathlon) -> Vec<Action>>;

/// A bot for the current heat.
pub fn of(pentathlon: &Pentathlon, strength: Strength) -> Bot {
    let rng = Rng::new(pentathlon.seed(), &format!("pentathlon.bot.{}", pentathlon.heat_number()));
    call_with!(&pentathlon.heat().position, scripted(strength, rng))
}

fn scripted<R: Listed>(_: &R, strength: Strength, mut rng: Rng) -> Bot {
    let (mut contender, mut has_paused) = ((R::EVENT.contender)(strength), false);
    Box::new(move |pentathlon| {
        let Some(rules) = R::in_position(&pentathlon.heat().position) else { return Vec::new() };
        if !std::mem::replace(&mut has_paused, true) {
            let percent = rng.between(100 - UNEVENNESS, 100 + UNEVENNESS) as u32;
            return vec![Action::Elapse(contender.pause(rules) * percent / 100)];
        }
        let Some(moves) = contender.moves(rules, &mut rng) else { return Vec::new() };
        has_paused = false;
        moves.into_iter().map(|step| Action::Play(R::into_move(step))).collect()
    })
}
