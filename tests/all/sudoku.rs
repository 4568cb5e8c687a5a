//! Sudoku through the whole console, and its subcommands.

use std::fs;

use pentacade::Console;
use serde_json::{Value, json};

use crate::support::{golden, pentacade, project, reference, run};

fn cells(state: &Value, grid: &str) -> Vec<char> {
    state["rules"][grid].as_str().unwrap().chars().collect()
}

/// A new game, its first blank (where the cursor starts), and that cell's digit.
fn start(mode: &str) -> (Console, usize, char) {
    let mut console = Console::new(1);
    let state = run(&mut console, &format!("play sudoku {mode}"));
    let blank = cells(&state, "givens").iter().position(|&cell| cell == '.').unwrap();
    (console, blank, cells(&state, "solution")[blank])
}

fn click_cell(index: usize) -> String {
    format!("click {} {}", 186 + 34 * (index % 9), 39 + 34 * (index / 9))
}

fn generated(grade: &str) -> String {
    pentacade(&["sudoku", "generate", "--grade", grade, "--seed", "5"], "").stdout.trim().to_owned()
}

#[test]
fn a_digit_counts_once_from_the_top_row_the_keypad_or_as_text() {
    for way in ["key Digit", "key Numpad", "type "] {
        let (mut console, blank, digit) = start("easy");
        let noted = run(&mut console, &format!("key KeyN; {way}{digit}"));
        assert_eq!(noted["rules"]["notes"][blank], digit.to_digit(10).unwrap(), "{way}");
        let entered = run(&mut console, &format!("key KeyN; {way}{digit}"));
        assert_eq!((cells(&entered, "entries")[blank], &entered["score"]), (digit, &json!(1)));
        assert_eq!(run(&mut console, "key Backspace")["score"], 0);
        assert_eq!(run(&mut console, "key KeyZ")["score"], 1);
        assert_eq!(run(&mut console, "key KeyY")["score"], 0);
    }
}

#[test]
fn shift_makes_a_digit_a_note() {
    let (mut console, blank, _) = start("easy");
    let state = run(&mut console, "down ShiftLeft; key Digit7; key Digit2; up ShiftLeft");
    assert_eq!(state["rules"]["notes"][blank], 27);
}

#[test]
fn a_stick_and_two_buttons_solve_a_puzzle() {
    let (mut console, mut cursor, _) = start("easy");
    let state = run(&mut console, "pad 0 east; pad 0 east; pad 0 south; pad 0 east; pad 0 start; pad 0 south");
    let (givens, solution) = (cells(&state, "givens"), cells(&state, "solution"));
    for blank in (0..81).filter(|&cell| givens[cell] == '.') {
        let (down, right) = (blank / 9 - cursor / 9, (9 + blank % 9 - cursor % 9) % 9);
        let key = solution[blank] as usize - '1' as usize;
        let to_key =
            ["pad 0 up;", "", "pad 0 down;"][key / 3].to_owned() + ["pad 0 left;", "", "pad 0 right;"][key % 3];
        let walk = "pad 0 down;".repeat(down) + &"pad 0 right;".repeat(right);
        run(&mut console, &format!("{walk} pad 0 south; {to_key} pad 0 south"));
        cursor = blank;
    }
    let end = run(&mut console, "wait 240");
    assert_eq!((&end["screen"], &end["score"], &end["rules"]["mistakes"]), (&json!("result"), &json!(30), &json!([])));
}

#[test]
fn a_stick_reaches_the_tools() {
    let (mut console, ..) = start("hard");
    let hinted = run(&mut console, "pad 0 south; pad 0 left; pad 0 up; pad 0 up; pad 0 south; wait 2");
    assert_eq!((&hinted["rules"]["hints_used"], &hinted["score"]), (&json!(1), &json!(0)));
    let hinted = run(&mut console, "pad 0 south; pad 0 south; pad 0 south");
    assert_eq!((&hinted["rules"]["hints_used"], &hinted["score"]), (&json!(1), &json!(1)));
}

#[test]
fn a_pointer_solves_a_puzzle() {
    let (mut console, ..) = start("easy");
    let state = run(&mut console, "wait 1");
    for (cell, digit) in
        cells(&state, "solution").into_iter().enumerate().filter(|&(cell, _)| cells(&state, "givens")[cell] == '.')
    {
        let key = digit as usize - '1' as usize;
        run(&mut console, &format!("{}; click {} {}", click_cell(cell), 518 + 47 * (key % 3), 28 + 45 * (key / 3)));
    }
    let end = run(&mut console, "wait 240");
    assert_eq!((&end["screen"], &end["score"]), (&json!("result"), &json!(30)));
}

#[test]
fn escape_closes_a_lesson_before_it_pauses_and_the_hint_is_kept() {
    let (mut console, ..) = start("hard");
    assert_eq!(run(&mut console, "key KeyH; key Escape")["screen"], "play");
    let state = run(&mut console, "key KeyH; key Enter; key Enter; key Enter; key Escape");
    assert_eq!(
        (&state["screen"], &state["rules"]["hints_used"], &state["score"]),
        (&json!("paused"), &json!(1), &json!(1))
    );
}

#[test]
fn a_pause_stops_the_clock_and_hides_the_digits() {
    let paused = |keys: &str| {
        let (mut console, ..) = start("hard");
        let before = run(&mut console, &format!("{keys}; key Escape"));
        assert_eq!(run(&mut console, "wait 90")["rules"]["ticks"], before["rules"]["ticks"]);
        console.frame().to_vec()
    };
    assert!(paused("key KeyF") == paused("key ArrowDown"));
}

#[test]
fn the_daily_puzzle_ignores_the_seed() {
    let [first, second] = [1, 2].map(|seed| run(&mut Console::new(seed), "play sudoku daily")["rules"].clone());
    assert_eq!(first, second);
}

#[test]
fn a_typed_puzzle_starts_only_if_it_has_one_solution() {
    let (mut console, puzzle) = (Console::new(1), generated("expert"));
    let unfinished = run(&mut console, &format!("play sudoku custom; type {}; key KeyS; wait 9", &puzzle[..40]));
    assert_eq!(unfinished["rules"]["solution"], Value::Null);
    let started = run(&mut console, &format!("type {}; key KeyS; wait 9", &puzzle[40..]));
    assert_eq!(started["rules"]["givens"], puzzle);
    assert!((40..=61).contains(&started["rules"]["rating"].as_u64().unwrap()));
}

#[test]
fn play_looks_as_it_should() {
    let mut console = Console::new(1);
    console.run(&fs::read_to_string(project().join("docs/pictures/sudoku.script")).unwrap()).unwrap();
    golden(&mut console, "sudoku/lesson");
    let (mut console, ..) = start("hard");
    run(
        &mut console,
        "key KeyR; key KeyF; key ArrowDown; key Digit9; key ArrowDown; key ArrowRight; pad 0 south; wait 60",
    );
    golden(&mut console, "sudoku/notes");
}

#[test]
fn generated_puzzles_have_their_grade_and_follow_the_seed() {
    for grade in ["easy", "medium", "hard", "expert", "master"] {
        let puzzles = pentacade(&["sudoku", "generate", "--grade", grade, "--count", "3", "--seed", "5"], "").stdout;
        assert!(puzzles.starts_with(&generated(grade)));
        let graded = pentacade(&["sudoku", "grade", "-"], puzzles).stdout;
        assert_eq!(graded.lines().map(|line| line.split(' ').nth(1).unwrap()).collect::<Vec<_>>(), [grade; 3]);
    }
    assert_eq!(pentacade(&["sudoku", "generate", "--grade", "fiendish"], "").code, 2);
}

#[test]
fn bad_puzzles_are_named_and_the_rest_are_answered() {
    let (good, open, clash) = (generated("easy"), format!("1{}", ".".repeat(80)), format!("11{}", ".".repeat(79)));
    let solved = pentacade(&["sudoku", "solve", "-"], format!("{open}\n{good}\n"));
    assert_eq!((solved.code, solved.stdout.lines().next(), solved.stdout.len()), (0, Some("multiple"), 9 + 82));
    let ran = pentacade(&["sudoku", "grade", "-"], format!("{clash}\n{open}\n{good}\n{}\n", &good[1..]));
    assert_eq!((ran.code, ran.stdout.lines().count()), (1, 3));
    for message in [
        "line 1: the puzzle has no solution: row A has 1 twice, in A1 and A2",
        "line 2: the puzzle has more",
        "line 4: a puzzle needs 81",
    ] {
        assert!(ran.stderr.contains(message), "{}", ran.stderr);
    }
    let missing = pentacade(&["sudoku", "solve", "no-such-file"], "");
    assert!(missing.code == 1 && missing.stderr.contains("no-such-file"));
}

#[test]
fn every_reference_format_reads_as_the_same_puzzle() {
    let Some(folder) = reference("sudoku/formats") else { return };
    let answer = |command, file: &std::path::Path| pentacade(&["sudoku", command, file.to_str().unwrap()], "");
    let expected = answer("solve", &folder.join("line-dots.txt")).stdout;
    assert_eq!(expected.len(), 82);
    for file in fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()) {
        let ran = answer("solve", &file);
        assert_eq!((ran.code, &ran.stdout), (0, &expected), "{}", file.display());
    }
}

#[test]
fn solving_agrees_with_the_reference_counts() {
    let Some(file) = reference("sudoku/counts.txt") else { return };
    let text = fs::read_to_string(file).unwrap();
    let expected = text.lines().map(|line| match line.split(' ').collect::<Vec<_>>()[1..] {
        ["1", solution] => solution,
        ["0"] => "none",
        _ => "multiple",
    });
    let ran = pentacade(&["sudoku", "solve", "-"], &text);
    assert_eq!((ran.code, ran.stdout.lines().collect::<Vec<_>>()), (0, expected.collect()));
}

/// Spearman's, with tied values given their mean rank.
pub fn rank_correlation(pairs: &[[f64; 2]]) -> f64 {
    let [first, second] = [0, 1].map(|side| {
        let centred_rank =
            |pair: &[f64; 2]| pairs.iter().map(|other| pair[side].total_cmp(&other[side]) as i32).sum::<i32>();
        pairs.iter().map(|pair| f64::from(centred_rank(pair))).collect::<Vec<f64>>()
    });
    let dot = |left: &[f64], right: &[f64]| left.iter().zip(right).map(|(left, right)| left * right).sum::<f64>();
    dot(&first, &second) / (dot(&first, &first) * dot(&second, &second)).sqrt()
}

#[test]
fn ratings_follow_sudoku_explainer() {
    let Some(file) = reference("sudoku/rated.txt") else { return };
    let text = fs::read_to_string(file).unwrap();
    let theirs = |line: &str| line[81..].trim().parse::<f64>().unwrap();
    let lines: Vec<&str> = text.lines().filter(|line| theirs(line) <= 7.3).collect();
    let graded = pentacade(&["sudoku", "grade", "-"], lines.join("\n")).stdout;
    let rows: Vec<(f64, &str)> = lines.iter().map(|line| theirs(line)).zip(graded.lines()).collect();
    let solved = |limit: f64| {
        let within = rows.iter().filter(|(rating, _)| *rating <= limit);
        within.clone().filter(|(_, ours)| !ours.contains("beyond")).count() as f64 / within.count() as f64
    };
    let pairs: Vec<[f64; 2]> = rows.iter().map(|&(rating, ours)| [rating, ours[..3].parse().unwrap()]).collect();
    let (correlation, easier, all) = (rank_correlation(&pairs), solved(4.4), solved(7.3));
    println!("{} puzzles: correlation {correlation:.3}, solved {easier:.4} to 4.4 and {all:.4} to 7.3", rows.len());
    assert!(rows.len() == lines.len() && correlation >= 0.9 && easier >= 0.99 && all >= 0.9);
}

#[test]
fn a_digit_that_is_right_cannot_be_overwritten_by_a_slip() {
    let (mut console, blank, digit) = start("easy");
    let other = if digit == '1' { '2' } else { '1' };
    let state = run(&mut console, &format!("type {digit}{other}; pad 0 south; pad 0 south"));
    assert_eq!((cells(&state, "entries")[blank], &state["rules"]["mistakes"]), (digit, &json!([])));
}

#[test]
fn restarting_keeps_the_players_own_puzzle() {
    let (mut console, puzzle) = (Console::new(1), generated("easy"));
    run(&mut console, &format!("play sudoku custom; type {puzzle}; key KeyS; wait 60; key KeyF"));
    let restarted = run(&mut console, "key Escape; key ArrowDown; key Enter; key ArrowDown; key Enter");
    assert_eq!((&restarted["screen"], &restarted["rules"]["givens"]), (&json!("play"), &json!(puzzle)));
    assert_eq!(restarted["rules"]["undo"], json!([]));
}
