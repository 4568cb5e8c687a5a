//! Every medal can be earned, and none by a near miss.

use crate::{
    games::{
        medal_trial::{Trial, assert_every_medal_is_earned},
        shades::ShadesGame,
    },
    rules::shades::Action,
};

fn deal(mode: &str) -> Trial<ShadesGame> {
    Trial::deal(mode, 1, &[], &Default::default())
}

fn find(mut trial: Trial<ShadesGame>, stages: usize, ticks_each: u32) -> Trial<ShadesGame> {
    for _ in 0..stages {
        trial.wait(ticks_each);
        trial.act(Action::Pick(trial.rules.stage().tile));
    }
    trial
}

#[test]
fn every_medal_is_earned_by_play() {
    assert_every_medal_is_earned(&[
        ("ten-stages daily blink quick-run", find(deal("daily"), 15, 60)),
        ("zen no-miss every-stage", find(deal("zen"), 60, 0)),
        ("last-second", find(deal("classic"), 1, 14 * 60)),
        ("thirty-stages points fifty-stages flawless", find(deal("classic"), 60, 0)),
    ]);
}

#[test]
fn a_tick_too_slow_or_too_soon_earns_nothing() {
    assert_eq!(find(deal("classic"), 15, 121).earned_by(0), ["ten-stages"]);
    assert!(find(deal("classic"), 1, 14 * 60 - 1).earned_by(0).is_empty());
    assert!(find(deal("classic"), 9, 0).earned_by(0).is_empty());
}

#[test]
fn one_miss_costs_the_clean_medals_and_zen_earns_none_of_the_clocks() {
    let mut trial = find(deal("classic"), 24, 0);
    trial.act(Action::Pick(usize::from(trial.rules.stage().tile == 0)));
    let trial = find(trial, 36, 0);
    assert!(trial.has_earned("every-stage") && !trial.has_earned("no-miss") && !trial.has_earned("flawless"));
    assert_eq!(find(deal("zen"), 60, 130).earned_by(0), ["ten-stages", "zen", "no-miss", "every-stage"]);
}
