//! The tests of every mode seldom get past the Pentathlon's first event. These go through all five.

use std::collections::BTreeSet;

use super::{
    every_mode::assert_resumes_as_unbroken,
    support::{open, play_randomly, replay_of, start, state},
};
use crate::arcade::{game_list::PENTATHLON, stress::random_input::RandomInput, verify_replay};

/// Plays at random, with the bot's help now and then, and saves in each phase of each heat.
fn check_saves_and_replay(mode: &str, seed: u64) {
    let (mut arcade, mut input) = (open(seed, None, false), RandomInput::new(seed, &[]));
    let mode = PENTATHLON.info().mode(mode).unwrap();
    start(&mut arcade, PENTATHLON, mode);
    let (mut saves, mut places) = (Vec::new(), BTreeSet::new());
    while arcade.session().unwrap().rules().outcome().is_none() {
        let rules = state(&arcade);
        let phase = rules["phase"].as_str().unwrap_or("countdown").to_owned();
        let event = rules["current"].as_u64().unwrap() as u32 / mode.players;
        arcade.world.rounds.save(&mut arcade.world.data);
        if places.insert((event, phase)) {
            saves.extend(arcade.world.data.saves.latest(PENTATHLON.info()).cloned());
        }
        let ticks = input.rng.between(20, 400) as usize;
        play_randomly(&mut arcade, &mut input, ticks);
    }
    assert!((0..5).all(|event| places.contains(&(event, "playing".into()))), "{places:?}");
    saves.iter().for_each(|save| assert_resumes_as_unbroken(save, &arcade, PENTATHLON, mode));
    let replay = replay_of(&arcade);
    assert_eq!(verify_replay(&replay), Ok(replay.outcome));
}

#[test]
fn saved_in_any_event_it_ends_as_an_unbroken_one_and_its_replay_verifies() {
    check_saves_and_replay("solo", 1);
}

#[test]
fn so_does_a_party() {
    check_saves_and_replay("party", 2);
}
