//! Sudoku's duel.

use pentacade::Console;
use serde_json::{Value, json};

use super::{COUNTDOWN, SEATINGS, Stick, state_after, win_by_stick_across_a_restart};
use crate::{
    sudoku_tools::started,
    support::{golden, run},
};

/// Each blank of the deal, and its digit.
fn blanks(state: &Value) -> Vec<(usize, usize)> {
    let [givens, solution] = ["givens", "solution"].map(|grid| state["rules"][grid].as_str().unwrap().as_bytes());
    (0..81).filter(|&cell| givens[cell] == b'.').map(|cell| (cell, usize::from(solution[cell] - b'0'))).collect()
}

fn click_cell(cell: usize) -> String {
    format!("click {} {};", 186 + 34 * (cell % 9), 39 + 34 * (cell / 9))
}

/// From one cell to another, and on to a digit of the keypad.
fn aim(stick: Stick, from: usize, (to, digit): (usize, usize)) -> String {
    let walk = "down ".repeat((9 + to / 9 - from / 9) % 9) + &"right ".repeat((9 + to % 9 - from % 9) % 9);
    let (row, column) = (["up", "", "down"][(digit - 1) / 3], ["left", "", "right"][(digit - 1) % 3]);
    stick.press(&format!("{walk} south {row} {column}"))
}

fn claims(state: &Value) -> Value {
    state["rules"]["claims"].as_array().unwrap().iter().map(|claim| json!([claim["seat"], claim["cell"]])).collect()
}

#[test]
fn two_people_aim_at_once_and_each_claims_their_own_cell() {
    for (is_cabinet, join, [first, second]) in SEATINGS {
        let start = format!("play sudoku duel person,person; {join}; {COUNTDOWN};");
        let blanks = blanks(&state_after(is_cabinet, &start));
        let aiming = aim(first, 39, blanks[0]) + &aim(second, 41, blanks[9]);
        let state =
            state_after(is_cabinet, &format!("{start}{aiming}{}{}", second.press("south"), first.press("south")));
        assert_eq!(claims(&state), json!([[1, blanks[9].0], [0, blanks[0].0]]), "{join}");
    }
}

#[test]
fn a_stick_and_two_buttons_win_a_duel_that_is_saved_resumed_and_verified() {
    win_by_stick_across_a_restart("right right south right right south south south south", |dealt| {
        let (blanks, mut cursor) = (blanks(dealt), 39);
        let mut claim = |&blank: &(usize, usize)| {
            aim(Stick::Pad(0), std::mem::replace(&mut cursor, blank.0), blank) + "pad 0 south;"
        };
        [&blanks[..15], &blanks[15..]].map(|half| half.iter().map(&mut claim).collect())
    });
}

#[test]
fn a_duel_is_played_on_the_dark_board_of_a_player_who_chose_it() {
    let brightness_of_a_blank = |settings| {
        let (mut console, _folder) = started(settings);
        let (cell, _) = blanks(&run(&mut console, &format!("play sudoku duel person,rookie; {COUNTDOWN}")))[0];
        console.frame()[(39 + 34 * (cell / 9)) * 640 + 186 + 34 * (cell % 9)] >> 8 & 0xFF
    };
    assert!(brightness_of_a_blank("dark = true") < 100 && brightness_of_a_blank("") > 160);
}

#[test]
fn a_keyboard_types_and_a_pointer_clicks_against_a_bot_which_plays_by_itself() {
    let mut console = Console::new(1);
    let blanks = blanks(&run(&mut console, &format!("play sudoku duel person,master; {COUNTDOWN}")));
    let ((typed, digit), (clicked, key)) = (blanks[0], blanks[1]);
    let key = format!("click {} {}", 28 + 48 * ((key - 1) % 3), 212 + 39 * ((key - 1) / 3));
    let state = run(&mut console, &format!("{}key Digit{digit}; {}{key}", click_cell(typed), click_cell(clicked)));
    assert_eq!(claims(&state), json!([[0, typed], [0, clicked]]));
    assert_eq!(claims(&run(&mut console, "wait 600"))[2][0], 1);
}

#[test]
fn escape_closes_the_keyboards_keypad_and_then_pauses() {
    let mut console = Console::new(1);
    let (cell, _) = blanks(&run(&mut console, &format!("play sudoku duel person,rookie; {COUNTDOWN}")))[0];
    assert_eq!(run(&mut console, &format!("{}key Enter; key Escape", click_cell(cell)))["screen"], "play");
    assert_eq!(run(&mut console, "key ArrowDown")["rules"]["cursors"][0], cell + 9);
    assert_eq!(run(&mut console, "key Escape")["screen"], "paused");
}

#[test]
fn a_lockout_and_the_result_look_as_they_did() {
    let mut console = Console::new(1);
    let start =
        "player Bob; player Ann; play sudoku duel person,person+1; pad 0 south; pad 1 south; pad 1 left; pad 1 south";
    let blanks = blanks(&run(&mut console, &format!("{start}; {COUNTDOWN}")));
    let mut cursors = [39, 41];
    let mut aim_at = |seat: usize, target: (usize, usize)| {
        aim(Stick::Pad(seat as u8), std::mem::replace(&mut cursors[seat], target.0), target)
    };
    let (early, late) = blanks.split_at(13);
    for (index, &blank) in early.iter().enumerate() {
        let seat = usize::from(index % 3 == 0);
        run(&mut console, &format!("{}pad {seat} south", aim_at(seat, blank)));
    }
    let wrong = (late[3].0, late[3].1 % 9 + 1);
    let state = run(&mut console, &format!("{}pad 1 south; wait 70; {} wait 5", aim_at(1, wrong), aim_at(0, late[0])));
    assert!(state["rules"]["lockouts"][1].as_u64() > Some(0));
    golden(&mut console, "sudoku/duel");

    run(&mut console, "pad 0 east");
    late.iter().for_each(|&blank| drop(run(&mut console, &format!("{}pad 0 south", aim_at(0, blank)))));
    assert_eq!(run(&mut console, "wait 400")["screen"], "result");
    golden(&mut console, "results/sudoku-duel");
}
