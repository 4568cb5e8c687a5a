//! Which level comes next, and where that is kept.

use std::{fs, path::Path};

use pentacade::{
    Console,
    rules::{Ending, Rules, moon::Side},
};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{A_TURN, best_move, click_move, play_out, play_to_result, round, worst_move};
use crate::support::{edit_stored, read_stored, run};

/// From the lobby to the Level row of the campaign's options, for a player who has been offered the tutorial.
const OPEN_OPTIONS: &str = "key ArrowRight; key ArrowRight; key ArrowRight; key Enter; wait 60; key Enter; wait 30";
const START_FROM_OPTIONS: &str = "key Enter; wait 120";

fn level(state: &Value) -> u64 {
    state["rules"]["terms"]["opponent"]["level"].as_u64().unwrap()
}

fn next_level(console: &mut Console) -> u64 {
    level(&run(console, "play moon"))
}

fn start_program(folder: &TempDir) -> Console {
    Console::with_data_dir(3, folder.path())
}

fn set_level_in_file(folder: &TempDir, level: u8) {
    fs::write(folder.path().join("settings.toml"), format!("[moon]\nlevel = {level}\n")).unwrap();
}

/// Deals the next level and plays it to `ending`, which the seed must allow.
fn finish_level(console: &mut Console, ending: Ending) {
    run(console, "play moon");
    let state = play_out(console, if ending == Ending::Won { best_move } else { worst_move });
    assert_eq!(round(&state).outcome().unwrap().ending, ending);
}

/// A data folder in which the first `levels` have been won, one after another.
fn after_winning(levels: usize) -> TempDir {
    let folder = TempDir::new().unwrap();
    let mut console = start_program(&folder);
    (0..levels).for_each(|_| finish_level(&mut console, Ending::Won));
    drop(console);
    skip_tutorial_offer(&folder.path().join("scores/moon.json"));
    folder
}

fn skip_tutorial_offer(scores: &Path) {
    edit_stored(scores, |records| records["players"]["1"]["welcomed"] = json!(true));
}

#[test]
fn a_win_moves_on_and_a_loss_stays() {
    let mut console = Console::new(3);
    finish_level(&mut console, Ending::Won);
    assert_eq!(next_level(&mut console), 2);
    finish_level(&mut console, Ending::Lost);
    assert_eq!(next_level(&mut console), 2);
}

#[test]
fn the_next_level_survives_a_restart_of_the_program() {
    assert_eq!(next_level(&mut start_program(&after_winning(2))), 3);
}

#[test]
fn a_result_never_writes_the_settings_file() {
    let folder = TempDir::new().unwrap();
    set_level_in_file(&folder, 1);
    let settings = || fs::read_to_string(folder.path().join("settings.toml")).unwrap();
    let mut console = start_program(&folder);
    run(&mut console, "");
    let before = settings();
    for ending in [Ending::Won, Ending::Lost] {
        finish_level(&mut console, ending);
        assert_eq!(settings(), before);
    }
    drop(console);
    assert_eq!(settings(), before);
}

#[test]
fn the_options_offer_the_next_level_and_any_before_it() {
    for (presses, chosen) in [("", 3), ("key ArrowRight", 3), ("key ArrowLeft", 2), ("key ArrowLeft; key ArrowLeft", 1)]
    {
        let folder = after_winning(2);
        let state = run(&mut start_program(&folder), &format!("{OPEN_OPTIONS}; {presses}; {START_FROM_OPTIONS}"));
        assert_eq!(level(&state), chosen, "after {presses:?}");
        assert_eq!(next_level(&mut start_program(&folder)), chosen, "after {presses:?} and a restart");
    }
}

#[test]
fn editing_the_settings_file_goes_back_to_a_level_and_a_win_moves_on_from_there() {
    let folder = after_winning(2);
    set_level_in_file(&folder, 2);
    let mut console = start_program(&folder);
    assert_eq!(next_level(&mut console), 2);
    finish_level(&mut console, Ending::Won);
    assert_eq!(next_level(&mut console), 3);
}

#[test]
fn each_change_of_the_level_in_the_file_is_obeyed() {
    let folder = after_winning(2);
    let dealt = [2, 1].map(|level| {
        set_level_in_file(&folder, level);
        next_level(&mut start_program(&folder))
    });
    assert_eq!(dealt, [2, 1]);
}

#[test]
fn choosing_a_level_in_one_copy_keeps_a_win_in_another() {
    let folder = after_winning(1);
    let mut idle = start_program(&folder);
    finish_level(&mut start_program(&folder), Ending::Won);
    run(&mut idle, &format!("{OPEN_OPTIONS}; key ArrowLeft"));
    assert_eq!(read_stored(&folder.path().join("scores/moon.json"))["players"]["1"]["memory"]["levels_won"], 2);
}

#[test]
fn a_loss_in_one_copy_keeps_the_wins_of_another() {
    let folder = TempDir::new().unwrap();
    let mut slow = start_program(&folder);
    run(&mut slow, "play moon");
    let mut quick = start_program(&folder);
    (0..2).for_each(|_| finish_level(&mut quick, Ending::Won));
    drop(quick);
    assert_eq!(round(&play_out(&mut slow, worst_move)).outcome().unwrap().ending, Ending::Lost);
    assert_eq!(read_stored(&folder.path().join("scores/moon.json"))["players"]["1"]["memory"]["levels_won"], 2);
}

#[test]
fn wins_move_the_campaign_on_and_unlock_a_wildcard_for_good() {
    let folder = tempfile::tempdir().unwrap();
    let mut console = Console::with_data_dir(1, folder.path());
    let (mut level, mut setbacks) = (1, 0);
    while level < 3 || setbacks == 0 {
        let terms = &run(&mut console, "play moon")["rules"]["terms"];
        assert_eq!(terms["opponent"], json!({"level": level}));
        assert_eq!(terms["wildcards"].as_array().unwrap().len(), (level - 1) / 2);
        let round = round(&play_to_result(&mut console));
        *(if round.points(Side::Player) > round.points(Side::Moon) { &mut level } else { &mut setbacks }) += 1;
    }
    drop(console);
    let mut console = Console::with_data_dir(2, folder.path());
    let mut state = run(&mut console, "play moon");
    assert_eq!(state["rules"]["terms"]["opponent"], json!({"level": level}));
    // Spring Tide needs a card of the Moon's to remove, and 2 points to pay with.
    let has_prey = |state: &Value| round(state).cards().iter().flatten().any(|card| card.owner == Some(Side::Moon));
    while !has_prey(&state) || round(&state).points(Side::Player) < 2 {
        click_move(&mut console, best_move(&round(&state)));
        state = run(&mut console, A_TURN);
    }
    let state = run(&mut console, "key Digit3; key Backspace; pad 0 right; pad 0 south");
    assert_eq!(state["rules"]["position"]["spent"], json!(["tide"]));
    assert_eq!(round(&state).turn(), Side::Player);
}

#[test]
fn the_settings_file_cannot_skip_levels() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("settings.toml"), "[moon]\nlevel = 10\n").unwrap();
    let state = run(&mut Console::with_data_dir(1, folder.path()), "play moon");
    assert_eq!(state["rules"]["terms"]["opponent"], json!({"level": 1}));
}
