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

#[test]
fn every_medal_is_earned_by_play() {
    assert_every_medal_is_earned(&[
        ("first-word last-try short", play("classic", "bat hat mat rat sat cat")),
        ("daily two-tries mixed-up", play("daily", "least stale")),
        ("from-nothing", play("classic", "pound brick least stale")),
        ("quick three-tries", play("classic", "stale")),
        ("hard long long-and-hard", play("hard", "mountain fountain")),
    ]);
}

#[test]
fn a_hint_leaves_only_the_medals_for_finding_the_word() {
    assert_eq!(play("daily", "? stale").earned_by(0), ["first-word", "daily"]);
}

#[test]
fn a_try_too_many_or_a_jumble_that_is_no_word_earns_nothing() {
    assert_eq!(play("classic", "pound tsela brick brick stale").earned_by(0), ["first-word"]);
    assert!(!play("classic", "lamp").has_earned("quick"));
    assert!(!play("classic", "least stale").has_earned("two-tries"));
}
