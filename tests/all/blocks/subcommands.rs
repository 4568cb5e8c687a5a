//! `pentacade blocks`

use serde_json::{Value, json};

use crate::support::pentacade;

/// The bot's answers after its `info`, and its complaints.
fn converse(lines: &[String]) -> (Vec<Value>, String) {
    let ran = pentacade(&["blocks", "bot"], lines.join("\n"));
    let mut answers = ran.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    assert_eq!((ran.code, &answers.next().unwrap()["type"]), (0, &json!("info")));
    (answers.collect(), ran.stderr)
}

fn message(name: &str) -> String {
    json!({"type": name}).to_string()
}

/// `rows` go from the bottom up.
fn start(queue: &[&str], rows: &[&str]) -> String {
    let cells = |row: &str| row.chars().map(|cell| (cell != '.').then_some(cell)).collect::<Vec<_>>();
    let board: Vec<_> = (0..40).map(|y| cells(rows.get(y).unwrap_or(&".........."))).collect();
    json!({"type": "start", "hold": null, "queue": queue, "combo": 0, "back_to_back": false, "board": board})
        .to_string()
}

fn placement(kind: &str, orientation: &str, x: i32, y: i32, spin: &str) -> Value {
    json!({"location": {"type": kind, "orientation": orientation, "x": x, "y": y}, "spin": spin})
}

fn play(placement: Value) -> String {
    json!({"type": "play", "move": placement}).to_string()
}

#[test]
fn perft_prints_one_number() {
    assert_eq!(pentacade(&["blocks", "perft", "IOL"], "").stdout, "5266\n");
    assert_eq!(pentacade(&["blocks", "perft", "ti"], "").stdout, "600\n");
}

#[test]
fn perft_names_what_is_wrong_with_a_queue() {
    for (queue, cause) in [("TIX", "`X` is not a piece"), ("", "0 pieces"), ("TTTTTTTTTT", "10 pieces")] {
        let ran = pentacade(&["blocks", "perft", queue], "");
        assert!(ran.code == 2 && ran.stdout.is_empty() && ran.stderr.contains(cause), "{}", ran.stderr);
    }
}

#[test]
fn the_bot_gets_ready_and_suggests_a_spin() {
    let slot = ["GGGG.GGGGG", "GGG...GGGG", "GGGG......"];
    let (answers, errors) = converse(&[message("rules"), start(&["T"], &slot), message("suggest"), message("quit")]);
    assert_eq!((&answers[0], errors.as_str()), (&json!({"type": "ready"}), ""));
    assert_eq!(answers[1]["moves"], json!([placement("T", "south", 4, 1, "full")]));
}

#[test]
fn the_bot_follows_plays_holds_and_new_pieces() {
    let (answers, errors) = converse(&[
        start(&["I", "O"], &["..GGGGGGG.", "..GGGGGGG.", "GGGGGGGGG.", "GGGGGGGGG."]),
        play(placement("O", "north", 0, 0, "none")),
        json!({"type": "new_piece", "piece": "S"}).to_string(),
        message("suggest"),
    ]);
    let location = &answers[0]["moves"][0]["location"];
    assert_eq!((&location["type"], &location["x"], errors.as_str()), (&json!("I"), &json!(9), ""));
}

#[test]
fn the_bot_ignores_unknown_messages_and_fields_and_stops_at_quit() {
    let rules = json!({"type": "rules", "randomizer": "from_the_future", "kicks": 7}).to_string();
    let (answers, errors) = converse(&[message("weather"), String::new(), rules, message("quit"), message("rules")]);
    assert_eq!((answers, errors.as_str()), (vec![json!({"type": "ready"})], ""));
}

#[test]
fn the_bot_reports_a_bad_line_and_carries_on() {
    let (answers, errors) = converse(&[
        "{oops".into(),
        message("start"),
        start(&["X"], &[]),
        start(&["T"], &["GGG"]),
        start(&["T"], &[]),
        play(placement("T", "north", 4000, 0, "none")),
        play(placement("L", "north", 4, 0, "none")),
        message("stop"),
        message("suggest"),
        message("rules"),
    ]);
    let causes = ["1: not JSON", "2: bad `start`", "3: \"X\"", "4: the board", "6: the move", "7: L is", "9: no game"];
    assert!(causes.iter().all(|cause| errors.contains(&format!("line {cause}"))), "{errors}");
    assert_eq!((answers.len(), &answers[0]["moves"], &answers[1]["type"]), (2, &json!([]), &json!("ready")));
}

#[test]
fn the_bot_suggests_nothing_when_it_has_no_piece_or_no_room() {
    let full = ["GGGGGGGGG."; 23];
    let (answers, _) = converse(&[start(&[], &[]), message("suggest"), start(&["T"], &full), message("suggest")]);
    assert_eq!([&answers[0]["moves"], &answers[1]["moves"]], [&json!([]); 2]);
}

#[test]
fn the_benchmark_reports_attack_and_top_outs() {
    let ran = pentacade(&["blocks", "solo", "--seeds", "1", "--pieces", "20", "--width", "4"], "");
    assert!(ran.stdout.contains("attack a piece") && ran.stdout.ends_with("0 top-outs\n"), "{}", ran.stdout);
}

#[test]
fn sparring_reports_the_stronger_bot_at_the_pace_of_a_match() {
    let ran = pentacade(&["blocks", "spar", "--strength", "3", "--rounds", "2"], "");
    let numbers = |line: &str| Vec::from_iter(line.split_whitespace().filter_map(|word| word.parse::<f64>().ok()));
    let [_, one, two, means] = &Vec::from_iter(ran.stdout.lines().map(numbers))[..] else { panic!("{}", ran.stdout) };
    assert!((means[0] - (one[2] + two[2]) / (one[1] + two[1])).abs() < 0.001, "{}", ran.stdout);
    // Skilled places up to 1.3 pieces a second, and its opponent 0.9.
    assert!(means[0] > 0.3 && (1.0..=1.3).contains(&means[1]), "{}", ran.stdout);
}
