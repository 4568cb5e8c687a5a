//! A second player's challenge, and the winner who stays on.

use super::{
    coin_op::*,
    results::words_on,
    support::{finish_dealing, state, tap},
};
use crate::{
    arcade::{Arcade, game_list::look_up, navigation::Reply},
    input::{Button::*, InputEvent, Pointer, Source},
    raster::Point,
};

/// Pad 1 challenges, and pad 0 accepts.
fn start_match(arcade: &mut Arcade) {
    tap(arcade, 1, Start);
    assert_eq!(arcade.screen_name(), "challenge");
    wait(arcade, SECOND);
    tap(arcade, 0, South);
    finish_dealing(arcade);
    wait(arcade, 5 * SECOND);
}

fn give_up(arcade: &mut Arcade, pad: u8) {
    [Start, Up, South, Down, South].into_iter().for_each(|button| tap(arcade, pad, button));
    assert_eq!(arcade.screen_name(), "winner");
}

#[test]
fn in_every_game_an_accepted_challenge_seats_both_in_its_match_for_the_challengers_credit() {
    for game in five_games() {
        let mut arcade = in_a_run(game.info().id, 2);
        start_match(&mut arcade);
        let (mode, seats) = (arcade.session().unwrap().mode().id, arcade.world.seats.controllers());
        assert_eq!((Some(mode), seats), (game.arcade_form().challenge, vec![Source::Pad(0), Source::Pad(1)]));
        assert_eq!((arcade.screen_name(), books(&arcade)), ("play", [2, 0, 1]));
        assert!(wait_for(&mut arcade, "winner") < 4 * 60, "{}", game.info().id);
    }
}

#[test]
fn a_challenge_needs_a_credit_and_the_holders_own_consent_and_cannot_be_repeated_at_once() {
    let mut arcade = in_a_run("words", 1);
    tap(&mut arcade, 0, Left);
    tap(&mut arcade, 1, Start);
    assert_eq!(arcade.screen_name(), "play");
    coin(&mut arcade);
    tap(&mut arcade, 1, Start);
    let left = ticks_left(&arcade);
    wait(&mut arcade, SECOND);
    [South, Start].into_iter().for_each(|button| tap(&mut arcade, 1, button));
    assert_eq!((wait_for(&mut arcade, "play"), ticks_left(&arcade)), (8, left));
    tap(&mut arcade, 1, Start);
    assert_eq!((arcade.screen_name(), arcade.credits(), books(&arcade)), ("play", 1, [1, 0, 0]));
    wait(&mut arcade, 31 * SECOND);
    tap(&mut arcade, 1, Start);
    assert_eq!(arcade.screen_name(), "challenge");
}

#[test]
fn a_holder_who_wins_takes_up_their_game_where_it_was() {
    let mut arcade = in_a_run("blocks", 2);
    tap(&mut arcade, 0, Up);
    let (run, field, left) = (run_of(&arcade), state(&arcade), ticks_left(&arcade));
    start_match(&mut arcade);
    while arcade.screen_name() == "play" {
        tap(&mut arcade, 1, Up);
    }
    wait_for(&mut arcade, "play");
    assert_eq!((run_of(&arcade), state(&arcade), ticks_left(&arcade)), (run, field, left));
    assert_eq!((arcade.world.seats.controllers(), books(&arcade)), (vec![Source::Pad(0)], [2, 0, 1]));
}

#[test]
fn a_challenger_who_wins_gets_a_run_and_the_holders_score_is_kept() {
    let mut arcade = in_a_run("blocks", 2);
    tap(&mut arcade, 0, Up);
    let score = run_of(&arcade).score;
    start_match(&mut arcade);
    give_up(&mut arcade, 0);
    wait_for(&mut arcade, "unseated");
    wait_for(&mut arcade, "play");
    assert_eq!((scores(&arcade, "blocks"), run_of(&arcade).score, ticks_left(&arcade)), (vec![score], 0, 60 * SECOND));
    assert_eq!((arcade.world.seats.controllers(), books(&arcade)), (vec![Source::Pad(1)], [2, 0, 1]));
}

#[test]
fn in_a_match_of_turns_whoever_runs_their_own_clock_out_loses() {
    let mut arcade = in_a_run("moon", 2);
    start_match(&mut arcade);
    let staller = arcade.world.round_status().unwrap().turn.unwrap();
    assert!(wait_for(&mut arcade, "winner") < 100);
    wait_for(&mut arcade, "play");
    assert_eq!(arcade.world.credit().unwrap().owner, Some(Source::Pad(1 - staller as u8)));
}

#[test]
fn a_challenge_that_both_walk_away_from_keeps_the_holders_score_and_refunds_nothing() {
    let mut arcade = in_a_run("blocks", 2);
    tap(&mut arcade, 0, Up);
    let score = run_of(&arcade).score;
    start_match(&mut arcade);
    arcade.obey(Reply::Home);
    assert!(arcade.world.credit().is_none() && !arcade.world.is_in_challenge());
    assert_eq!((scores(&arcade, "blocks"), arcade.credits()), (vec![score], 0));
}

#[test]
fn the_winner_cannot_skip_the_losers_initials_nor_the_loser_sit_out_the_winners_run() {
    for is_fidgeting in [false, true] {
        let mut arcade = in_a_run("blocks", 2);
        tap(&mut arcade, 0, Up);
        start_match(&mut arcade);
        give_up(&mut arcade, 0);
        wait_for(&mut arcade, "unseated");
        for (pad, screen) in [(1, "unseated"), (0, "initials"), (1, "initials")] {
            tap(&mut arcade, pad, Start);
            assert_eq!(arcade.screen_name(), screen);
        }
        while !is_fidgeting && arcade.screen_name() == "initials" {
            arcade.tick(&[]);
        }
        wait_for(&mut arcade, "play");
        assert_eq!((arcade.world.seats.controllers(), books(&arcade)), (vec![Source::Pad(1)], [2, 0, 1]));
    }
}

#[test]
fn a_holder_cannot_make_a_tie_of_the_match_by_quitting_with_a_finger() {
    let mut arcade = in_a_run("blocks", 2);
    start_match(&mut arcade);
    [Start, Up, South].into_iter().for_each(|button| tap(&mut arcade, 0, button));
    assert_eq!(arcade.screen_name(), "confirm");
    let end_it = Point::new(320, 200);
    for pointer in [Pointer::Down(end_it), Pointer::Up(end_it)] {
        arcade.tick(&[InputEvent::Pointer(pointer)]);
    }
    assert!(arcade.screen_name() == "paused" && arcade.world.is_in_challenge(), "{}", arcade.screen_name());
}

#[test]
fn a_daily_that_is_lost_to_a_challenger_is_signed_if_it_has_scored() {
    let (blocks, daily) = look_up("blocks", Some("daily")).unwrap();
    for has_scored in [true, false] {
        let mut arcade = with_credits(2);
        buy(&mut arcade, blocks, daily);
        tap(&mut arcade, 0, if has_scored { Up } else { Left });
        start_match(&mut arcade);
        give_up(&mut arcade, 0);
        if has_scored {
            wait_for(&mut arcade, "unseated");
            [Start, South, South, South, Start].into_iter().for_each(|button| tap(&mut arcade, 0, button));
            assert!(words_on(&mut arcade).contains(&"AAA".into()));
        }
        assert!(wait_for(&mut arcade, "play") < 5, "the winner was kept waiting");
        let table = arcade.world.data.records(blocks.info()).table(daily);
        assert_eq!(table.first().map(|entry| entry.initials.as_str()), has_scored.then_some("AAA"));
        assert_eq!((arcade.world.seats.controllers(), books(&arcade)), (vec![Source::Pad(1)], [2, 0, 1]));
    }
}
