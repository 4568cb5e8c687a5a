//! The join screen.

use std::fs;

use pentacade::Console;
use serde_json::json;
use tempfile::TempDir;

use super::{TO_DUEL, TO_VERSUS, cards_down, each, falling, on_a_cabinet, pieces, seats, states};
use crate::support::{golden, run, write_stored};

/// Ann is playing. The others are Cy and Bob.
fn household() -> Console {
    let mut console = Console::new(1);
    run(&mut console, "player Cy; player Bob; player Ann");
    console
}

#[test]
fn a_joining_press_that_is_held_on_turns_no_piece() {
    let join = |pad| format!("pad {pad} south down; wait 6; pad {pad} south up; wait 20");
    let state = run(&mut Console::new(1), &format!("{TO_VERSUS}; {}; {}; wait 240", join(0), join(1)));
    assert_eq!(state["rules"]["phase"], "playing");
    assert_eq!([0, 1].map(|seat| &falling(&state, seat)["facing"]), ["north"; 2]);
}

#[test]
fn the_pad_that_chose_the_match_has_the_first_seat() {
    let script = format!("{}; pad 0 south; pad 3 south", TO_VERSUS.replace("pad 0", "pad 3"));
    assert_eq!(seats(&run(&mut Console::new(1), &script), "controller"), "pad-3 pad-0");
}

#[test]
fn a_joiner_picks_among_the_other_players_and_guest() {
    let mut console = household();
    let state = run(&mut console, &format!("{TO_VERSUS}; pad 0 south; pad 0 right; pad 1 south; wait 200"));
    assert_eq!((seats(&state, "ready"), &state["rules"]["phase"]), ("true false".into(), &json!("waiting")));
    let picks = [0; 4].map(|_| seats(&run(&mut console, "pad 1 right"), "player"));
    assert_eq!(picks, ["Ann Cy", "Ann Bob", "Ann null", "Ann Cy"]);
    run(&mut console, "pad 1 right; wait 30");
    golden(&mut console, "console/join-choosing");
    assert_eq!(pieces(&run(&mut console, "pad 1 start; wait 95; pad 1 up")), [0, 1]);
    golden(&mut console, "blocks/named-match");
}

#[test]
fn back_stands_up_and_then_leaves_but_not_over_those_who_are_seated() {
    let mut console = Console::new(1);
    assert_eq!(seats(&run(&mut console, &format!("{TO_VERSUS}; pad 0 south; pad 1 east")), "controller"), "pad-0 null");
    assert_eq!(seats(&run(&mut console, "pad 0 east"), "controller"), "null null");
    assert_eq!(run(&mut console, "pad 0 east")["screen"], "menu");
}

#[test]
fn two_share_a_keyboard_and_each_half_moves_its_own_side() {
    let mut console = Console::new(1);
    let state = run(&mut console, "play blocks versus; key Enter; key KeyV; wait 30");
    assert_eq!(seats(&state, "controller"), "left-keys right-keys");
    golden(&mut console, "console/join-keyboard");
    let before = run(&mut console, "key KeyV; key Enter; wait 95");
    let after = run(&mut console, "key KeyA; key ArrowRight; key KeyL; key Space; key KeyZ");
    let moved = |seat| falling(&after, seat)["x"].as_i64().unwrap() - falling(&before, seat)["x"].as_i64().unwrap();
    assert_eq!([0, 1].map(moved), [-1, 1]);
    assert_eq!([0, 1].map(|seat| &falling(&after, seat)["facing"]), ["north", "east"]);
    assert_eq!(pieces(&run(&mut console, "key KeyW")), [1, 0]);
    assert_eq!(run(&mut console, "key Escape; key ArrowUp; key Enter")["screen"], "lobby");
}

#[test]
fn the_keys_of_a_half_can_be_rebound() {
    let folder = TempDir::new().unwrap();
    let keys = json!({"left_half.south": ["Tab"], "left_half.up": ["KeyQ"]});
    write_stored(&folder.path().join("profile.json"), "pentacade-profile", &json!({"bindings": {"keys": keys}}));
    let script = "play blocks versus; key Enter; key Tab; key Tab; key Enter; wait 95; key KeyW; wait 9; key KeyQ";
    assert_eq!(pieces(&run(&mut Console::with_data_dir(1, folder.path()), script)), [1, 0]);
}

#[test]
fn a_pointer_alone_seats_two_and_chooses_who_they_are() {
    let mut console = household();
    let state = run(&mut console, &format!("{TO_DUEL}; click 170 170; click 460 170; click 375 218; click 460 290"));
    assert_eq!([seats(&state, "player"), seats(&state, "ready")], ["Ann Bob", "true true"]);
    assert_eq!(seats(&state, "controller"), "pointer pointer");

    let state =
        run(&mut Console::new(1), "play blocks versus; click 170 170; click 460 170; click 170 170; click 460 170");
    assert_eq!([seats(&state, "controller"), seats(&state, "ready")], ["left-keys right-keys", "true true"]);
}

#[test]
fn a_mouse_and_a_keyboard_are_two_players_wherever_a_pointer_can_play() {
    for (mode, x) in [("sudoku duel", 460), ("words duel", 460), ("shades race", 240)] {
        let state = run(&mut Console::new(1), &format!("play {mode}; key Enter; click {x} 250"));
        assert_eq!(seats(&state, "controller"), "keyboard pointer", "{mode}");
    }
    let script = "play words duel; click 180 250; key Enter; key Enter; wait 200; click 160 295; type ab";
    let state = run(&mut Console::new(1), script);
    assert_eq!([0, 1].map(|seat| &state["rules"]["boards"][0][seat]["typed"]), ["g", "ab"]);
}

#[test]
fn half_a_keyboard_shows_the_keys_that_it_has_and_steers_without_typing() {
    let mut console = Console::new(1);
    run(&mut console, "play words duel; key KeyV; wait 30");
    golden(&mut console, "console/join-half");
    let state = run(&mut console, "key KeyV; key KeyV; wait 200; key KeyD; key KeyV; type dv");
    assert_eq!(state["rules"]["boards"][0][0]["typed"], "h");
}

#[test]
fn the_bar_shows_the_keys_of_both_halves() {
    let mut console = Console::new(1);
    run(&mut console, "play words duel person,person; key Enter; key KeyV; key KeyV; key KeyL; wait 100");
    golden(&mut console, "words/duel-on-one-keyboard");
}

#[test]
fn one_stick_plays_both_sides_of_a_duel_only_by_choosing_to_share() {
    let mut console = Console::new(1);
    let state = run(&mut console, &format!("{TO_DUEL}; pad 0 south; wait 30"));
    assert_eq!((seats(&state, "controller").as_str(), cards_down(&state)), ("pad-0 null", 0));
    run(&mut console, "pad 0 down");
    golden(&mut console, "console/join-sharing");
    let state =
        run(&mut console, &format!("pad 0 south; wait 30; {}", "pad 0 south; pad 0 south; wait 180;".repeat(3)));
    assert_eq!((seats(&state, "controller").as_str(), cards_down(&state)), ("pad-0 pad-0", 3));
}

#[test]
fn a_match_that_never_began_leaves_no_save_and_replaces_none() {
    let folder = TempDir::new().unwrap();
    let (versus, duel) = (folder.path().join("saves/blocks-versus.json"), folder.path().join("saves/moon-duel.json"));
    let unbegun = "play blocks versus; pad 0 south; wait 400; pad 0 start; play moon duel; key Digit1; wait 400";
    states(folder.path(), &[], unbegun);
    assert!(!versus.exists() && !duel.exists());
    states(folder.path(), &[], "play blocks versus; pad 0 south; pad 1 south; wait 95; pad 1 up");
    let saved = fs::read(&versus).unwrap();
    states(folder.path(), &[], unbegun);
    assert_eq!(fs::read(&versus).unwrap(), saved);
}

#[test]
fn a_match_that_never_began_gives_its_credits_back() {
    let quit = "key Digit1; key ArrowUp; key ControlLeft; key ArrowDown; key ControlLeft";
    let cases = [("", quit, "0 2"), ("", "wait 12100", "0 2"), ("key KeyA; wait 95", quit, "0 0")];
    for (joiners, leaving, credits) in cases {
        let script = format!("key Digit5; key Digit6; play blocks versus; key ControlLeft; {joiners} ? {leaving} ?");
        let states = on_a_cabinet(&script);
        assert_eq!([each(&states, "credits"), each(&states, "screen")], [credits, "play lobby"], "{joiners} {leaving}");
    }
}

#[test]
fn an_empty_seat_says_how_to_take_it() {
    let mut console = Console::new(1);
    run(&mut console, "play blocks versus; key Enter; wait 30");
    golden(&mut console, "console/join");
}
