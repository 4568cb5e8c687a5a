//! A solo game and its owner.

use pentacade::Console;

use super::{each, on_a_cabinet, pieces, states};
use crate::support::run;

const EVERY_BUTTON: [&str; 11] = ["up", "down", "left", "right", "south", "east", "west", "north", "lb", "rb", "start"];

fn stranger(pad: u8) -> String {
    EVERY_BUTTON.map(|button| format!("pad {pad} {button};")).concat()
}

#[test]
fn a_second_pad_neither_drops_a_piece_nor_wipes_the_game() {
    let mut console = Console::new(1);
    assert_eq!(run(&mut console, "play blocks marathon; pad 0 up; wait 30; pad 0 up; wait 30")["score"], 74);
    assert_eq!(run(&mut console, "pad 1 up; wait 30; pad 1 north; wait 120")["score"], 74);
}

#[test]
fn in_every_game_a_stranger_changes_nothing_that_can_be_seen_paused_or_not() {
    for game in ["blocks", "words", "sudoku", "moon", "shades"] {
        for pause in ["", "pad 2 start"] {
            let [with, without] = [stranger(3), "wait 22".into()].map(|meanwhile| {
                let mut console = Console::new(1);
                let state = run(&mut console, &format!("play {game}; pad 2 right; {pause}; {meanwhile}"));
                (state, console.frame().to_vec())
            });
            assert!(with == without, "{game} {pause}");
        }
    }
}

#[test]
fn the_keyboard_and_the_mouse_work_beside_the_owner() {
    let mut console = Console::new(1);
    assert_eq!(pieces(&run(&mut console, "play blocks; pad 1 up; wait 30; key Space; wait 30; pad 1 up")), [3]);
    assert_eq!(run(&mut console, "click 300 100; click 620 352")["screen"], "paused");
}

#[test]
fn a_restart_keeps_the_owner_and_leaving_frees_the_console() {
    let mut console = Console::new(1);
    assert_eq!(pieces(&run(&mut console, "play blocks; pad 0 left; pad 0 north; wait 95; pad 1 up")), [0]);
    assert_eq!(run(&mut console, "pad 0 start; pad 0 up; pad 0 up; pad 0 south; pad 1 south")["screen"], "menu");
    assert_eq!(pieces(&run(&mut console, "play blocks; pad 1 up")), [1]);
}

#[test]
fn a_finished_game_is_nobodys_and_the_next_is_for_whoever_plays_it() {
    let lose = "pad 0 up; wait 20;".repeat(14);
    let mut console = Console::new(1);
    assert_eq!(run(&mut console, &format!("play blocks; {lose} wait 400"))["screen"], "result");
    assert_eq!(pieces(&run(&mut console, "pad 1 north; wait 95; pad 1 up; wait 30; pad 0 up")), [1]);
}

#[test]
fn a_strangers_coin_counts_but_only_the_owner_keeps_a_game_from_timing_out() {
    let keep_pressing = |key: &str| {
        // It is taken for abandoned before its credit runs out.
        let folder = crate::kiosk::cabinet("coins_per_credit = 1\nabandon_seconds = 30");
        let presses = format!("wait 750; key {key};").repeat(4);
        let script = format!("key Digit5; play words; key ArrowRight; key Digit6; {presses} wait 60 ?");
        states(folder.path(), &["--kiosk", "--seed", "1"], &script)
    };
    let [owner, stranger] = ["ArrowLeft", "KeyD"].map(|key| keep_pressing(key).remove(0));
    assert_eq!(each(&[owner.clone(), stranger.clone()], "screen"), "play lobby");
    assert_eq!(each(&[owner, stranger], "credits"), "1 1");
}

#[test]
fn the_operator_can_use_any_panel_over_somebodys_game() {
    let script = "key Digit5; play words; key ArrowRight; key Digit2 ? key F2 ? key KeyS ? key KeyS ?";
    assert_eq!(each(&on_a_cabinet(script), "screen"), "play operator paused paused");
}
