//! Words' coach as a player and a program meet it.

use pentacade::Console;
use serde_json::Value;

use crate::support::{golden, pentacade, run};

fn guesses(words: &str) -> String {
    words.split(' ').map(|word| format!("type {word}; key Enter;")).collect()
}

/// Plays `openers` and then the answer, and waits at the result.
fn win(console: &mut Console, openers: &str, wait: u32) -> Value {
    let answer = run(console, "play words")["rules"]["answer"].take();
    run(console, &format!("{} wait {wait}", guesses(&format!("{openers} {}", answer.as_str().unwrap()))))
}

fn shows(console: &mut Console, script: &str, name: &str) {
    assert_eq!(run(console, script)["screen"], if name.contains("review") { "review" } else { "result" });
    golden(console, &format!("words/{name}"));
}

/// A result of seven buttons has these.
const TURN_PAGE: &str = "click 145 322; wait 5;";
const OPEN_REVIEW: &str = "click 495 322; wait 90;";

#[test]
fn the_review_shows_splits_and_words_and_replays_any_row() {
    let mut console = Console::new(1);
    win(&mut console, "slate crane", 1200);
    shows(&mut console, OPEN_REVIEW, "review");
    shows(&mut console, "key KeyM", "review-words");
    let retake = run(&mut console, "key ArrowRight; key Enter; wait 30");
    assert_eq!(retake["screen"], "play");
    assert_eq!(retake["rules"]["guesses"], serde_json::json!(["slate", "crane"]));
    assert_eq!(retake["rules"]["typed"], "");
}

#[test]
fn a_quad_is_reviewed_board_by_board() {
    let mut console = Console::new(1);
    let lost = guesses("slate round might plumb crane fuzzy wiped block vixen");
    run(&mut console, &format!("play words quad; {lost} wait 500"));
    shows(&mut console, TURN_PAGE, "quad-coach");
    shows(&mut console, &format!("{OPEN_REVIEW} click 430 100"), "quad-review");
}

#[test]
fn rounds_that_were_left_before_the_coach_finished_still_reach_the_trend() {
    let mut console = Console::new(1);
    for openers in ["slate crane", "adieu stale", "slate trace"] {
        win(&mut console, openers, 1);
    }
    win(&mut console, "slate", 400);
    shows(&mut console, &TURN_PAGE.repeat(3), "trend");
    shows(&mut console, TURN_PAGE, "openers");
}

fn review(arguments: &str) -> Vec<Value> {
    let ran = pentacade(&Vec::from_iter(["words", "review"].into_iter().chain(arguments.split(' '))), "");
    assert_eq!((ran.code, &*ran.stderr), (0, ""));
    ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn review_prints_a_line_of_json_for_each_guess() {
    let rows = review("LINGO crane Moist bingo lingo");
    assert_eq!(Vec::from_iter(rows.iter().map(|row| &row["guess"])), ["crane", "moist", "bingo", "lingo"]);
    assert!(rows.windows(2).all(|pair| pair[0]["after"] == pair[1]["before"]));
    assert!(
        rows.iter().all(|row| row["best"].is_string() && row["luck"].is_u64() && row["skill"].as_u64() >= Some(50))
    );
    assert!(rows[0]["reason"].as_str().unwrap().contains("tests five new letters"));
    assert!(review("moist crane eagle")[1]["reason"].as_str().unwrap().contains("E was already ruled out"));
    assert_eq!(review("crane,moist,lingo,tiger slate --mode quad")[0]["boards"].as_array().unwrap().len(), 4);
    assert!(review("duo oil --first-letter")[0]["before"].as_u64() < Some(100));
}

#[test]
fn review_names_what_is_wrong_with_a_round() {
    for (arguments, cause) in [
        ("lingo cran", "guess 1: `cran` is a bad word: it has 4 letters"),
        ("lingo crane zzzzz", "guess 2: `zzzzz` is a bad word: it is not in the dictionary"),
        ("l1ngo crane", "'1' is not a letter"),
        ("ox ox", "fewer than three letters"),
        ("lingo lingo crane", "guess 2: `crane` is refused"),
        ("lingo crane moist --mode hard", "guess 2: `moist` is refused"),
        ("lingo crane --mode quad", "quad needs 4 answers"),
        ("lingo,tiger crane", "only --mode quad"),
        ("crane crane --mode evasive", "do not leave `crane`"),
    ] {
        let ran = pentacade(&Vec::from_iter(["words", "review"].into_iter().chain(arguments.split(' '))), "");
        assert!(ran.code == 1 && ran.stdout.is_empty() && ran.stderr.contains(cause), "{}", ran.stderr);
    }
}

#[test]
fn a_reason_owns_that_a_guess_won_and_speaks_of_one_board_in_a_quad() {
    let reason = |args: &str| review(args).last().unwrap()["reason"].as_str().unwrap().to_owned();
    assert!(reason("fuzzy fuzzy").starts_with("It won!"));
    assert!(!reason("dizzy fuzzy").starts_with("It won!"));
    assert!(reason("might,offer,media,bingo crane moist might --mode quad").starts_with("On one of the boards"));
}
