//! Bots, handicaps and the number of seats: choosing them, paying for them, and keeping them.

use std::fs;

use pentacade::Console;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{TO_DUEL, TO_VERSUS, cards_down, each, on_a_cabinet, seats, states};
use crate::support::{golden, pentacade, read_stored, run};

/// From the lobby to the race's join screen, by pad 0.
const TO_RACE: &str = "pad 0 left; pad 0 south; pad 0 right; pad 0 south; pad 0 south; wait 30";

/// One field of each seat in the race that has been dealt.
fn dealt(state: &Value, field: &str) -> String {
    each(state["rules"]["lineup"].as_array().unwrap(), field)
}

fn only<const COUNT: usize>(states: Vec<Value>) -> [Value; COUNT] {
    states.try_into().unwrap()
}

#[test]
fn two_presses_start_a_race_against_a_bot_that_then_plays() {
    let mut console = Console::new(1);
    run(&mut console, TO_RACE);
    golden(&mut console, "console/join-race");
    assert_eq!(run(&mut console, "pad 0 south; wait 600")["rules"]["heats"], json!([]));
    let state = run(&mut console, "pad 0 south; wait 600");
    assert_eq!((dealt(&state, "bot").as_str(), &state["rules"]["heats"][0]["takers"]), ("null casual", &json!([1])));
}

#[test]
fn a_stick_adds_bots_and_handicaps_and_the_race_is_dealt_for_them() {
    let mut console = Console::new(1);
    let presses = "south right right up right down down down right left left left up up up up up right right";
    let script = presses.split(' ').map(|button| format!("pad 0 {button};")).collect::<String>();
    run(&mut console, &format!("{TO_RACE}; {script} wait 30"));
    golden(&mut console, "console/join-bots");
    let state = run(&mut console, "pad 0 south; wait 30");
    assert_eq!([dealt(&state, "bot"), dealt(&state, "handicap")], [seats(&state, "bot"), seats(&state, "handicap")]);
    assert_eq!([dealt(&state, "bot"), dealt(&state, "handicap")], ["null expert expert", "2 1 0"]);
}

#[test]
fn a_pointer_alone_lines_a_race_up_and_walks_its_cursor_to_a_tile() {
    let mut console = Console::new(1);
    let script = "play shades race; click 80 290; click 180 219; click 612 219; click 130 202; click 320 326; wait 140";
    let state = run(&mut console, script);
    assert_eq!([dealt(&state, "bot"), dealt(&state, "handicap")], ["null rookie rookie", "1 0 0"]);
    let tile = state["rules"]["stages"][0]["tile"].as_u64().unwrap();
    let state = run(&mut console, &format!("click {} {}; wait 4", 194 + 63 * (tile % 5), 46 + 63 * (tile / 5)));
    assert_eq!(state["rules"]["heats"], json!([]));
    assert_eq!(run(&mut console, "wait 30")["rules"]["heats"][0]["takers"], json!([0]));
}

#[test]
fn four_people_race_and_each_moves_only_their_own_cursor() {
    let mut console = Console::new(1);
    let join = "play shades race; key Enter; pad 0 south; pad 1 south; pad 2 south; key Enter; wait 140";
    let state =
        run(&mut console, &format!("{join}; key ArrowUp; pad 0 left; pad 1 right; pad 1 south; pad 2 down; wait 20"));
    let cursors = state["rules"]["cursors"].as_array().unwrap();
    assert_eq!([each(cursors, "tile"), each(cursors, "misses")], ["7 11 13 17", "0 0 1 0"]);
    golden(&mut console, "shades/race");
}

#[test]
fn a_person_who_stands_up_leaves_the_seat_to_a_bot_or_to_nobody() {
    let mut console = Console::new(1);
    run(&mut console, "play shades race; key Enter; pad 0 south; pad 1 south");
    let states = ["pad 0 east", "pad 1 east"].map(|press| seats(&run(&mut console, press), "bot"));
    assert_eq!(states, ["null null", "null casual"]);
}

#[test]
fn the_colours_are_dealt_for_the_vision_of_each_seats_player() {
    let folder = TempDir::new().unwrap();
    states(folder.path(), &[], "player Cy; player Bob; player Ann");
    fs::write(folder.path().join("players/2/settings.toml"), "[display]\ncolour_vision = \"deutan\"").unwrap();
    let script = "play shades race; pad 0 south; pad 1 south; pad 1 left; pad 1 south; pad 0 south; wait 90 ?";
    let [state] = only(states(folder.path(), &[], script));
    assert_eq!([seats(&state, "player"), dealt(&state, "vision")], ["Ann Bob", "typical deutan"]);
}

#[test]
fn a_bot_costs_no_credit_and_nobody_joins_without_one() {
    let (first, second) = ("key ControlLeft", "key KeyA");
    let script = format!("key Digit5; play shades race; {first}; {second} ? key Digit5; {second}; {first}; wait 30 ?");
    let [refused, paid] = only(on_a_cabinet(&script));
    assert_eq!(
        [seats(&refused, "bot"), dealt(&paid, "bot"), each(&[refused, paid], "credits")],
        ["null casual", "null null", "0 0"]
    );

    let [alone] =
        only(on_a_cabinet(&format!("key Digit5; key Digit5; play shades race; {second}; {second}; wait 30 ?")));
    assert_eq!([seats(&alone, "controller"), each(&[alone], "credits")], ["panel-1 null", "1"]);
}

#[test]
fn the_last_to_join_can_still_be_given_a_handicap_in_every_match() {
    for (way_in, others) in
        [("play sudoku duel", ""), ("play words duel", ""), ("play shades race", "pad 2 south; pad 3 south;")]
    {
        let mut console = Console::new(1);
        let join = format!("{way_in}; pad 0 south; {others} pad 1 south; wait 40; pad 1 up; wait 200; pad 1 right");
        let state = run(&mut console, &format!("{join}; pad 0 south; wait 200"));
        let dealt_for = state["rules"]["terms"]["handicaps"].as_array().map_or_else(
            || state["rules"]["lineup"].as_array().unwrap().last().unwrap()["handicap"].clone(),
            |handicaps| handicaps[1].clone(),
        );
        assert_eq!(dealt_for, 1, "{way_in}");
    }
}

#[test]
fn a_duel_waits_for_start_but_blocks_counts_down_from_the_last_press() {
    let join = "pad 0 south; pad 1 south";
    assert_eq!(run(&mut Console::new(1), &format!("play sudoku duel; {join}; wait 300"))["rules"]["ticks"], 0);
    let mut console = Console::new(1);
    run(&mut console, &format!("play blocks versus; {join}; wait 20"));
    golden(&mut console, "console/join-counting");
    let phases = ["pad 1 left; wait 66", "wait 1"].map(|script| run(&mut console, script)["rules"]["phase"].clone());
    assert_eq!(phases, [json!({"countdown": 0}), json!("playing")]);
}

#[test]
fn no_press_but_pause_stops_a_countdown() {
    let after = |presses: &str| {
        let script = format!("play blocks versus; pad 0 south; pad 1 south; {presses}; wait 100");
        run(&mut Console::new(1), &script)["rules"]["ticks"].as_u64().unwrap()
    };
    let unpressed = after("wait 8");
    assert!(unpressed > 0);
    assert_eq!(after("pad 1 up; pad 1 down; pad 0 east; pad 0 south"), unpressed);
}

#[test]
fn changing_seats_during_a_countdown_sets_a_handicap() {
    let change_seats = "pad 0 start; pad 0 up; pad 0 up; pad 0 south; wait 200";
    let help_the_first = "pad 0 south; pad 0 up; pad 0 up; pad 0 right; pad 1 south; wait 200";
    let script = format!("play blocks versus; pad 0 south; pad 1 south; wait 40; {change_seats}; {help_the_first}");
    let state = run(&mut Console::new(1), &script);
    assert_eq!([&state["rules"]["terms"]["handicaps"], &state["rules"]["phase"]], [&json!([1, 0]), &json!("playing")]);
}

#[test]
fn the_bot_moves_over_for_someone_alone_at_the_second_stick_and_can_be_chosen() {
    let script = "key Digit5; play sudoku duel; key KeyA ? key KeyS ? key KeyA; key KeyG; key KeyR; key KeyG ? \
        key KeyA; wait 200 ?";
    let states = on_a_cabinet(script);
    let bots = Vec::from_iter(states.iter().map(|state| seats(state, "bot")));
    assert_eq!(bots, ["casual null", "null casual", "skilled null", "null skilled"]);
    assert_eq!([seats(&states[2], "handicap"), dealt(&states[3], "handicap")], ["1 0", "0 1"]);
    assert_eq!([seats(&states[3], "controller"), dealt(&states[3], "bot")], ["panel-1 null", "null skilled"]);
}

#[test]
fn a_pause_in_a_race_freezes_whoever_pressed_it_even_across_a_save() {
    let frozen = |state: &Value| each(state["rules"]["cursors"].as_array().unwrap(), "frozen");
    let folder = TempDir::new().unwrap();
    let start = "play shades race person,person; pad 0 south; pad 1 south; wait 400";
    let [paused] = only(states(folder.path(), &["--seed", "3"], &format!("{start}; pad 0 down down; pad 1 start ?")));
    assert_eq!(frozen(&paused), "0 180");

    states(folder.path(), &["--seed", "1"], "play shades race person,master; wait 200; pad 0 up; pad 0 start");
    let [resumed] = only(states(folder.path(), &[], "resume shades; key Enter ?"));
    assert_eq!(frozen(&resumed), "180 0");
}

#[test]
fn a_guest_who_sets_their_colour_vision_in_a_race_has_fair_colours_at_once_and_the_replay_verifies() {
    let folder = TempDir::new().unwrap();
    let set = "start down down down south right right east east".split(' ').map(|button| format!("pad 1 {button};"));
    let start = "play shades race person,person,master; pad 0 south; pad 1 south; wait 130";
    let script = format!("{start} ? {} wait 115 ? wait 3000 ?", set.collect::<String>());
    let [before, after, end] = only(states(folder.path(), &["--seed", "3"], &script));
    assert_eq!(
        [dealt(&before, "vision"), dealt(&after, "vision")],
        ["typical typical typical", "typical deutan typical"]
    );
    assert_ne!(before["rules"]["stages"][0]["base"], after["rules"]["stages"][0]["base"]);
    assert_eq!(end["screen"], "result");
    let replay = fs::read_dir(folder.path().join("replays")).unwrap().next().unwrap().unwrap().path();
    let verified = pentacade(&["replay", "--verify", replay.to_str().unwrap()], "");
    assert_eq!((verified.code, verified.stderr.as_str()), (0, ""));
}

#[test]
fn a_saved_race_comes_back_with_its_bots_and_needs_no_joining() {
    let folder = TempDir::new().unwrap();
    states(folder.path(), &[], "play shades race person+1,rookie,master; wait 400");
    let [state] = only(states(folder.path(), &[], "resume shades; key Enter; wait 130; key ArrowUp ?"));
    assert_eq!([seats(&state, "bot"), seats(&state, "handicap")], ["null rookie master", "1 0 0"]);
    assert_eq!(state["rules"]["cursors"][0]["tile"].as_u64().map(|tile| [7, 17].contains(&tile)), Some(true));
}

#[test]
fn a_race_of_four_has_a_result_a_replay_that_verifies_and_a_rematch() {
    let folder = TempDir::new().unwrap();
    let mut console = Console::with_data_dir(1, folder.path());
    let state = run(&mut console, "player Ann; play shades race person,master,expert,skilled; wait 3000");
    assert_eq!((&state["screen"], seats(&state, "wins").as_str()), (&json!("result"), "0 1 0 0"));
    golden(&mut console, "shades/race-result");
    run(&mut console, "key ArrowRight; key ArrowRight; key Enter; wait 30");
    golden(&mut console, "shades/race-times");

    let state = run(
        &mut console,
        "key ArrowLeft; key Enter; wait 30; key Enter; key ArrowUp; key ArrowUp; key ArrowRight; key Enter; wait 30",
    );
    assert_eq!([dealt(&state, "bot"), dealt(&state, "handicap")], ["null master expert skilled", "1 0 0 0"]);
    assert_eq!(seats(&state, "wins"), "0 1 0 0");
    drop(console);

    let replay = fs::read_dir(folder.path().join("replays")).unwrap().next().unwrap().unwrap().path();
    assert_eq!(read_stored(&replay)["ticket"]["winner"], 1);
    let verified = pentacade(&["replay", "--verify", replay.to_str().unwrap()], "");
    assert_eq!((verified.code, verified.stderr.as_str()), (0, ""));
    let tally = &read_stored(&folder.path().join("scores/shades.json"))["players"]["1"]["tallies"]["race"];
    assert_eq!([&tally["played"], &tally["won"]], [1, 0]);
}

#[test]
fn a_line_up_that_a_mode_cannot_have_is_refused_with_the_reason() {
    for (line, reason) in [
        ("shades race person", "at least 2 seats"),
        ("shades race person,person,person,person,person", "1 to 4 seats, not 5"),
        ("shades race expert,person", "first seat"),
        ("shades race person,wizard", "`wizard` cannot have a seat; choose from person, rookie"),
        ("shades race person+4,person", "`4` is not a handicap"),
        ("shades zen person,person", "only 1 seat"),
        ("shades zen person+1", "no handicap"),
        ("blocks versus person,expert", "no seat for a bot"),
    ] {
        let ran = pentacade(&["script", "-"], format!("play {line}"));
        assert!(ran.code != 0 && ran.stderr.contains(reason), "{line}: {}", ran.stderr);
    }
}

#[test]
fn the_first_to_join_blocks_can_give_either_seat_a_shield() {
    let mut console = Console::new(1);
    let join = "pad 0 south; pad 0 up; pad 0 right; pad 0 right; pad 1 south; wait 200";
    assert_eq!(run(&mut console, &format!("{TO_VERSUS}; {join}"))["rules"]["terms"]["handicaps"], json!([0, 2]));
    golden(&mut console, "blocks/shield");
}

#[test]
fn a_duel_against_a_bot_starts_with_its_head_start_and_the_bot_moves() {
    let mut console = Console::new(1);
    let join = "key Enter; key ArrowRight; key ArrowUp; key ArrowUp; key ArrowRight; key Enter; wait 400";
    let state = run(&mut console, &format!("{TO_DUEL}; {join}"));
    assert_eq!(state["rules"]["terms"]["opponent"], json!({"bot": "skilled"}));
    assert_eq!((&state["rules"]["position"]["points"], cards_down(&state)), (&json!([5, 0]), 1));
    golden(&mut console, "moon/duel-with-a-bot");
}
