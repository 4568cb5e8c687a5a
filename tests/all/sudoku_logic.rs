//! Sudoku's hardest puzzles: their ratings, `sudoku explain`, and `sudoku generate --technique`.

use std::fs;

use pentacade::Console;
use serde::Deserialize;

use crate::{
    sudoku::rank_correlation,
    support::{golden, pentacade, reference, run},
};

const NEEDS_A_CELL_CHAIN: &str = ".......6...7..8..3...79.8..5.843...22..5.6..43...295.6..5.13...1..8..4...2.......";
/// Arto Inkala's, which needs chains within chains.
const BEYOND_LOGIC: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    puzzle: usize,
    technique: String,
    rating: f64,
    place: Vec<(usize, u8)>,
    remove: Vec<(usize, u8)>,
    text: String,
}

fn steps(printed: &str) -> Vec<Step> {
    printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_steps_that_are_explained_lead_to_the_solution_and_the_hardest_is_the_rating() {
    let answer = |command| pentacade(&["sudoku", command, "-"], NEEDS_A_CELL_CHAIN);
    let (ran, solution) = (answer("explain"), answer("solve").stdout);
    assert_eq!((ran.code, &*ran.stderr), (0, ""));
    let (steps, mut grid) = (steps(&ran.stdout), NEEDS_A_CELL_CHAIN.as_bytes().to_vec());
    for step in &steps {
        assert!(step.puzzle == 1 && step.place.is_empty() != step.remove.is_empty());
        assert!(step.remove.iter().all(|&(cell, digit)| solution.as_bytes()[cell] != b'0' + digit));
        step.place.iter().for_each(|&(cell, digit)| grid[cell] = b'0' + digit);
        assert!(step.text.ends_with('.') && !step.text.contains(['{', '\u{2068}']), "{}", step.text);
    }
    assert_eq!(grid, solution.trim().as_bytes());
    let hardest = steps.iter().rev().max_by(|one, other| one.rating.total_cmp(&other.rating)).unwrap();
    assert_eq!(answer("grade").stdout, format!("{} extreme {}\n", hardest.rating, hardest.technique));
    assert!(
        hardest.text.contains("First, suppose that") && hardest.text.contains("they all agree"),
        "{}",
        hardest.text
    );
}

#[test]
fn a_puzzle_that_cannot_be_explained_keeps_its_number_and_is_named() {
    let ran = pentacade(&["sudoku", "explain", "-"], format!("{:.<81}\n{BEYOND_LOGIC}\n{NEEDS_A_CELL_CHAIN}\n", 1));
    assert_eq!((ran.code, steps(&ran.stdout).last().map(|step| step.puzzle)), (1, Some(3)));
    for message in ["line 1: the puzzle has more than one solution", "puzzle 2: no known technique goes further"] {
        assert!(ran.stderr.contains(message), "{}", ran.stderr);
    }
}

#[test]
fn puzzles_are_generated_by_technique_or_refused_with_the_reason() {
    let generate = |more: &[&str]| pentacade(&[&["sudoku", "generate", "--seed", "3"], more].concat(), "");
    let puzzles = generate(&["--technique", "xy-wing", "--count", "2"]).stdout;
    assert_eq!(pentacade(&["sudoku", "grade", "-"], &puzzles).stdout, "4.2 expert xy-wing\n".repeat(2));
    assert!(puzzles.starts_with(&generate(&["--technique", "xy-wing"]).stdout));
    let extreme = pentacade(&["sudoku", "grade", "-"], generate(&["--grade", "extreme"]).stdout).stdout;
    assert_eq!(extreme.split(' ').nth(1), Some("extreme"));

    let too_easy = generate(&["--technique", "x-wing", "--grade", "easy"]);
    assert!(too_easy.code == 2 && too_easy.stderr.contains("needs x-wing is at least hard"), "{}", too_easy.stderr);
    let unknown = generate(&["--technique", "guessing"]);
    assert!(unknown.code == 2 && unknown.stderr.contains("finned-swordfish"), "{}", unknown.stderr);
}

#[test]
fn a_forcing_chain_is_drawn_whole_and_link_by_link() {
    let stuck = "...48.62.82..9..4.4....3798.845..93.5.9.3.4.2.3.9.4.8.6483....9....6..54..5.49...";
    let mut console = Console::new(1);
    run(&mut console, &format!("play sudoku custom; type {stuck}; key KeyS; wait 90; key KeyH; wait 20"));
    run(&mut console, "key Enter; key Enter");
    golden(&mut console, "sudoku/forcing-chain");
    run(&mut console, "key ArrowDown; key Enter; key Enter");
    golden(&mut console, "sudoku/forcing-link");
}

#[test]
fn the_hardest_ratings_follow_sudoku_explainer() {
    let Some(file) = reference("sudoku/rated.txt") else { return };
    let text = fs::read_to_string(file).unwrap();
    let rated = text.lines().map(|line| (line, line[81..].trim().parse::<f64>().unwrap()));
    let (lines, theirs): (Vec<&str>, Vec<f64>) = rated.filter(|&(_, rating)| rating > 7.3).unzip();
    let graded = pentacade(&["sudoku", "grade", "-"], lines.join("\n")).stdout;
    let finished = theirs.iter().zip(graded.lines()).filter(|(_, ours)| !ours.contains("beyond"));
    let pairs: Vec<[f64; 2]> = finished.map(|(&rating, ours)| [rating, ours[..3].parse().unwrap()]).collect();
    let correlation = rank_correlation(&pairs);
    println!("finished {} of {} above 7.3: correlation {correlation:.3}", pairs.len(), lines.len());
    assert!(100 * pairs.len() >= 95 * lines.len() && correlation >= 0.7);
}
