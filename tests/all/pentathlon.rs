//! The Pentathlon, by script.

use std::fs;

use pentacade::Console;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{HOME_ROW_WORDS, golden, guess_by_stick, pentacade, run};

const STICK_TO_MENU: &str = "pad 0 left; pad 0 down; pad 0 south";
const COUNTDOWN: &str = "wait 90";

/// Each of these buttons of pad 0 in turn.
fn presses(buttons: &str) -> String {
    buttons.split_whitespace().map(|button| format!("pad 0 {button};")).collect()
}

fn rules(console: &mut Console) -> Value {
    run(console, "")["rules"].take()
}

/// The state of the game whose heat it is.
fn position(console: &mut Console, game: &str) -> Value {
    let rules = rules(console);
    rules["heats"][rules["current"].as_u64().unwrap() as usize]["position"][game].clone()
}

/// Runs `script` again and again, until the heat has ended.
fn finish_heat(console: &mut Console, script: &str) {
    assert!((0..60).any(|_| run(console, script)["rules"]["phase"] != "playing"), "{script} does not end the heat");
}

/// Runs `script`, and waits for any deal that it starts.
fn dealt(console: &mut Console, script: &str) -> Value {
    let mut state = run(console, script);
    while state["screen"] == "dealing" {
        state = run(console, "wait 5");
    }
    state
}

fn stack_blocks(console: &mut Console) {
    finish_heat(console, &(presses("south up") + "wait 20"));
}

fn guess_words(console: &mut Console) {
    assert_ne!(run(console, &HOME_ROW_WORDS.map(guess_by_stick).concat())["rules"]["phase"], "playing");
}

fn fill_sudoku(console: &mut Console) {
    let game = position(console, "sudoku");
    let [givens, solution] = ["givens", "solution"].map(|grid| game[grid].as_str().unwrap().as_bytes());
    let blanks = Vec::from_iter((0..81).filter(|&cell| givens[cell] == b'.'));
    let mut cursor = blanks[0];
    for blank in blanks {
        let walk = "down ".repeat(blank / 9 - cursor / 9) + &"right ".repeat((9 + blank % 9 - cursor % 9) % 9);
        let key = usize::from(solution[blank] - b'1');
        let (up_or_down, sideways) = (["up", "", "down"][key / 3], ["left", "", "right"][key % 3]);
        run(console, &presses(&format!("{walk} south {up_or_down} {sideways} south")));
        cursor = blank;
    }
}

fn lay_cards(console: &mut Console) {
    finish_heat(console, &(presses("south south") + "wait 300"));
}

/// Finds the odd tile of the first two stages, which have four tiles, and then guesses.
fn spot_shades(console: &mut Console) {
    let (game, mut cursor) = (position(console, "shades"), 0);
    for stage in 0..2 {
        let tile = game["stages"][stage]["tile"].as_u64().unwrap();
        let [across, down] =
            [(1, "left"), (2, "down")].map(|(bit, way)| if (tile ^ cursor) & bit == 0 { "" } else { way });
        run(console, &(presses(&format!("{across} {down} south")) + "wait 20"));
        cursor = tile;
    }
    finish_heat(console, &(presses("south") + "wait 20"));
}

/// A way to play an event with a stick and two buttons.
type Way = fn(&mut Console);

const HEATS: [(&str, Way); 5] = [
    ("blocks", stack_blocks),
    ("words", guess_words),
    ("sudoku", fill_sudoku),
    ("moon", lay_cards),
    ("shades", spot_shades),
];

/// From a heat that has just ended, past its result.
fn go_on(console: &mut Console) {
    let is_past = |_| run(console, "wait 60; pad 0 south")["rules"]["phase"] != "finished";
    assert!((0..2).any(is_past), "two presses do not leave a heat's result");
}

fn wait_for_bots(console: &mut Console) {
    assert!((0..100).any(|_| run(console, "wait 30")["rules"]["phase"] != "simulating"));
}

#[test]
fn a_stick_and_two_buttons_play_from_the_lobby_to_the_podium_a_rank_and_a_replay() {
    let folder = TempDir::new().unwrap();
    let mut console = Console::with_data_dir(1, folder.path());
    assert_eq!(run(&mut console, &format!("player Ann; {STICK_TO_MENU}; wait 30"))["screen"], "menu");
    golden(&mut console, "pentathlon/menu");
    assert_eq!(dealt(&mut console, "pad 0 south")["mode"], "solo");
    let mut total = 0;
    for (game, play) in HEATS {
        assert_eq!(run(&mut console, "wait 30")["rules"]["phase"], "briefing");
        golden(&mut console, &format!("pentathlon/{game}-briefing"));
        assert_eq!(run(&mut console, &format!("pad 0 south; {COUNTDOWN}; wait 40"))["rules"]["phase"], "playing");
        golden(&mut console, &format!("pentathlon/{game}"));
        assert_eq!(run(&mut console, "pad 0 start")["screen"], "paused");
        run(&mut console, &format!("pad 0 east; {COUNTDOWN}"));
        play(&mut console);
        go_on(&mut console);
        let state = run(&mut console, "wait 120");
        assert_eq!(state["rules"]["phase"], "standings");
        let before = std::mem::replace(&mut total, state["score"].as_u64().unwrap());
        assert!(total > before || game == "words", "{game} earned nothing");
        run(&mut console, "pad 0 south");
    }
    run(&mut console, "wait 200");
    golden(&mut console, "pentathlon/podium");
    assert_eq!(run(&mut console, "wait 400")["screen"], "result");
    golden(&mut console, "pentathlon/result");
    drop(console);

    let scores = pentacade(&["scores", "--data-dir", folder.path().to_str().unwrap()], "").stdout;
    let entry: Value = serde_json::from_str(&scores).unwrap();
    assert_eq!(json!([entry["game"], entry["rank"], entry["score"]]), json!(["pentathlon", 1, total]));
    let replay = fs::read_dir(folder.path().join("replays")).unwrap().next().unwrap().unwrap().path();
    let verified = pentacade(&["replay", replay.to_str().unwrap(), "--verify"], "");
    assert!(verified.stdout.contains(&format!(" score {total} ")), "{}", verified.stderr);
}

#[test]
fn a_party_passes_one_pad_round_and_a_bot_posts_its_marks() {
    let mut console = Console::new(1);
    dealt(&mut console, &format!("player Ann; {STICK_TO_MENU}; {}", presses("right right south")));
    // Join, take the largest head start, share the pad, add a bot, and start.
    dealt(&mut console, &presses("south up up left up south east right south"));
    for (game, play) in &HEATS[..2] {
        for seat in 0..2 {
            assert_eq!(run(&mut console, "wait 30")["rules"]["phase"], "briefing");
            if (*game, seat) == ("words", 1) {
                golden(&mut console, "pentathlon/party-briefing");
            }
            assert_eq!(run(&mut console, &format!("pad 0 south; {COUNTDOWN}"))["rules"]["phase"], "playing");
            play(&mut console);
            go_on(&mut console);
        }
        wait_for_bots(&mut console);
        run(&mut console, "wait 120");
        if *game == "words" {
            golden(&mut console, "pentathlon/party-standings");
        }
        run(&mut console, "pad 0 south");
    }
    let rules = rules(&mut console);
    assert_eq!(rules["current"], 6);
    assert_ne!(rules["heats"][3]["position"]["words"]["answer"], rules["heats"][4]["position"]["words"]["answer"]);
}

#[test]
fn share_keeps_the_focus_until_the_family_is_seated() {
    let mut console = Console::new(1);
    dealt(
        &mut console,
        &format!("player Cy; player Bob; player Ann; {STICK_TO_MENU}; {}", presses("right right south")),
    );
    let state = run(&mut console, &presses("south down down down south south south"));
    let seats = state["seats"].as_array().unwrap();
    assert!(seats.len() == 4 && seats.iter().all(|seat| seat["controller"] == "pad-0"), "{seats:?}");
    assert_eq!(json!([seats[0]["player"], seats[1]["player"], seats[2]["player"]]), json!(["Ann", "Cy", "Bob"]));
    assert_eq!(dealt(&mut console, &presses("south south south"))["rules"]["heats"].as_array().unwrap().len(), 4 * 5);
}

#[test]
fn an_idle_daily_gets_no_help_from_fill_and_earns_no_streak() {
    let mut console = Console::new(1);
    run(&mut console, "player Ann; play pentathlon daily");
    for (game, _) in HEATS {
        if game == "blocks" {
            run(&mut console, "touch 5 5 move; wait 30");
            golden(&mut console, "pentathlon/gestures");
        }
        run(&mut console, &format!("key Enter; {COUNTDOWN}"));
        if game == "sudoku" {
            let notes_after = |console: &mut Console, script| {
                run(console, script);
                position(console, game)["notes"].take()
            };
            let blank = notes_after(&mut console, "");
            assert_eq!(notes_after(&mut console, "key KeyF"), blank);
            assert_ne!(notes_after(&mut console, "key KeyN; key Digit1"), blank);
            run(&mut console, "key KeyN; key KeyR");
        }
        finish_heat(&mut console, "wait 600");
        if matches!(game, "words" | "sudoku" | "moon") {
            run(&mut console, "wait 200");
            golden(&mut console, &format!("pentathlon/{game}-time-up"));
        }
        go_on(&mut console);
        run(&mut console, "key Enter");
    }
    let state = run(&mut console, "wait 600");
    assert_eq!(json!([state["screen"], state["score"]]), json!(["result", 0]));
    golden(&mut console, "pentathlon/idle-result");
    assert_eq!(run(&mut console, "player Bob; player Ann; key KeyT; wait 60")["board"]["streak"], 0);
}

#[test]
fn on_their_own_pads_only_the_player_whose_turn_it_is_can_start_or_play_a_heat() {
    let mut console = Console::new(1);
    dealt(&mut console, &format!("{STICK_TO_MENU}; {}", presses("right right south")));
    dealt(&mut console, "pad 0 south; pad 1 south; pad 0 south");
    for (own, other) in [(0, 1), (1, 0)] {
        assert_eq!(run(&mut console, &format!("wait 30; pad {other} south"))["rules"]["phase"], "briefing");
        run(&mut console, &format!("pad {own} south; {COUNTDOWN}; pad {other} up; wait 20; pad {own} up; wait 20"));
        assert_eq!(position(&mut console, "blocks")["players"][0]["figures"]["pieces"], 1);
        finish_heat(&mut console, &format!("pad {own} up; wait 20"));
        go_on(&mut console);
    }
    assert_eq!(rules(&mut console)["phase"], "standings");
}

#[test]
fn the_daily_is_the_same_for_everyone_and_is_none_of_the_games_dailies() {
    let [one, other] = [1, 2].map(|seed| run(&mut Console::new(seed), "play pentathlon daily")["rules"].take());
    assert_eq!(one, other);
    let words = run(&mut Console::new(1), "play words daily")["rules"].take();
    assert_ne!(one["heats"][1]["position"]["words"]["answer"], words["answer"]);
}

#[test]
fn on_a_cabinet_it_costs_a_credit_and_ends_if_its_player_walks_away() {
    let folder = crate::kiosk::cabinet("coins_per_credit = 1");
    let script = "key Digit5; play pentathlon; key ControlLeft ? wait 12100 ?";
    assert_eq!(crate::kiosk::field(folder.path(), "screen", script), "play lobby");
    assert_eq!(crate::kiosk::field(folder.path(), "credits", "key Digit5 ? play pentathlon ?"), "1 0");
}
