//! Scripts that play.

use pentacade::Console;
use serde_json::{Value, json};

use crate::support::{golden, project, run};

fn playing(mode: &str) -> Console {
    let mut console = Console::new(1);
    run(&mut console, &format!("play blocks {mode}"));
    console
}

fn player(state: &Value, seat: usize) -> &Value {
    &state["rules"]["players"][seat]
}

fn pieces(state: &Value, seat: usize) -> u64 {
    player(state, seat)["figures"]["pieces"].as_u64().unwrap()
}

/// Repeats `script` until the game is over, and waits for the result.
fn finish(console: &mut Console, script: &str) -> Value {
    for _ in 0..2000 {
        if run(console, script)["rules"]["phase"].get("over").is_some() {
            return run(console, "wait 100");
        }
    }
    panic!("the game did not end");
}

#[test]
fn a_stick_two_buttons_and_start_play_to_the_result() {
    let mut console = playing("marathon");
    let held = run(&mut console, "pad 0 south down; pad 0 east; pad 0 south up");
    assert!(player(&held, 0)["field"]["hold"].is_string());
    assert_eq!(run(&mut console, "pad 0 start")["screen"], "paused");
    run(&mut console, "pad 0 south; wait 95");
    let result = finish(&mut console, "pad 0 left; pad 0 south; pad 0 right; pad 0 east; pad 0 down; pad 0 up");
    assert_eq!(result["screen"], "result");
    assert!(result["score"].as_u64().unwrap() > 100);
}

#[test]
fn a_key_let_go_during_a_pause_does_not_stick() {
    let mut console = playing("marathon");
    let before = run(&mut console, "down ArrowLeft; down ArrowDown; key Escape; up ArrowLeft; up ArrowDown");
    let after = run(&mut console, "key Enter; wait 120");
    assert_eq!(after["screen"], "play");
    assert_eq!(player(&after, 0)["falling"]["piece"], player(&before, 0)["falling"]["piece"]);
}

#[test]
fn the_pause_hides_the_field_and_a_countdown_holds_the_clock() {
    let paused = |script: &str| {
        let mut console = playing("sprint");
        run(&mut console, &format!("{script}; key Space; key Escape; wait 30"));
        console
    };
    // These differ in where the piece lies, and in nothing that the panels count.
    let (mut left, mut right) = (paused("key ArrowLeft"), paused("key ArrowRight"));
    assert!(left.frame() == right.frame());
    let ticks = run(&mut left, "")["rules"]["ticks"].clone();
    assert_eq!(run(&mut left, "key Enter; wait 80")["rules"]["ticks"], ticks);
}

#[test]
fn one_key_restarts_a_sprint_but_not_the_daily() {
    for (mode, left) in [("sprint", 0), ("daily", 1)] {
        assert_eq!(pieces(&run(&mut playing(mode), "key Space; key KeyR; wait 5"), 0), left);
    }
}

#[test]
fn the_daily_deal_ignores_the_seed_of_the_run() {
    let deal = |seed| run(&mut Console::new(seed), "play blocks daily")["rules"].clone();
    assert_eq!(deal(1), deal(2));
}

#[test]
fn zen_undoes_and_hints_by_key_and_by_two_buttons() {
    let chord = |way| format!("pad 0 south down; pad 0 east down; pad 0 {way}; pad 0 south up; pad 0 east up");
    for (undo, hint) in [("key KeyU".to_owned(), "key KeyH".to_owned()), (chord("left"), chord("right"))] {
        let undone = run(&mut playing("zen"), &format!("key Space; {undo}"));
        assert_eq!(
            (&player(&undone, 0)["field"]["stack"], &player(&undone, 0)["field"]["hold"]),
            (&json!([]), &json!(null))
        );
        assert_eq!(run(&mut playing("zen"), &format!("{hint}; wait 30"))["rules"]["assisted"], true);
    }
}

#[test]
fn two_devices_join_versus_and_each_plays_its_own_side() {
    let mut console = playing("versus");
    assert_eq!(run(&mut console, "key ArrowRight; key KeyX; wait 200")["rules"]["phase"], "waiting");
    let state = run(&mut console, "pad 1 south; wait 95; key Space; wait 6; key Space; pad 1 up; pad 0 up");
    assert_eq!([pieces(&state, 0), pieces(&state, 1)], [1, 2]);
    let result = finish(&mut console, "key Space; wait 6");
    assert_eq!((&result["screen"], &result["rules"]["phase"]), (&json!("result"), &json!({"over": "won"})));
}

#[test]
fn a_saved_versus_waits_for_both_to_join_again() {
    let folder = tempfile::tempdir().unwrap();
    let script = "play blocks versus; pad 0 south; pad 1 south; wait 95; pad 1 up; pad 0 start";
    run(&mut Console::with_data_dir(1, folder.path()), script);
    let mut console = Console::with_data_dir(1, folder.path());
    assert_eq!(run(&mut console, "resume blocks; key Enter; wait 300")["rules"]["phase"], "waiting");
    let state = run(&mut console, "key ArrowRight; pad 0 south; wait 95; key Space");
    assert_eq!([pieces(&state, 0), pieces(&state, 1)], [0, 2]);
}

#[test]
fn after_a_pause_another_device_can_take_the_place_of_a_silent_one() {
    let script = "pad 0 south; pad 1 south; wait 95; pad 0 start; pad 0 south; wait 95; pad 0 left; key Space";
    assert_eq!(pieces(&run(&mut playing("versus"), script), 1), 1);
}

#[test]
fn the_bot_plays_its_side_and_beats_a_player_who_only_drops() {
    let result = finish(&mut playing("cpu"), "key Space; wait 30");
    assert_eq!((&result["screen"], &player(&result, 1)["wins"]), (&json!("result"), &json!(2)));
    assert!(pieces(&result, 1) >= 4);
}

#[test]
fn play_looks_as_it_should() {
    let mut console = Console::new(1);
    console.run(&std::fs::read_to_string(project().join("docs/pictures/blocks.script")).unwrap()).unwrap();
    golden(&mut console, "blocks/spin");
    let mut console = playing("dig");
    run(&mut console, &format!("key KeyC; {}", "key Space; wait 20;".repeat(4)));
    golden(&mut console, "blocks/danger");
    let mut console = playing("versus");
    run(&mut console, "pad 0 south");
    golden(&mut console, "blocks/joining");
}

#[test]
fn pausing_again_at_once_buys_no_second_look_at_the_field() {
    let counting_down = |side: &str, pauses: &str| {
        let mut console = playing("sprint");
        run(&mut console, &format!("key Arrow{side}; key Space; {pauses}; key Escape; key Enter; wait 40"));
        console.frame().to_vec()
    };
    let shows_field = |pauses| counting_down("Left", pauses) != counting_down("Right", pauses);
    assert!(shows_field(""));
    assert!(!shows_field("key Escape; key Enter; wait 100"));
    assert!(shows_field("key Escape; key Enter; wait 400"));
}

#[test]
fn one_key_restarts_as_the_game_ends_and_on_its_result() {
    for (wait, screen) in [(0, "play"), (200, "result")] {
        let mut console = playing("sprint");
        while run(&mut console, "key Space; wait 8")["rules"]["phase"].get("over").is_none() {}
        assert_eq!(run(&mut console, &format!("wait {wait}"))["screen"], screen);
        let restarted = run(&mut console, "key KeyR");
        assert_eq!((&restarted["screen"], pieces(&restarted, 0)), (&json!("play"), 0));
    }
}

#[test]
fn a_flurry_of_drops_at_the_end_stops_at_the_result() {
    assert_eq!(run(&mut playing("marathon"), &"key Space; wait 13;".repeat(26))["screen"], "result");
}

#[test]
fn enter_and_start_join_a_match_and_the_second_pad_takes_the_right_side() {
    let mut console = playing("versus");
    assert_eq!(run(&mut console, "pad 1 start")["screen"], "play");
    assert_eq!(run(&mut console, "pad 1 start")["screen"], "paused");
    let state = run(&mut console, "pad 1 start; key Enter; wait 200; pad 1 up");
    assert_eq!([pieces(&state, 0), pieces(&state, 1)], [0, 1]);
}
