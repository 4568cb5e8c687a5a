//! Modes, controls and pictures.

use pentacade::{
    Console,
    rules::{Rules, moon::Side},
};
use serde_json::json;

use super::{A_TURN, LESSONS, best_move, cards_down, click_move, play_to_result, round, star, tutorial};
use crate::support::{golden, run};

#[test]
fn a_stick_and_two_buttons_play_a_level_to_its_result() {
    let mut console = Console::new(1);
    let mut state = run(&mut console, "play moon; pad 0 right; pad 0 south; pad 0 east; pad 0 start; pad 0 start");
    assert_eq!((&state["screen"], cards_down(&state)), (&json!("play"), 0));
    for _ in 0..5 {
        state = run(&mut console, &format!("pad 0 left; pad 0 south; pad 0 south; {A_TURN}"));
    }
    assert_eq!((&state["screen"], cards_down(&state)), (&json!("result"), 9));
}

#[test]
fn arrows_steer_a_card_and_digits_and_tab_change_it() {
    let mut console = Console::new(1);
    let hand = round(&run(&mut console, "play moon")).hand(Side::Player);
    let state = run(&mut console, "key Digit2; key Tab; key ArrowUp; key ArrowRight; key ArrowRight; key Enter");
    assert_eq!(round(&state).cards()[2].unwrap().phase, hand[2]);
}

#[test]
fn escape_puts_a_card_back_before_it_pauses() {
    let mut console = Console::new(1);
    assert_eq!(run(&mut console, "play moon; key Enter; key Escape")["screen"], "play");
    assert_eq!(run(&mut console, "key Escape")["screen"], "paused");
}

#[test]
fn a_click_on_the_board_plays_nothing_until_a_card_is_taken() {
    let mut console = Console::new(1);
    let (x, y) = star(&run(&mut console, "play moon"), 0);
    assert_eq!(cards_down(&run(&mut console, &format!("click {x} {y}"))), 0);
    assert_eq!(cards_down(&click_move(&mut console, (1, 0))), 1);
}

#[test]
fn the_player_cannot_move_for_the_moon() {
    let mut console = Console::new(1);
    run(&mut console, "play moon; key Enter; key Enter");
    assert_eq!(cards_down(&run(&mut console, "key Enter; key ArrowUp; key Enter")), 1);
}

#[test]
fn nobody_moves_for_the_second_person_in_a_duel() {
    let mut console = Console::new(1);
    run(&mut console, "play moon duel");
    click_move(&mut console, (0, 0));
    assert_eq!(cards_down(&run(&mut console, A_TURN)), 1);
    assert_eq!(play_to_result(&mut console)["screen"], "result");
}

#[test]
fn the_tutorial_takes_only_the_marked_move_and_ends_in_a_win() {
    let mut console = Console::new(1);
    tutorial(&mut console, 0);
    assert_eq!(cards_down(&click_move(&mut console, (1, 0))), 0);
    assert_eq!(cards_down(&click_move(&mut console, (0, 1))), 0);
    tutorial(&mut console, LESSONS.len());
    let state = run(&mut console, A_TURN);
    assert_eq!((&state["screen"], &state["rules"]["position"]["points"]), (&json!("result"), &json!([22, 3])));
}

#[test]
fn a_held_button_hurries_the_show() {
    let cards_after = |hold: &str| {
        let mut console = Console::new(1);
        tutorial(&mut console, 3);
        click_move(&mut console, LESSONS[3]);
        cards_down(&run(&mut console, &format!("{hold}; wait 60; key Enter")))
    };
    assert_eq!([cards_after(""), cards_after("pad 0 east down")], [7, 8]);
}

#[test]
fn the_daily_is_the_same_for_everyone_and_endless_is_not() {
    let deal = |seed, mode| run(&mut Console::new(seed), &format!("play moon {mode}"))["rules"].clone();
    assert_eq!(deal(1, "daily"), deal(2, "daily"));
    assert_ne!(deal(1, "endless")["board"], deal(2, "endless")["board"]);
}

#[test]
fn the_moon_makes_the_same_move_after_a_resume() {
    let folder = tempfile::tempdir().unwrap();
    let opening = "play moon endless; wait 200; key Enter; key Enter; wait 10";
    run(&mut Console::with_data_dir(1, folder.path()), opening);
    let resumed = run(&mut Console::with_data_dir(2, folder.path()), "resume moon; key Enter; wait 300");
    let unbroken = run(&mut Console::new(1), &format!("{opening}; wait 300"));
    assert_eq!((round(&resumed).turn(), &resumed["rules"]["log"]), (Side::Player, &unbroken["rules"]["log"]));
}

#[test]
fn a_lesson_and_a_steal_look_right() {
    let mut console = Console::new(1);
    tutorial(&mut console, 3);
    golden(&mut console, "moon/lesson");
    tutorial(&mut console, 4);
    click_move(&mut console, LESSONS[4]);
    run(&mut console, "wait 262");
    golden(&mut console, "moon/steal");
}

#[test]
fn a_duel_with_its_preview_looks_right() {
    let mut console = Console::new(1);
    let mut state = run(&mut console, "play moon duel");
    while cards_down(&state) < 14 && round(&state).outcome().is_none() {
        state = click_move(&mut console, best_move(&round(&state)));
    }
    run(&mut console, &format!("{A_TURN}; key Digit2"));
    golden(&mut console, "moon/duel");
}
