//! Sudoku's hints, school and review, as a player meets them.

use std::fs;

use pentacade::Console;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    sudoku_tools::started,
    support::{golden, pentacade, project, read_stored, run},
};

const NEXT_POSITION: &str = "key Enter; wait 45";

/// Opens the lesson that is so far down the list.
fn opening(down: usize) -> String {
    format!("play sudoku school; {} key Enter;", "key ArrowDown;".repeat(down))
}

/// Goes through that lesson's example, to its first position.
fn practising(down: usize) -> String {
    format!("{} key Enter; key Enter; {NEXT_POSITION}", opening(down))
}

/// The cell and the digit of one right answer.
fn key_of(state: &Value) -> (usize, usize) {
    serde_json::from_value(state["rules"]["attempt"]["position"]["key"].clone()).unwrap()
}

fn click_in_school(cell: usize) -> String {
    format!("click {} {}", 37 + 34 * (cell % 9), 39 + 34 * (cell / 9))
}

fn click_in_game(cell: usize) -> String {
    format!("click {} {}", 186 + 34 * (cell % 9), 39 + 34 * (cell / 9))
}

/// At the drawing of a hint that is a skyscraper.
fn hinted() -> Console {
    let mut console = Console::new(1);
    console.run(&fs::read_to_string(project().join("docs/pictures/sudoku.script")).unwrap()).unwrap();
    console
}

#[test]
fn a_hint_costs_one_through_all_its_removals_and_steps_through_its_chain() {
    let mut console = hinted();
    let state = run(&mut console, "key ArrowDown; key Enter; key Enter; key Enter");
    assert_eq!(state["rules"]["hints_used"], 1);
    golden(&mut console, "sudoku/hint-link");
}

#[test]
fn a_hint_leads_to_its_lesson_and_back_with_the_clock_stopped() {
    let mut console = hinted();
    let opened = run(&mut console, "key ArrowDown; key ArrowRight; key Enter");
    assert_eq!(opened["screen"], "lesson");
    assert_eq!(run(&mut console, "wait 60")["rules"], opened["rules"]);
    golden(&mut console, "sudoku/school-example");
    assert_eq!(run(&mut console, "key Escape")["screen"], "play");
}

#[test]
fn the_list_of_lessons_is_golden() {
    let mut console = Console::new(1);
    run(&mut console, &format!("play sudoku school; {}", "key ArrowRight;".repeat(3)));
    golden(&mut console, "sudoku/school-list");
}

#[test]
fn a_stick_and_two_buttons_solve_a_position_and_get_another() {
    let mut console = Console::new(1);
    let first = run(&mut console, &format!("play sudoku school; pad 0 right; {} wait 45", "pad 0 south;".repeat(4)));
    let (cell, digit) = key_of(&first);
    let walk = "pad 0 down;".repeat((cell / 9 + 5) % 9) + &"pad 0 right;".repeat((cell % 9 + 5) % 9);
    run(&mut console, &format!("{walk} pad 0 south; {}", "pad 0 right;".repeat((digit + 4) % 9)));
    golden(&mut console, "sudoku/school-task");
    assert_eq!(run(&mut console, "pad 0 south")["rules"]["best_runs"], json!({"pointing": 1}));
    let second = run(&mut console, "pad 0 south; wait 45");
    assert_ne!(second["rules"]["attempt"]["position"]["grid"], first["rules"]["attempt"]["position"]["grid"]);
    assert_eq!(second["rules"]["attempt"]["progress"], "seeking");
}

#[test]
fn a_pointer_misses_is_told_why_and_is_shown() {
    let mut console = Console::new(1);
    let state = run(&mut console, &practising(11));
    let (cell, _) = key_of(&state);
    let truth = state["rules"]["attempt"]["position"]["solution"].as_str().unwrap().as_bytes()[cell] - b'0';
    let missed = run(&mut console, &format!("{}; click {} 294", click_in_school(cell), 340 + 30 * u32::from(truth)));
    assert_eq!(missed["rules"]["attempt"]["progress"], json!({"missed": [cell, truth]}));
    golden(&mut console, "sudoku/school-missed");
    assert_eq!(run(&mut console, "click 560 294")["rules"]["attempt"]["progress"], "shown");
    assert_eq!(run(&mut console, "click 420 320")["rules"]["lesson"], Value::Null);
}

#[test]
fn marks_are_stored_as_they_are_earned_and_outlast_an_ordinary_game() {
    let (cell, digit) = key_of(&run(&mut Console::new(1), &practising(0)));
    let script =
        format!("{}; {}; key Digit{digit}; play sudoku easy; key KeyR; state", practising(0), click_in_school(cell));
    let folder = TempDir::new().unwrap();
    let args = ["--seed", "1", "--data-dir", folder.path().to_str().unwrap(), "script", "-"];
    assert_eq!(pentacade(&args, script.replace(';', "\n")).code, 0);
    let memory = &read_stored(&folder.path().join("scores/sudoku.json"))["players"]["1"]["memory"];
    assert_eq!(memory["marks"], json!({"last-digit": 1}));
}

/// Stalls once in a game, wins it and opens its review. Gives the rules state at the stall.
fn review_a_stall(console: &mut Console) -> Value {
    let script = fs::read_to_string(project().join("docs/pictures/sudoku.script")).unwrap();
    console.run(script.split("wait 16200").next().unwrap()).unwrap();
    let stalled = run(console, "wait 1800")["rules"].take();
    let digits = stalled["entries"].as_str().unwrap().chars().zip(stalled["solution"].as_str().unwrap().chars());
    for (cell, (_, digit)) in digits.enumerate().filter(|(_, (entry, _))| *entry == '.') {
        run(console, &format!("{}; type {digit}; wait 60", click_in_game(cell)));
    }
    assert_eq!(run(console, "wait 400")["screen"], "result");
    assert_eq!(run(console, "key ArrowLeft; key ArrowLeft; key Enter; wait 90")["screen"], "review");
    stalled
}

#[test]
fn the_review_and_the_school_are_drawn_on_the_dark_board() {
    let (mut console, _folder) = started("dark = true");
    review_a_stall(&mut console);
    golden(&mut console, "sudoku/review-dark");
    for (name, down) in [("single", 1), ("wing", 19), ("sets", 34)] {
        run(&mut console, &format!("{} key Enter; key Enter", opening(down)));
        golden(&mut console, &format!("sudoku/school-dark-{name}"));
    }
}

#[test]
fn a_lit_digit_goes_out_when_the_clue_comes() {
    let clued = |lighting: &str| {
        let mut console = Console::new(1);
        let state = run(&mut console, &practising(14));
        let filled = state["rules"]["attempt"]["position"]["grid"].as_str().unwrap().find(|cell| cell != '.').unwrap();
        run(&mut console, &format!("{}; {lighting}; key KeyH; wait 60", click_in_school(filled)));
        console.frame().to_vec()
    };
    assert!(clued("key Digit1") == clued("key Digit2"));
}

#[test]
fn a_review_opens_on_the_long_stall_and_leads_to_a_drill_or_back_into_play() {
    let mut console = Console::new(1);
    let stalled = review_a_stall(&mut console);
    golden(&mut console, "sudoku/review");
    for drill in ["key KeyL", "pad 0 start", "click 570 328"] {
        assert_eq!(run(&mut console, drill)["screen"], "lesson", "{drill}");
        assert_eq!(run(&mut console, "key Escape")["screen"], "review");
    }
    let resumed = run(&mut console, "key Enter; wait 10");
    assert_eq!((&resumed["screen"], &resumed["rules"]["entries"]), (&json!("play"), &stalled["entries"]));
}
