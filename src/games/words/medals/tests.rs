//! Every medal can be earned, and none by a near miss.

use crate::{
    games::{
        medal_trial::{Trial, assert_every_medal_is_earned},
        words::WordsGame,
    },
    rules::words::{Action, Difficulty, Round},
};

/// The last of the `guesses` is the answer. Each takes ten seconds, and a `?` asks for a hint.
fn play(mode: &str, guesses: &str) -> Trial<WordsGame> {
    let answer = guesses.rsplit(' ').next().unwrap().parse().unwrap();
    let difficulty = if mode == "hard" { Difficulty::Hard } else { Difficulty::Normal };
    let mut trial = Trial::of(mode, Round::new(answer, difficulty).unwrap());
    for guess in guesses.split(' ') {
        trial.wait(600);
        if guess == "?" {
            trial.act(Action::Hint);
        } else {
            guess.chars().map(Action::Type).chain([Action::Submit]).for_each(|action| trial.act(action));
        }
    }
    trial
}

/// The same rounds, one after another.
fn run(mode: &str, rounds: &[&str]) -> Trial<WordsGame> {
    Trial::run(rounds.iter().map(|guesses| play(mode, guesses)).collect())
}

#[test]
fn every_medal_is_earned_by_play() {
    assert_every_medal_is_earned(&[
        ("first-word last-try short", play("classic", "bat hat mat rat sat cat")),
        ("daily mixed-up", play("daily", "least stale")),
        ("from-nothing", play("classic", "pound brick least stale")),
        ("three-tries sharp-run", run("classic", &["pound least stale"; 4])),
        ("quick-run", run("classic", &["pound brick least stale"; 5])),
        ("hard long long-run", run("hard", &["mountain fountain"; 6])),
    ]);
}

#[test]
fn a_hint_leaves_only_the_medals_for_finding_the_word() {
    assert_eq!(play("daily", "? stale").earned_by(0), ["first-word", "daily"]);
}

#[test]
fn a_try_too_many_or_a_jumble_that_is_no_word_earns_nothing() {
    assert_eq!(play("classic", "pound tsela brick brick stale").earned_by(0), ["first-word"]);
}

#[test]
fn no_gold_comes_of_one_word_of_dailies_or_of_a_broken_run() {
    let (good, slow) = ("least stale", "pound brick fuzzy least stale");
    for (mode, rounds) in [
        ("classic", &["stale"][..]),
        ("hard", &["fountain"]),
        ("daily", &["stale"; 6]),
        ("classic", &["lamp"; 6]),
        ("classic", &[good, good, good, slow, good, good, good]),
        ("classic", &[good, good, good, "? stale", good, good, good]),
    ] {
        let earned = run(mode, rounds).earned_by(0);
        assert!(!earned.iter().any(|id| id.ends_with("-run")), "{rounds:?} earned {earned:?}");
    }
}
