//! Every medal can be earned, and only by the seat that did the deed.

use crate::{
    games::{
        medal_trial::{Trial, assert_every_medal_is_earned},
        moon::{MoonGame, info::LEVEL, memory::Campaign},
    },
    rules::moon::{Action, Opponent, Side, Terms, Wildcard, bot::Bot, review},
};

fn level(level: i32, seed: u64) -> Trial<MoonGame> {
    // The bots leave the first edition's wildcards alone.
    let terms = Terms { wildcards: Wildcard::FIRST_EDITION.to_vec(), ..Terms::against(Opponent::Level(1), seed) };
    Trial::deal("campaign", seed, &[(&LEVEL, level)], &Campaign::behind(&terms))
}

fn deal(mode: &str, seed: u64) -> Trial<MoonGame> {
    Trial::deal(mode, seed, &[], &Campaign::default())
}

/// The `loser` plays at random, since the rules treat every opponent alike and the strongest is slow.
fn play(mut trial: Trial<MoonGame>, loser: Side) -> Trial<MoonGame> {
    while !trial.is_over() {
        let bot = if trial.rules.turn() == loser { Bot::RANDOM } else { Bot::GREEDY };
        trial.act(bot.choose(&trial.rules));
    }
    trial
}

/// Two greedy players on the largest board leave the longest chains.
fn greedy_round(seed: u64) -> Trial<MoonGame> {
    play_greedily(level(10, seed))
}

fn play_greedily(mut trial: Trial<MoonGame>) -> Trial<MoonGame> {
    while !trial.is_over() {
        trial.act(Bot::GREEDY.choose(&trial.rules));
    }
    trial
}

#[test]
fn every_medal_is_earned_by_play() {
    assert_every_medal_is_earned(&[
        ("first-win half-way no-wildcards campaign cycle", play(level(10, 1), Side::Moon)),
        ("daily", play(deal("daily", 1), Side::Moon)),
        ("duel", play(deal("duel", 1), Side::Moon)),
        ("endless", play(deal("endless", 1), Side::Moon)),
        ("steal big-steal", greedy_round(0)),
        ("big-move full-cycle", greedy_round(2)),
    ]);
}

#[test]
fn a_duel_is_its_winners_and_a_lost_level_is_nobodys() {
    let duel = play(deal("duel", 1), Side::Player);
    assert_eq!([0, 1].map(|seat| duel.earned_by(seat).contains(&"duel")), [false, true]);
    assert!(!play(level(10, 1), Side::Player).has_earned("first-win"));
}

#[test]
fn the_same_moves_in_a_duel_earn_only_bronze() {
    for seed in [0, 2] {
        let mut duel = level(10, seed);
        duel.rules.terms.opponent = Opponent::Person;
        let duel = play_greedily(duel);
        assert!(duel.has_earned("cycle"));
        assert!(["big-steal", "big-move", "full-cycle"].iter().all(|id| !duel.has_earned(id)));
    }
}

#[test]
fn a_wildcard_costs_the_medal_for_bare_hands() {
    let mut trial = level(7, 1);
    trial.act(Action::Wildcard(Wildcard::Supermoon));
    let trial = play(trial, Side::Moon);
    assert!(trial.has_earned("half-way") && !trial.has_earned("no-wildcards") && !trial.has_earned("campaign"));
}

#[test]
fn a_long_cycle_in_a_lost_game_is_no_gold() {
    let trial = greedy_round(4);
    assert!(review::turns(&trial.rules).iter().any(|turn| turn.side() == Side::Player && turn.longest_cycle >= 8));
    assert!(!trial.has_earned("full-cycle"));
}
