//! The cabinet, by script.

use std::{fs, path::Path};

use serde_json::Value;
use tempfile::TempDir;

use crate::{
    command_line::quick_game,
    support::{pentacade, read_png, read_stored},
};

/// A data folder with these lines under `[cabinet]`.
pub fn cabinet(settings: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("settings.toml"), format!("[cabinet]\n{settings}")).unwrap();
    folder
}

/// Each `?` in the script is a `state`.
fn states(folder: &Path, script: &str) -> Vec<Value> {
    let ran = pentacade(
        &["--kiosk", "--seed", "1", "--data-dir", folder.to_str().unwrap(), "script", "-"],
        script.replace('?', ";state;").replace(';', "\n"),
    );
    assert_eq!((ran.code, ran.stderr.as_str()), (0, ""));
    ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn field(folder: &Path, name: &str, script: &str) -> String {
    states(folder, script).iter().map(|state| state[name].to_string().replace('"', "")).collect::<Vec<_>>().join(" ")
}

/// Opens a row of the operator's menu, counted from 0.
fn operator(row: usize) -> String {
    format!("key F2; {} key ControlLeft;", "key ArrowDown;".repeat(row))
}

#[test]
fn attract_starts_after_thirty_seconds_and_waking_it_chooses_nothing() {
    for wake in ["key ControlLeft", "pad 1 start", "click 70 170", "key Enter", "key Digit5"] {
        assert_eq!(
            field(cabinet("").path(), "screen", &format!("wait 1790 ? wait 20 ? {wake} ?")),
            "lobby attract lobby",
            "{wake}"
        );
    }
}

#[test]
fn demos_touch_no_score_and_later_nothing_stays_on_the_same_pixels() {
    let folder = cabinet("dim_minutes = 1");
    let shot = |name: &str| format!("shot {};", folder.path().join(name).display());
    // One round of the shows, five games' and the Pentathlon's, takes 270 s, so these are the same title.
    assert_eq!(
        field(
            folder.path(),
            "screen",
            &format!("wait 1900; {} wait 16200; {} wait 16200; {} ?", shot("0"), shot("1"), shot("2"))
        ),
        "attract"
    );
    let [bright, dim, later] = ["0", "1", "2"].map(|name| read_png(&folder.path().join(name)).1);
    assert!(bright.iter().any(|pixel| pixel & 0x80_8080 != 0) && dim.iter().all(|pixel| pixel & 0x80_8080 == 0));
    assert!(dim.iter().zip(&later).filter(|(one, other)| one != other).count() > dim.len() / 4);
    assert!(!folder.path().join("scores").exists() && !folder.path().join("replays").exists());
}

#[test]
fn a_game_left_alone_counts_down_and_ends_paused_or_not() {
    assert_eq!(field(cabinet("").path(), "screen", "play sudoku; wait 11990 ? wait 20 ?"), "play lobby");
    assert_eq!(field(cabinet("").path(), "screen", "play blocks; key Digit1; wait 11980 ? wait 30 ?"), "paused lobby");
    assert_eq!(field(cabinet("").path(), "screen", "play sudoku; wait 11900; key ArrowUp; wait 9000 ?"), "play");
}

#[test]
fn the_next_player_starts_clean_and_the_owners_files_are_untouched() {
    let folder = cabinet("");
    pentacade(&["--data-dir", folder.path().to_str().unwrap(), "script", "-"], "play sudoku");
    let owners = ["saves/sudoku-easy.json", "settings.toml"].map(|name| fs::read(folder.path().join(name)).unwrap());
    // In Blocks' options, raise the starting level; then walk away, and let another start.
    let start = |changes: &str| format!("key ControlLeft; key ControlLeft; {changes} key ControlLeft ?");
    let script =
        format!("{} key Digit1; wait 12100; {} play sudoku; key ControlLeft", start("key ArrowRight;"), start(""));
    let levels: Vec<bool> =
        states(folder.path(), &script).iter().map(|state| state["rules"].to_string().contains("level\":2")).collect();
    assert_eq!(levels, [true, false]);
    assert_eq!(
        ["saves/sudoku-easy.json", "settings.toml"].map(|name| fs::read(folder.path().join(name)).unwrap()),
        owners
    );
    assert!(!folder.path().join("saves/blocks-marathon.json").exists());
}

#[test]
fn coins_buy_credits_on_any_screen_and_credits_outlast_the_power() {
    let folder = cabinet("coins_per_credit = 2");
    assert_eq!(
        field(
            folder.path(),
            "credits",
            "key Digit5 ? pad 0 select ? play blocks ? key Digit6; key Digit1; key Digit5 ? key Digit9 ? key Digit5"
        ),
        "0 1 0 1 2"
    );
    assert_eq!(field(folder.path(), "credits", "? key Digit5 ? play blocks versus ?"), "2 3 1");
    assert_eq!(
        field(folder.path(), "screen", "play blocks versus ? play blocks zen ? play blocks ? play blocks ?"),
        "lobby lobby play lobby"
    );
    let accounts = read_stored(&folder.path().join("cabinet.json"));
    assert_eq!(
        [
            &accounts["coins"],
            &accounts["service_credits"],
            &accounts["credits_spent"],
            &accounts["plays"]["blocks"]["count"]
        ],
        [6, 1, 4, 3]
    );
}

#[test]
fn free_play_banks_no_credits() {
    assert_eq!(field(cabinet("").path(), "credits", "key Digit5; pad 0 select ?"), "0");
}

#[test]
fn a_screen_closing_over_a_games_end_does_not_record_it_again() {
    let folder = cabinet("");
    states(folder.path(), &format!("play shades; wait 901; {}", "key F2; key AltLeft;".repeat(3)));
    assert_eq!(fs::read_dir(folder.path().join("replays")).unwrap().count(), 1);
}

#[test]
fn help_cannot_swap_a_paid_game_for_the_tutorial() {
    let script = "play moon; pad 0 start; pad 0 down; pad 0 down; pad 0 south; pad 0 south ?";
    assert_eq!(field(cabinet("").path(), "mode", script), "campaign");
}

#[test]
fn the_chords_of_an_encoder_do_nothing_and_there_is_no_quit() {
    let script = "key Escape ? key Tab; key Enter ? key AltLeft; key Space ? play words; key Escape; key Enter ?";
    assert_eq!(field(cabinet("").path(), "screen", script), "lobby lobby lobby play");
    let every_button = "key ArrowDown;".to_owned() + &"key ControlLeft ? key AltLeft; key ArrowRight;".repeat(7);
    let screens = field(cabinet("").path(), "screen", &every_button);
    assert_eq!(screens, "scores statistics settings credits menu jukebox today");
}

#[test]
fn the_operator_gets_in_by_f2_or_a_long_chord_and_only_with_the_pin() {
    assert_eq!(
        field(
            cabinet("").path(),
            "screen",
            "key F2 ? key AltLeft ? pad 0 select down; pad 0 start down; wait 290 ? wait 20 ?"
        ),
        "operator lobby menu operator"
    );
    let (one, two) = ("pad 0 south;", "pad 0 right; pad 0 south;");
    let (wrong, right) = (one.repeat(5), format!("{one} {one} {one} {two} {one}"));
    let script = format!("key F2 ? {wrong} ? key F2; {right} ? wait 300; key F2; {right} ?");
    assert_eq!(field(cabinet("pin = 1112").path(), "screen", &script), "pin lobby lobby operator");
}

#[test]
fn the_operator_sets_a_price_hides_a_game_and_exits() {
    let folder = cabinet("");
    let script = format!(
        "{} key AltLeft; {} key ControlLeft; key AltLeft; key AltLeft; key Digit5; key ControlLeft; key ControlLeft; key ControlLeft ? key Digit1;",
        operator(0),
        operator(3)
    );
    assert_eq!(
        field(folder.path(), "game", &format!("{script} {} key ArrowDown; key ControlLeft ?", operator(11))),
        "words"
    );
    let settings = fs::read_to_string(folder.path().join("settings.toml")).unwrap();
    assert!(settings.contains("coins_per_credit = 1") && settings.contains("offer_blocks = false"), "{settings}");
}

#[test]
fn the_operators_choice_of_scaling_is_kept() {
    let folder = cabinet("");
    states(folder.path(), &format!("{} key ArrowDown; key ArrowDown; key ArrowRight", operator(4)));
    let settings = fs::read_to_string(folder.path().join("settings.toml")).unwrap();
    assert!(settings.contains("scaling = \"fit\""), "{settings}");
}

#[test]
fn initials_are_exported_as_text_and_scores_are_removed_only_after_asking() {
    let folder = cabinet("");
    states(
        folder.path(),
        &format!(
            "{} pad 0 south; type 1e5; pad 0 start; {} {} key ControlLeft",
            quick_game(),
            quick_game(),
            operator(7)
        ),
    );
    let export = fs::read_dir(folder.path().join("exports"))
        .unwrap()
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
        .collect::<String>();
    assert!(export.contains(r#","=""1E5""","#) && export.contains("plays,blocks,2\r\n"), "{export}");

    let scores =
        || read_stored(&folder.path().join("scores/blocks.json"))["tables"]["marathon"].as_array().map_or(0, Vec::len);
    let (choose_first, agree) = (
        operator(8) + "key ControlLeft; key ArrowDown; key ArrowDown; key ControlLeft;",
        "key ArrowDown; key ControlLeft",
    );
    for (script, left) in [
        (choose_first.clone() + "key ControlLeft", 2),
        (choose_first + agree, 1),
        (format!("{} {agree}; {agree}", operator(8)), 0),
    ] {
        states(folder.path(), &script);
        assert_eq!(scores(), left);
    }
}

#[test]
fn the_press_that_answers_still_there_is_no_move() {
    let script = "play sudoku easy; wait 10900; key ShiftLeft ? wait 1500; key ShiftLeft ?";
    let hints: Vec<Value> =
        states(cabinet("").path(), script).iter().map(|state| state["rules"]["hints_used"].clone()).collect();
    assert_eq!(hints, [0, 1]);
}

#[test]
fn a_try_at_todays_daily_can_be_watched_since_the_next_is_another_deal() {
    let lose = format!("play blocks daily; {} wait 400; key AltLeft;", "pad 0 up; wait 30;".repeat(16));
    let watch = "key ArrowDown; key ControlLeft; key ArrowDown; key ArrowDown; key ControlLeft ?";
    let next_player = "wait 4000; key ControlLeft;";
    assert_eq!(field(cabinet("").path(), "screen", &format!("{lose} {watch}")), "replay");
    assert_eq!(field(cabinet("").path(), "screen", &format!("{lose} {next_player} {watch}")), "replay");
    let deals = field(cabinet("").path(), "rules", "play words daily ? play words daily ?");
    let (first, second) = deals.split_once("} {").unwrap();
    assert_ne!(first.trim_start_matches('{'), second.trim_end_matches('}'));
}
