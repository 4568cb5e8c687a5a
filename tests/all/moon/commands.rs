//! `moon score`, `duel`, `ladder` and `worth`.

use serde_json::{Value, json};

use crate::support::{pentacade, reference};

const PAIR: &str = r#"{"edges": [[0, 1]], "phases": [3, null], "node": 1, "phase": 7}"#;

fn duel(arguments: &str) -> [u32; 3] {
    let ran = pentacade(&Vec::from_iter(format!("moon duel {arguments}").split(' ')), "");
    Vec::from_iter(ran.stdout.split_whitespace().map(|count| count.parse().unwrap())).try_into().expect(&ran.stderr)
}

#[test]
fn score_agrees_with_the_reference_cases() {
    let Some(path) = reference("moon-cases.jsonl") else { return };
    let cases = std::fs::read_to_string(path).unwrap();
    let printed = pentacade(&["moon", "score", "-"], &cases).stdout;
    assert_eq!(printed.lines().count(), cases.lines().count());
    for (case, answer) in cases.lines().zip(printed.lines()) {
        let [case, answer]: [Value; 2] = [case, answer].map(|line| serde_json::from_str(line).unwrap());
        assert_eq!(answer, json!({"points": case["points"], "claimed": case["claimed"]}), "{}", case["name"]);
    }
}

#[test]
fn score_reads_past_blank_lines_and_counts_a_repeated_edge_once() {
    let ran = pentacade(&["moon", "score", "-"], format!("{PAIR}\r\n\r\n{}", PAIR.replace("[0, 1]", "[0, 1], [1, 0]")));
    assert_eq!(ran.stdout, "{\"points\": 2, \"claimed\": [0, 1]}\n".repeat(2));
}

/// 64 nodes, each joined to all of the next phase.
fn thicket() -> Value {
    let pairs = (0..64).flat_map(|a| (0..64).map(move |b| [a, b]));
    let edges = Vec::from_iter(pairs.filter(|[a, b]| (a + 1) % 8 == b % 8));
    let phases = Vec::from_iter((0..64).map(|node| (node > 0).then_some(node % 8)));
    json!({"edges": edges, "phases": phases, "node": 0, "phase": 0})
}

#[test]
fn score_names_the_line_and_the_fault_of_a_bad_position() {
    for (line, fault) in [
        (PAIR.replace("7}", "8}"), "phase 8 is not from 0 to 7"),
        (PAIR.replace("null", "2"), "node 1 is not empty"),
        (PAIR.replace("\"node\": 1", "\"node\": 2"), "node 2 is not one of the 2 nodes"),
        (PAIR.replace("[0, 1]", "[0, 64]"), "edge [0, 64] does not join"),
        (PAIR.replace("[0, 1]", "[1, 1]"), "edge [1, 1] does not join"),
        (PAIR.replace("null", &["null"; 64].join(",")), "there are 65 nodes"),
        (PAIR.replace("\"node\": 1,", ""), "missing field `node`"),
        ("[".into(), "each line must be one JSON object"),
        ("7".into(), "expected an object"),
        (thicket().to_string(), "over 10000 paths"),
    ] {
        let ran = pentacade(&["moon", "score", "-"], format!("{PAIR}\n{line}\n"));
        assert!(ran.code == 1 && ran.stderr.contains("line 2: ") && ran.stderr.contains(fault), "{}", ran.stderr);
    }
}

#[test]
fn duel_refuses_unknown_players_boards_and_counts() {
    for (arguments, hint) in [("31 1", "from 1 to 30"), ("1 1 --board 4x4", "9x3"), ("1 1 --games 0", "--games")] {
        let ran = pentacade(&Vec::from_iter(format!("moon duel {arguments}").split(' ')), "");
        assert!(ran.code == 2 && ran.stderr.contains(hint), "{}", ran.stderr);
    }
}

#[test]
fn a_duel_follows_its_seed_and_favours_neither_seat() {
    let [first, again, other] =
        [1, 1, 2].map(|seed| duel(&format!("greedy greedy --board 3x3 --games 2000 --seed {seed}")));
    assert!(first == again && first != other);
    assert!(first.iter().sum::<u32>() == 2000 && first[0].abs_diff(first[1]) < 130, "{first:?}");
}

#[test]
fn casual_wins_less_at_each_of_the_first_nine_levels() {
    let boards = ["3x3", "ring", "tree", "twins", "wheel", "moth", "isles", "crown", "whale"];
    let wins = (1..)
        .zip(boards)
        .map(|(level, board)| duel(&format!("casual {level} --board {board} --games 600 --seed 1"))[0]);
    let wins = Vec::from_iter(wins);
    assert!(wins[0] >= 480 && wins.is_sorted_by(|easier, harder| easier > harder), "{wins:?}");
}

#[test]
fn level_ten_outplays_greedy() {
    let [wins, losses, _] = duel("10 greedy --board twins --games 10 --seed 1");
    assert!(wins > losses, "{wins} wins, {losses} losses");
}

/// The numbers in one column of what a subcommand prints.
fn column(arguments: &str, index: usize) -> Vec<f64> {
    let ran = pentacade(&Vec::from_iter(arguments.split(' ')), "");
    ran.stdout.lines().map(|line| line.split(' ').nth(index).unwrap().parse().unwrap()).collect()
}

#[test]
fn the_later_levels_grow_harder() {
    let wins = column("moon ladder 11 18 28 --games 100 --seed 1", 2);
    assert!(wins.len() == 3 && wins.is_sorted_by(|easier, harder| easier - 10.0 > *harder), "{wins:?}");
    assert_eq!(pentacade(&["moon", "ladder", "31"], "").code, 2);
}

#[test]
fn the_wildcards_are_worth_something_and_not_too_much() {
    // A hundred games measure one wildcard only to about five points, so it is their mean that is held.
    let added = column("moon worth --games 100 --seed 1", 3);
    assert!(added.len() == 13 && (4.0..=13.0).contains(&(added.iter().sum::<f64>() / 12.0)), "{added:?}");
}
