//! Every medal can be earned, by the seat that did the deed, and none by a head start.

use super::support::deal;
use crate::{
    arcade::pentathlon::{
        PentathlonGame, bots,
        rules::{Action, Phase},
    },
    games::medal_trial::{Trial, assert_every_medal_is_earned},
    rules::Strength,
};

/// `player` gives the scripted player for an event and a person's seat, or none to let the clock run out.
/// People take a little over half its pauses.
fn play(mode: &str, lineup: &str, seed: u64, player: fn(usize, usize) -> Option<Strength>) -> Trial<PentathlonGame> {
    let mut trial = Trial::<PentathlonGame>::of(mode, deal(lineup, seed));
    while !trial.is_over() {
        let strength = trial.rules.bot().or(player(trial.rules.event(), trial.rules.seat()));
        match (trial.rules.phase(), strength) {
            (Phase::Playing | Phase::Simulating, Some(strength)) => play_heat(&mut trial, strength),
            (Phase::Playing | Phase::Countdown(_), _) => trial.wait(30),
            _ => trial.act(Action::Proceed),
        }
    }
    trial
}

fn play_heat(trial: &mut Trial<PentathlonGame>, strength: Strength) {
    let (heat, mut bot) = (trial.rules.heat_number(), bots::of(&trial.rules, strength));
    while trial.rules.heat_number() == heat && !trial.rules.heat().is_over() {
        for action in bot(&trial.rules) {
            match (action, trial.rules.phase()) {
                (Action::Elapse(ticks), Phase::Playing) => trial.wait(ticks * 6 / 10),
                (action, _) => trial.act(action),
            }
        }
    }
}

#[test]
fn every_medal_is_earned_by_play() {
    let against_master = |seed| play("party", "person,master", seed, |_, _| Some(Strength::Master));
    // Half Moon takes some luck.
    let triumph = (0..8).map(against_master).find(|trial| trial.has_earned("five-star")).unwrap();
    let late_charge = |event, seat| [(0, 1), (4, 0)].contains(&(event, seat)).then_some(Strength::ALL[event]);
    assert_every_medal_is_earned(&[
        ("finish good-event tortoise daily", play("daily", "person", 1, |_, _| Some(Strength::Skilled))),
        ("party hare all-rounder great-event cheetah master five-star", triumph),
        ("comeback", play("party", "person,person", 1, late_charge)),
    ]);
}

#[test]
fn a_head_start_wins_a_party_and_no_medal_for_points() {
    let trial = play("party", "person,person+3", 1, |event, _| (event == 4).then_some(Strength::Rookie));
    assert_eq!([trial.earned_by(0), trial.earned_by(1)], [vec!["finish"], vec!["finish", "party"]]);
}

#[test]
fn doing_nothing_earns_no_medal() {
    let trial = play("party", "person,person+3", 1, |_, _| None);
    assert!(trial.earned_by(0).is_empty() && trial.earned_by(1).is_empty());
}
