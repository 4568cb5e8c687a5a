//! Every medal can be earned, and only by the seat that did the deed.

use crate::{
    games::{
        blocks::{
            BlocksGame,
            info::settings::{HANDICAP, STRENGTH},
        },
        medal_trial::{Trial, assert_every_medal_is_earned},
    },
    rules::blocks::{
        Action, Move,
        bot::{Pilot, Style},
    },
};

/// How many of the bot's ticks pass in one of the game's.
const HASTE: usize = 8;

fn deal(mode: &str, seed: u64) -> Trial<BlocksGame> {
    Trial::deal(mode, seed, &[(&STRENGTH, STRENGTH.kind.bounds().1)], &Default::default())
}

/// The bot plays until the game is over, or `is_done`.
fn play_until(mut trial: Trial<BlocksGame>, is_done: impl Fn(&Trial<BlocksGame>) -> bool) -> Trial<BlocksGame> {
    let mut pilot = Pilot::new(Style::of_strength(3));
    while !trial.is_over() && !is_done(&trial) {
        for _ in 0..HASTE {
            for step in pilot.tick(&trial.rules, 0) {
                trial.attempt(Action::One(step));
            }
        }
        trial.wait(1);
    }
    trial
}

fn play(mode: &str, seed: u64) -> Trial<BlocksGame> {
    play_until(deal(mode, seed), |_| false)
}

/// The `loser` drops every piece where it appears.
fn throw_match(mode: &str, loser: usize) -> Trial<BlocksGame> {
    throw(deal(mode, 1), loser)
}

fn throw(mut trial: Trial<BlocksGame>, loser: usize) -> Trial<BlocksGame> {
    trial.attempt(Action::Ready);
    while !trial.is_over() {
        trial.attempt(Action::by(loser, Move::HardDrop));
        trial.wait(1);
    }
    trial
}

/// For each piece: whether to hold first, its turns to the right, and its leftmost column.
fn clear_four_perfectly() -> Trial<BlocksGame> {
    let mut trial = deal("marathon", 2);
    for (holds, turns, column) in [
        (false, 0, 0),
        (false, 0, 1),
        (true, 1, 0),
        (false, 0, 6),
        (false, 0, 3),
        (false, 0, 6),
        (false, 2, 6),
        (true, 3, 4),
        (false, 2, 2),
        (true, 1, 9),
    ] {
        let steps = [
            (Move::Hold, holds.into()),
            (Move::TurnRight, turns),
            (Move::Left, 9),
            (Move::Right, column),
            (Move::HardDrop, 1),
        ];
        for (step, count) in steps {
            (0..count).for_each(|_: usize| _ = trial.attempt(Action::One(step)));
        }
        trial.wait(30);
    }
    trial
}

#[test]
fn every_medal_is_earned_by_play() {
    let mut ultra = play_until(deal("ultra", 1), |trial| trial.rules.players()[0].score() >= 20_000);
    ultra.wait(2 * 60 * 60);
    let marathon = play("marathon", 1);
    assert!(!marathon.has_earned("perfect-clear"), "the bot's field empties only by chance");
    assert_every_medal_is_earned(&[
        ("ten-lines quad t-spin marathon", marathon),
        ("perfect-clear", clear_four_perfectly()),
        ("sprint fast-sprint", play("sprint", 1)),
        ("dig combo", play("dig", 1)),
        ("ultra", ultra),
        ("match master", throw_match("cpu", 1)),
    ]);
}

#[test]
fn a_match_is_its_winners() {
    let versus = throw_match("versus", 0);
    assert_eq!([versus.earned_by(0), versus.earned_by(1)], [vec![], vec!["match"]]);
    assert!(throw_match("cpu", 0).earned_by(0).is_empty());
}

#[test]
fn a_handicap_costs_only_the_medal_for_the_master() {
    let [unaided, shielded] = [0, 1].map(|level| {
        let options = [(&STRENGTH, STRENGTH.kind.bounds().1), (&HANDICAP, level)];
        let mut trial = Trial::deal("cpu", 1, &options, &Default::default());
        trial.attempt(Action::Ready);
        throw(play_until(trial, |trial| trial.rules.players()[0].lines() >= 10), 1).earned_by(0)
    });
    assert!(["ten-lines", "match", "master"].iter().all(|id| unaided.contains(id)), "{unaided:?}");
    assert_eq!(shielded, Vec::from_iter(unaided.into_iter().filter(|&id| id != "master")));
}

#[test]
fn nothing_counts_after_an_undo() {
    let has_ten_lines = |trial: &Trial<BlocksGame>| trial.rules.players()[0].lines() >= 10;
    let mut undone = deal("zen", 1);
    undone.act(Action::One(Move::HardDrop));
    undone.act(Action::Undo);
    assert!(play_until(undone, has_ten_lines).earned_by(0).is_empty());
    assert!(play_until(deal("zen", 1), has_ten_lines).has_earned("ten-lines"));
}
