//! Sudoku's tools for strong solvers, and the files of other programs.

use std::fs;

use pentacade::Console;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{golden, pentacade, reference, run};

/// Its cursor starts on A1. A1, A3, B1, B2, B3, C1 and C2 are blank.
const START: &str = "play sudoku custom;
    type .4.3....2....14..6..1.5.....9372.1...1.....2...2.9186.....6.9..7..98....1....2.5.; key KeyS; wait 90";

pub fn started(settings: &str) -> (Console, TempDir) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("settings.toml"), format!("[sudoku]\n{settings}\n")).unwrap();
    let mut console = Console::with_data_dir(1, folder.path());
    run(&mut console, START);
    (console, folder)
}

fn rules_after(script: &str) -> Value {
    run(&mut started("").0, script)["rules"].take()
}

#[test]
fn a_button_and_one_push_of_the_stick_write_any_digit() {
    for digit in 1..=9 {
        let towards = [["up", "", "down"][(digit - 1) / 3], ["left", "", "right"][(digit - 1) % 3]];
        let push = |switch| {
            String::from_iter(towards.iter().filter(|way| !way.is_empty()).map(|way| format!("pad 0 {way} {switch};")))
        };
        let (down, up) = (push("down"), push("up"));
        // The stick may be let go before the button or long after it, and the cursor stays.
        let ways = [format!("{down} wait 20; {up} pad 0 south up"), format!("{down} pad 0 south up; wait 60; {up}")];
        for way in ways {
            let second_tap = if digit == 5 { "pad 0 south" } else { "" };
            let rules = rules_after(&format!("pad 0 south down; {way}; {second_tap}; pad 0 west; key KeyZ"));
            assert!(rules["entries"].as_str().unwrap().starts_with(&format!("{digit}4.")), "{digit}: {way}");
            assert_eq!(rules["redo"].as_array().unwrap().len(), 1);
        }
    }
}

#[test]
fn an_aim_can_be_changed_given_up_or_turned_off() {
    let first = |rules: Value| rules["entries"].as_str().unwrap().chars().next().unwrap();
    let aim = "pad 0 south down; pad 0 down down; pad 0 right down;";
    assert_eq!(first(rules_after(&format!("{aim} pad 0 down up; wait 20; pad 0 south up"))), '6');
    assert_eq!(first(rules_after(&format!("{aim} pad 0 east; pad 0 south up"))), '.');
    assert_eq!(first(run(&mut started("flick = false").0, &format!("{aim} pad 0 south up"))["rules"].take()), '.');
}

#[test]
fn shift_or_a_held_button_selects_several_cells() {
    for way in [
        "down ShiftLeft; key ArrowDown; key ArrowRight; up ShiftLeft; key Digit8",
        "down ShiftLeft; click 186 73; click 254 73; click 220 73; click 254 73; up ShiftLeft; key Digit8",
        "pad 0 east down; pad 0 down; pad 0 right; pad 0 east up; pad 0 south; pad 0 down; pad 0 south",
    ] {
        let rules = rules_after(way);
        assert_eq!(Vec::from_iter((0..81).filter(|&cell| rules["notes"][cell] == 8)), [0, 9, 10], "{way}");
    }
}

#[test]
fn each_device_marks_corners_colours_and_links_and_they_are_saved() {
    let by_keys = "key KeyC; key Digit6; key KeyQ; key KeyX; key KeyO; key Digit8;
        key KeyK; key Digit8; key ArrowDown; key Digit8";
    let by_pointer = "click 612 207; click 518 280; click 612 73; click 530 330; click 565 280; click 565 118;
        click 612 280; click 565 118; click 186 73; click 565 118";
    let by_stick =
        "S R U U U S; D D R S; U U U U U L S; U U R R S; S U U U U S; S D S; S R U U U U S; U U U U L S; D; S D S";
    let by_stick = String::from_iter(by_stick.split([' ', ';']).filter_map(|press| {
        let button = ["south", "east", "up", "down", "left", "right"]
            .into_iter()
            .find(|name| press.to_lowercase() == name[..1])?;
        Some(format!("pad 0 {button};"))
    }));
    let expected = json!({"0": {
        "corners": 6, "colour": "orange", "candidate_colours": [[8, "orange"]],
        "links": [{"from": [0, 8], "to": [9, 8], "is_strong": true}],
    }});
    for way in [by_keys, by_pointer, &by_stick] {
        let (mut console, folder) = started("");
        assert_eq!(run(&mut console, &format!("{way}; pad 0 start"))["rules"]["marks"], expected, "{way}");
        drop(console);
        assert_eq!(run(&mut Console::with_data_dir(1, folder.path()), "resume sudoku")["rules"]["marks"], expected);
    }
}

#[test]
fn fill_does_not_bring_back_a_removed_note() {
    let removed = "key KeyF; key KeyN; key Digit8";
    assert_eq!(rules_after(&format!("{removed}; key KeyF"))["notes"], rules_after(removed)["notes"]);
    assert_ne!(rules_after("key KeyF")["notes"], rules_after(removed)["notes"]);
}

#[test]
fn the_tools_look_as_they_should_on_paper_and_in_the_dark() {
    let work = "key KeyF; key KeyC; type 56; click 186 73; type 5; click 254 73; type 56789;
        click 356 39; key KeyX; key KeyQ; click 390 39; key KeyX; key KeyQ; click 424 39; key KeyX; key KeyQ; click 390 73; key KeyX;
        key KeyQ; click 424 73; key KeyX; key KeyQ; click 424 107; key KeyX; key KeyQ; key KeyO; click 186 175; type 4; key KeyQ; type 6;
        key KeyK; click 322 175; type 3; click 322 311; type 3; click 458 311; type 3; click 458 209; type 3;
        key KeyN; key KeyN; click 288 209; type 4; click 254 243; type 9";
    for (name, settings, light) in
        [("tools", "", "key KeyL; type 7"), ("dark", "dark = true\nchecking = \"clashes\"", "key KeyP")]
    {
        let (mut console, _folder) = started(settings);
        run(
            &mut console,
            &format!("{work}; {light}; down ShiftLeft; key ArrowDown; key ArrowLeft; up ShiftLeft; wait 400"),
        );
        golden(&mut console, &format!("sudoku/{name}"));
    }
}

#[test]
fn every_line_of_hodokus_library_is_answered() {
    let Some(file) = reference("sudoku/hodoku-lines.txt") else { return };
    let text = fs::read_to_string(file).unwrap();
    let (lines, ran) = (text.lines().filter(|line| line.starts_with(':')), pentacade(&["sudoku", "solve", "-"], &text));
    assert_eq!((ran.code, ran.stdout.lines().count()), (0, lines.clone().count()), "{}", ran.stderr);
    for (line, solution) in lines.zip(ran.stdout.lines()) {
        let cells = line.split(':').nth(3).unwrap().replace('+', "");
        assert!(
            solution.len() == 81
                && cells.chars().zip(solution.chars()).all(|(cell, digit)| ['.', '0', digit].contains(&cell)),
            "{line}"
        );
    }
}

#[test]
fn a_chain_goes_on_from_its_new_end_after_an_undo_or_a_redo() {
    let (begun, second, last) =
        ("key KeyK; type 8; click 186 73; type 8;", "click 220 73; type 8;", "click 254 73; type 8");
    let marks = |script: String| rules_after(&script)["marks"].take();
    assert_eq!(marks(format!("{begun} {second} key KeyZ; {last}")), marks(format!("{begun} {last}")));
    assert_eq!(
        marks(format!("{begun} {second} key KeyZ; key KeyY; {last}")),
        marks(format!("{begun} {second} {last}"))
    );
}
