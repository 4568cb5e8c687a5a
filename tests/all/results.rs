//! The look of each game's result.

use pentacade::Console;

use crate::support::{golden, run};

/// Long enough for any ending, the count and its confetti.
const SETTLE: &str = "wait 700";
/// From Initials, which a first score puts the focus on, to the button that turns the page.
const TURN_PAGE: &str = "key ArrowRight; key ArrowRight; key ArrowRight; key ArrowRight; key Enter";

fn shows(console: &mut Console, script: &str, name: &str) {
    assert_eq!(run(console, script)["screen"], "result", "{name}");
    golden(console, &format!("results/{name}"));
}

#[test]
fn blocks_shows_a_new_best_a_miss_and_a_match() {
    let mut console = Console::new(1);
    let game = |moves: &str| format!("play blocks; {moves} {} {SETTLE}", "pad 0 up; wait 20;".repeat(16));
    run(&mut console, &game(""));
    let spread = |side: &str| format!("pad 0 {side} down; wait 30; pad 0 {side} up; pad 0 up; wait 20;").repeat(4);
    shows(&mut console, &game(&(spread("left") + &spread("right"))), "blocks-new-best");
    shows(&mut console, &game(""), "blocks-short");
    shows(&mut console, &format!("play blocks cpu; {} {SETTLE}", "pad 0 up; wait 20;".repeat(50)), "blocks-match");
    shows(&mut console, "key ArrowRight; key Enter", "blocks-pace");
    shows(&mut console, "key Enter", "blocks-figures");
}

#[test]
fn words_shows_its_answer_and_meaning_after_a_win_or_a_loss() {
    let mut console = Console::new(1);
    let answer = run(&mut console, "play words")["rules"]["answer"].take();
    let guesses = |words: &str| String::from_iter(words.split(' ').map(|word| format!("type {word}; key Enter;")));
    shows(&mut console, &(guesses(&format!("slate crony {}", answer.as_str().unwrap())) + SETTLE), "words-won");
    shows(&mut console, TURN_PAGE, "words-coach");
    shows(
        &mut console,
        &format!("play words; {} {SETTLE}", guesses("slate crony might fuzzy wiped block")),
        "words-lost",
    );
}

#[test]
fn sudoku_shows_its_solution() {
    let mistakes = "type 123456789; key ArrowRight;".repeat(3);
    shows(&mut Console::new(1), &format!("play sudoku easy; wait 600; {mistakes} {SETTLE}"), "sudoku-lost");
}

#[test]
fn odd_shade_points_out_the_tile_and_keeps_its_codes_for_later() {
    let mut console = Console::new(1);
    shows(&mut console, "play shades; wait 1200", "shades-lost");
    shows(&mut console, "key ArrowRight; key Enter", "shades-colours");
}

#[test]
fn half_moon_shows_who_took_the_board() {
    let moves = "pad 0 south; pad 0 south; wait 1100;".repeat(5);
    let mut console = Console::new(1);
    shows(&mut console, &format!("play moon; wait 300; {moves} {SETTLE}"), "moon");
    shows(&mut console, &("key ArrowLeft;".repeat(3) + &"key Enter;".repeat(3)), "moon-scores");
}
