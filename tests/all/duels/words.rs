//! Words' duel.

use pentacade::Console;
use serde_json::{Value, json};

use super::{COUNTDOWN, SEATINGS, Stick, state_after, win_by_stick_across_a_restart};
use crate::support::{golden, run};

fn boards<'a>(state: &'a Value, round: usize, field: &str) -> [&'a Value; 2] {
    [0, 1].map(|seat| &state["rules"]["boards"][round][seat][field])
}

fn guess(word: &str) -> String {
    format!("type {word}; key Enter;")
}

/// The presses that enter `word`, starting from G and going back to it between letters.
fn spell(word: &str) -> String {
    let rows = [("qwertyuiop", "up", "right down"), ("asdfghjkl", "", ""), (" zxcvbnm", "down", "up")];
    let way = |letter: char| {
        let (row, out, back) = rows.into_iter().find(|(row, ..)| row.contains(letter)).unwrap();
        let place = row.find(letter).unwrap();
        let (there, home) = if place < 4 { ("left ", "right ") } else { ("right ", "left ") };
        let steps = place.abs_diff(4);
        (format!("{out} {}", there.repeat(steps)), format!("{} {back}", home.repeat(steps)))
    };
    let letters = word.chars().map(|letter| format!("{} south", way(letter).0));
    let returns = [None].into_iter().chain(word.chars().map(Some));
    let presses = returns.zip(letters).map(|(from, on)| format!("{} {on} ", from.map(way).unwrap_or_default().1));
    presses.collect::<String>() + "south"
}

#[test]
fn two_people_steer_their_own_keyboards_and_no_key_types_by_itself() {
    for (is_cabinet, join, [first, second]) in SEATINGS {
        // From G, along the middle row. A full row sends the cursor to Enter.
        let flask = "left south right right right right right south right south right south left left left south south";
        let presses =
            [second.press("right south"), first.press(flask), second.press("south east right south")].concat();
        let state = state_after(is_cabinet, &format!("play words duel person,person; {join}; {COUNTDOWN}; {presses}"));
        assert_eq!(boards(&state, 0, "guesses"), [&json!(["flask"]), &json!([])], "{join}");
        assert_eq!(boards(&state, 0, "typed"), ["", "hj"], "{join}");
    }
}

#[test]
fn a_stick_and_two_buttons_win_a_duel_that_is_saved_resumed_and_verified() {
    win_by_stick_across_a_restart("right south right right south south south south", |dealt| {
        let answer = |round| Stick::Pad(0).press(&spell(boards(dealt, round, "answer")[0].as_str().unwrap()));
        [format!("{} wait 400;", answer(0)), answer(1)]
    });
}

#[test]
fn a_keyboard_types_and_a_pointer_clicks_only_its_own_keys_against_a_bot() {
    let mut console = Console::new(1);
    let start = format!("play words duel person,master; {COUNTDOWN};");
    let state = run(&mut console, &format!("{start} {} click 480 295; click 160 295; key F1", guess("slate")));
    assert_eq!((boards(&state, 0, "guesses")[0], boards(&state, 0, "typed")[0]), (&json!(["slate"]), &json!("g")));
    let state = run(&mut console, &format!("{} wait 400", guess("zzzz")));
    assert_eq!(boards(&state, 0, "guesses").map(|guesses| guesses.as_array().unwrap().len()), [1, 1]);
}

#[test]
fn a_last_chance_a_steal_and_the_result_look_as_they_did() {
    let mut console = Console::new(1);
    let dealt = run(&mut console, &format!("player Ann; play words duel person+1,master; {COUNTDOWN}"));
    let answer = |round| guess(boards(&dealt, round, "answer")[0].as_str().unwrap());
    run(&mut console, &guess("slate"));
    while run(&mut console, "wait 100")["rules"]["phase"] == "racing" {}
    assert_eq!(run(&mut console, "wait 200")["rules"]["phase"]["last_chance"]["seat"], 0);
    golden(&mut console, "words/duel-last-chance");

    let state = run(&mut console, &format!("{} wait 150", answer(0)));
    assert_eq!(state["rules"]["verdicts"], json!([{"stolen": 0}]));
    golden(&mut console, "words/duel-stolen");

    assert_eq!(run(&mut console, &format!("wait 220; {} wait 500", answer(1)))["screen"], "result");
    golden(&mut console, "results/words-duel");
}
