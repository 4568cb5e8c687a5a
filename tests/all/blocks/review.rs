//! The review, on the screen and on the command line.

use std::{fs, path::PathBuf};

use pentacade::Console;
use serde_json::{Value, json};

use crate::support::{edit_stored, golden, pentacade, project, run};

/// Spreads some pieces about, with too many presses and one long wait, and then tops out.
fn poor_game() -> String {
    let moves = ["llll", "rrr", "l", "xrrrrr", "xlllll", "r", "ll", "xrr", "", "lll", "rrrr", "xl"];
    let key = |letter| match letter {
        'l' => "key ArrowLeft; wait 2;",
        'r' => "key ArrowRight; wait 2;",
        _ => "key KeyX; wait 2;",
    };
    let pieces = String::from_iter(moves.map(|keys| String::from_iter(keys.chars().map(key)) + "key Space; wait 20;"));
    format!("play blocks; {pieces} wait 150; {pieces} {} wait 400", "pad 0 up; wait 20;".repeat(12))
}

#[test]
fn golden_review_shows_the_costliest_piece_and_then_the_marks() {
    let mut console = Console::new(1);
    assert_eq!(run(&mut console, &poor_game())["screen"], "result");
    assert_eq!(run(&mut console, "key ArrowRight; key Enter; wait 400")["screen"], "review");
    golden(&mut console, "blocks/review");
    run(&mut console, "key ArrowDown; key ArrowDown; key ArrowDown");
    golden(&mut console, "blocks/review-mark");
}

fn sample(name: &str) -> PathBuf {
    project().join("tests/fixtures/release-3fad4e0/replays").join(name).with_extension("json")
}

#[test]
fn review_prints_a_line_for_each_piece() {
    let ran = pentacade(&["blocks", "review", "-"], fs::read(sample("blocks-marathon")).unwrap());
    let lines = Vec::from_iter(ran.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    assert!(ran.code == 0 && lines.len() > 5, "{}", ran.stderr);
    for (number, line) in (1..).zip(&lines) {
        assert!(line["piece"] == number && line["reason"].is_string(), "{line}");
        assert_eq!(line["better"].is_null(), line["loss"].as_u64().unwrap() == 0, "{line}");
    }
    let worst = lines.iter().find(|line| line["costliest"] == 1).unwrap();
    assert_eq!(worst["loss"].as_u64(), lines.iter().filter_map(|line| line["loss"].as_u64()).max());
}

#[test]
fn review_says_why_a_file_cannot_be_reviewed() {
    let folder = tempfile::tempdir().unwrap();
    let (blocks, forged) = (sample("blocks-marathon"), folder.path().join("forged.json"));
    fs::copy(&blocks, &forged).unwrap();
    edit_stored(&forged, |replay| replay["tape"]["actions"][0][1] = json!("ready"));
    let cases = [
        (sample("words-hard"), "1", "a replay of words"),
        (forged, "1", "action 1"),
        (blocks, "2", "seat 2"),
        (folder.path().join("absent.json"), "1", "absent.json"),
    ];
    for (path, seat, cause) in cases {
        let ran = pentacade(&["blocks", "review", path.to_str().unwrap(), "--seat", seat], "");
        assert!(ran.code == 1 && ran.stdout.is_empty() && ran.stderr.contains(cause), "{}", ran.stderr);
    }
}
