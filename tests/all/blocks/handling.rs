//! Handling, from the settings file to the field.

use std::fs;

use pentacade::Console;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{golden, pentacade, run};

const FAST: &str = "repeat_delay = 5\nrepeat_rate = 0\nsoft_drop_speed = 0";

fn folder_with(settings: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("settings.toml"), format!("version = 1\n[blocks]\n{settings}\n")).unwrap();
    folder
}

/// The first player after `script`, under `settings`.
fn player_after(settings: &str, script: &str) -> Value {
    let folder = folder_with(settings);
    run(&mut Console::with_data_dir(1, folder.path()), script)["rules"]["players"][0].take()
}

fn pieces_after(settings: &str, script: &str) -> Value {
    player_after(settings, script)["figures"]["pieces"].take()
}

fn column_after(settings: &str, script: &str) -> i64 {
    player_after(settings, script)["falling"]["piece"]["x"].as_i64().unwrap()
}

#[test]
fn the_file_counts_in_ticks_with_or_without_tenths() {
    for (delay, ticks) in [("10", 10), ("\"10\"", 10), ("010", 10), ("10.0", 10), ("6.5", 7), ("\"6,5\"", 7), ("1", 1)]
    {
        let settings = format!("repeat_delay = {delay}\nrepeat_rate = 0");
        let column = |wait| column_after(&settings, &format!("play blocks sprint; down ArrowLeft; wait {wait}"));
        assert!(column(ticks - 1) == 3 && column(ticks) < 2, "{delay}");
    }
}

#[test]
fn a_number_that_is_not_in_tenths_or_in_range_is_named() {
    for bad in ["7.25", "0.9", "30.1", "100", "-1", "nan", "inf", "1e300", "true"] {
        let folder = folder_with(&format!("repeat_delay = {bad}"));
        let said = pentacade(&["--data-dir", folder.path().to_str().unwrap(), "script", "-"], "wait 1").stderr;
        let advice = "`blocks.repeat_delay` takes a number from 1 to 30, with one decimal place at most; using 10";
        assert!(said.contains(advice), "{bad}: {said}");
    }
}

/// From play to the game's settings, through the pause menu.
const TO_SETTINGS: &str = "play blocks sprint; key Escape; key ArrowDown; key ArrowDown; key ArrowDown; key Enter";

#[test]
fn the_menu_steps_by_a_tenth_or_faster_when_held_and_writes_whole_ticks_whole() {
    for (presses, written) in [("key ArrowLeft", "9.9"), ("down ArrowLeft; wait 23; up ArrowLeft; key ArrowRight", "9")]
    {
        let folder = folder_with("repeat_delay = 10");
        run(&mut Console::with_data_dir(1, folder.path()), &format!("{TO_SETTINGS}; {presses}"));
        let file = fs::read_to_string(folder.path().join("settings.toml")).unwrap();
        assert!(file.contains(&format!("repeat_delay = {written}\n")), "{file}");
    }
}

#[test]
fn both_pages_of_settings_look_as_they_should() {
    let mut console = Console::new(1);
    run(&mut console, &format!("{TO_SETTINGS}; wait 30"));
    golden(&mut console, "blocks/settings");
    run(&mut console, "key ArrowUp; key ArrowUp; key ArrowUp; key Enter; key ArrowRight; wait 30");
    golden(&mut console, "blocks/fine-handling");
}

#[test]
fn a_drop_a_move_and_a_drop_within_four_ticks_place_two_pieces() {
    assert_eq!(pieces_after("", "play blocks sprint; wait 2; key Space; key ArrowLeft; key Space"), 2);
}

#[test]
fn a_direction_pressed_around_the_first_tick_slides_only_after_its_whole_delay() {
    // The countdown's last tick is the 88th after the two of Enter.
    for early in 0..5 {
        let press = format!("play blocks sprint; key Escape; key Enter; wait {}; down ArrowLeft", 88 - early);
        let column = |wait| column_after(FAST, &format!("{press}; wait {wait}"));
        assert_eq!((column(4), column(5) < 2), (3, true), "{early} ticks early");
    }
    let held_throughout = "play blocks sprint; key Escape; key Enter; down ArrowLeft; wait 88";
    assert!(column_after(FAST, held_throughout) < 2);
}

#[test]
fn rolling_from_south_to_east_does_not_hold_once_a_shoulder_button_has() {
    let roll =
        "play blocks sprint; wait 2; pad 0 lb; pad 0 up; wait 10; pad 0 south down; wait 1; pad 0 east down; wait 2";
    let falling = &player_after("", roll)["falling"];
    assert_eq!((&falling["swapped"], &falling["piece"]["facing"]), (&json!(false), &json!("north")));
}

#[test]
fn a_held_soft_drop_lowers_the_next_piece_only_if_set_to() {
    let script = "play blocks sprint; wait 10; down ArrowDown; wait 2; key Space; wait 1; up ArrowDown";
    let row = |carries| {
        let settings = format!("soft_drop_speed = 0\ncarry_soft_drop = {carries}");
        player_after(&settings, script)["falling"]["piece"]["y"].as_i64().unwrap()
    };
    assert!(row(true) < 5 && row(false) == 19);
}

#[test]
fn up_on_a_diagonal_drops_at_the_wall_or_with_the_guard_off() {
    let script = "play blocks sprint; wait 2; pad 0 left down; wait 8; pad 0 up";
    assert_eq!(["", FAST, "guard_diagonal = false"].map(|settings| pieces_after(settings, script)), [0, 1, 1]);
}

/// A T-spin double with the tenth piece, given seed 3 and fast handling.
const SPIN: &str = "play blocks zen
    wait 2; key KeyX; down ArrowLeft; wait 6; up ArrowLeft; wait 5; key Space; key KeyC; key KeyZ
    wait 5; key Space; key ArrowRight; wait 5; key Space; down ArrowLeft; wait 6; up ArrowLeft; key KeyX
    down ArrowDown; wait 2; up ArrowDown; key KeyX; wait 5; key Space; key KeyC; down ArrowRight; wait 6
    up ArrowRight; wait 5; key Space; key KeyC; key KeyX; down ArrowRight; wait 6; up ArrowRight; wait 5
    key Space; down ArrowLeft; wait 6; up ArrowLeft; wait 5; key Space; key KeyC; key ArrowLeft; wait 5
    key Space; key KeyX; down ArrowDown; wait 2; up ArrowDown; key KeyX; wait 5; key Space; key KeyC
    down ArrowRight; wait 6; up ArrowRight; key KeyZ; down ArrowDown; wait 2; up ArrowDown; key KeyZ
    wait 5; key Space";

#[test]
fn undo_takes_back_the_counts_of_spins_pieces_and_attack() {
    let counts = |undos: usize| {
        let (folder, script) = (folder_with(FAST), format!("{SPIN}; {}", "key KeyU;".repeat(undos)));
        let figures = &run(&mut Console::with_data_dir(3, folder.path()), &script)["rules"]["players"][0]["figures"];
        ["pieces", "spins", "attack"].map(|name| figures[name].as_u64().unwrap())
    };
    assert_eq!([0, 3, 10].map(counts), [[10, 1, 4], [7, 0, 0], [0, 0, 0]]);
}

#[test]
fn the_countdown_that_resumes_a_game_covers_no_well_and_no_panel() {
    for mode in ["sprint", "cpu"] {
        let mut console = Console::new(1);
        run(&mut console, &format!("play blocks {mode}; wait 400; key Escape; wait 20; key Enter; wait 80"));
        golden(&mut console, &format!("blocks/resuming-{mode}"));
    }
}
