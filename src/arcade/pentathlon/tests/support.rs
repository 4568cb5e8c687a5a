//! Dealing a pentathlon, and playing it with scripted players.

use crate::{
    arcade::pentathlon::{
        bots,
        deal::dealer_for,
        rules::{Action, Pentathlon, Phase},
    },
    rules::{Lineup, Rules, Strength},
};

pub fn deal(lineup: &str, seed: u64) -> Pentathlon {
    deal_for(lineup.parse().unwrap(), seed)
}

pub fn deal_for(lineup: Lineup, seed: u64) -> Pentathlon {
    std::iter::repeat_with(dealer_for(lineup, seed)).flatten().next().unwrap()
}

/// Starts the current heat, if it waits for a person, and lets the countdown pass.
pub fn start_heat(rules: &mut Pentathlon) {
    if rules.phase() == Phase::Briefing {
        rules.apply(&Action::Proceed).unwrap();
    }
    while matches!(rules.phase(), Phase::Countdown(_)) {
        rules.tick();
    }
}

/// Plays the current heat to its end. A person plays it like a bot of this strength, but on the real clock.
pub fn play_heat(rules: &mut Pentathlon, person: Strength) {
    start_heat(rules);
    let (heat, mut bot) = (rules.heat_number(), bots::of(rules, rules.bot().unwrap_or(person)));
    while rules.heat_number() == heat && !rules.heat().is_over() {
        for action in bot(rules) {
            match (action, rules.phase()) {
                (Action::Elapse(ticks), Phase::Playing) => (0..ticks).for_each(|_| drop(rules.tick())),
                (action, _) => drop(rules.apply(&action).unwrap()),
            }
        }
    }
}

pub fn play_out(mut rules: Pentathlon, person: Strength) -> Pentathlon {
    while rules.outcome().is_none() {
        match rules.phase() {
            Phase::Finished | Phase::Standings => drop(rules.apply(&Action::Proceed).unwrap()),
            _ => play_heat(&mut rules, person),
        }
    }
    rules
}
