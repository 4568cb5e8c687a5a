//! A match, once its players are seated.

use std::fs;

use pentacade::Console;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{TO_DUEL, TO_VERSUS, cards_down, each, falling, on_a_cabinet, pieces, seats, states};
use crate::support::{golden, read_stored, run, write_stored};

/// Ann on pad 0 against Bob on pad 1, up to the first piece.
const ANN_AND_BOB: &str =
    "player Cy; player Bob; player Ann; play blocks versus; pad 0 south; pad 1 south; pad 1 left; pad 1 south; wait 95";

/// One pad drops pieces until it has lost the match, and the result comes up.
fn lose_with(pad: u8) -> String {
    let round = format!("{} wait 220;", format!("pad {pad} up; wait 6;").repeat(13));
    format!("{round} {round} wait 200;")
}

fn play_a_card(press: &str) -> String {
    format!("{press}; wait 12; {press}; wait 180;")
}

#[test]
fn on_a_cabinet_each_stick_plays_its_own_cards() {
    let (first, second) = (play_a_card("key ControlLeft"), play_a_card("key KeyA"));
    let script =
        format!("key Digit5; key Digit6; play moon duel; {first}{first}{first} ? {second}{second} ? {first} ?");
    assert_eq!(Vec::from_iter(on_a_cabinet(&script).iter().map(cards_down)), [1, 2, 3]);
}

#[test]
fn in_a_duel_that_was_joined_neither_a_rival_nor_the_keyboard_plays_a_seats_cards() {
    let mut console = Console::new(1);
    let state = run(&mut console, &format!("{TO_DUEL}; pad 0 south; pad 1 south; wait 30"));
    assert_eq!(state["rules"]["terms"]["opener"], "moon");
    let presses = ["pad 0 south", "key Enter", "pad 2 south", "pad 1 south", "pad 1 south", "pad 0 south"];
    assert_eq!(presses.map(|press| cards_down(&run(&mut console, &play_a_card(press)))), [0, 0, 0, 1, 1, 2]);
}

#[test]
fn seats_can_be_changed_from_the_pause_menu() {
    let (mut console, card) = (Console::new(1), play_a_card("pad 0 south"));
    assert_eq!(cards_down(&run(&mut console, &format!("play moon duel; {card}{card}"))), 1);
    let share = "pad 0 start; pad 0 up; pad 0 up; pad 0 south; pad 0 south; pad 0 down; pad 0 south";
    assert_eq!(cards_down(&run(&mut console, &format!("{share}; {card}{card}"))), 3);
}

#[test]
fn each_seat_has_its_own_players_handling_bindings_and_ghost() {
    let folder = TempDir::new().unwrap();
    states(folder.path(), &[], "player Cy; player Bob; player Ann");
    let bobs = folder.path().join("players/2");
    let frame = || {
        let mut console = Console::with_data_dir(1, folder.path());
        run(&mut console, ANN_AND_BOB);
        console.frame().to_vec()
    };
    let with_ghosts = frame();
    fs::write(bobs.join("settings.toml"), "[blocks]\nrepeat_delay = 1\nrepeat_rate = 0\nghost = false").unwrap();
    let changed = Vec::from_iter(
        (0..).zip(frame().iter().zip(&with_ghosts)).filter(|(_, (now, before))| now != before).map(|(index, _)| index),
    );
    assert!(!changed.is_empty() && changed.iter().all(|index| index % 640 > 320));

    let buttons = json!({"blocks.hard_drop": ["north"]});
    write_stored(&bobs.join("profile.json"), "pentacade-profile", &json!({"bindings": {"buttons": buttons}}));
    let script = format!("{ANN_AND_BOB}; pad 0 left down; pad 1 left down; wait 3 ? pad 0 north; pad 1 north ?");
    let [slid, dropped] = <[Value; 2]>::try_from(states(folder.path(), &["--seed", "1"], &script)).unwrap();
    assert_eq!([0, 1].map(|seat| &falling(&slid, seat)["x"]), [3, 1]);
    assert_eq!(pieces(&dropped), [0, 1]);
}

#[test]
fn a_saved_match_is_rejoined_by_the_same_players() {
    let folder = TempDir::new().unwrap();
    states(folder.path(), &[], &format!("{ANN_AND_BOB}; pad 1 up"));
    let script = "player Ann; resume blocks; key Enter ? pad 3 right; pad 3 left; key Enter; wait 95; pad 3 up ?";
    let [waiting, playing] = <[Value; 2]>::try_from(states(folder.path(), &[], script)).unwrap();
    assert_eq!([seats(&waiting, "player"), seats(&waiting, "controller")], ["Ann Bob", "null null"]);
    assert_eq!((seats(&playing, "player").as_str(), pieces(&playing)), ("Ann Bob", vec![0, 2]));
}

#[test]
fn a_series_keeps_its_seats_and_its_tally_until_the_players_leave() {
    let mut console = Console::new(1);
    let results = [(ANN_AND_BOB, 0), ("pad 1 south; wait 95", 1), ("pad 0 south; wait 95", 0)]
        .map(|(start, loser)| run(&mut console, &format!("{start}; {}", lose_with(loser))));
    assert_eq!(each(&results, "screen"), "result result result");
    assert_eq!(results.map(|state| seats(&state, "wins")), ["0 1", "1 1", "1 2"]);
    golden(&mut console, "blocks/series");
    assert_eq!(seats(&run(&mut console, "pad 0 east; play blocks versus"), "wins"), "0 0");
}

#[test]
fn a_saved_rematch_keeps_the_tally_of_its_series() {
    let folder = TempDir::new().unwrap();
    states(folder.path(), &[], &format!("{ANN_AND_BOB}; {} pad 1 south; wait 95; pad 1 up", lose_with(0)));
    let script = format!("resume blocks; key Enter; pad 0 south; pad 1 south ? wait 95; {} ?", lose_with(0));
    assert_eq!(
        Vec::from_iter(states(folder.path(), &[], &script).iter().map(|state| seats(state, "wins"))),
        ["0 1", "0 2"]
    );
}

#[test]
fn a_replay_names_those_who_played() {
    let mut console = Console::new(1);
    run(&mut console, &format!("{ANN_AND_BOB}; {}", lose_with(0)));
    let state = run(&mut console, "pad 0 right; pad 0 right; pad 0 right; pad 0 south; wait 30");
    assert_eq!(state["screen"], "replay");
    golden(&mut console, "blocks/named-replay");
}

#[test]
fn a_match_counts_for_each_player_with_their_own_ending_and_points() {
    let folder = TempDir::new().unwrap();
    let result = states(folder.path(), &[], &format!("{ANN_AND_BOB}; {} ?", lose_with(1))).remove(0);
    let points = |seat: usize| result["rules"]["players"][seat]["field"]["score"].clone();
    let scores = read_stored(&folder.path().join("scores/blocks.json"));
    let tally = |player: &str| {
        let tally = &scores["players"][player]["tallies"]["versus"];
        json!([tally["played"], tally["won"], tally["best_score"]])
    };
    assert_ne!(points(0), points(1));
    assert_eq!([tally("3"), tally("2")], [json!([1, 1, points(0)]), json!([1, 0, points(1)])], "{scores}");
}

/// Each player's endings in Blocks' `versus`: Ann's, then Bob's.
fn endings(folder: &TempDir) -> [String; 2] {
    let scores = read_stored(&folder.path().join("scores/blocks.json"));
    let recent = |player: &str| scores["players"][player]["tallies"]["versus"]["recent"].as_array().cloned();
    ["3", "2"].map(|player| each(&recent(player).unwrap_or_default(), "ending"))
}

#[test]
fn whoever_restarts_a_match_loses_it_and_their_rival_leads_the_series() {
    for (pad, wins, expected) in [(0, "0 1", ["lost", "won"]), (1, "1 0", ["won", "lost"])] {
        let folder = TempDir::new().unwrap();
        let restart = ["start", "down", "south", "down", "south"].map(|button| format!("pad {pad} {button};")).concat();
        let state = states(folder.path(), &[], &format!("{ANN_AND_BOB}; pad 0 up; {restart} wait 130 ?")).remove(0);
        assert_eq!(seats(&state, "wins"), wins);
        assert_eq!(endings(&folder), expected);
    }
}

#[test]
fn a_match_that_is_replaced_is_lost_by_whoever_last_quit_it_or_else_by_nobody() {
    let bob_quits = "pad 1 start; pad 1 up; pad 1 south";
    let taken_up = format!("{bob_quits}; resume blocks; key Enter; pad 0 south; pad 1 south; wait 95");
    for (leaving, expected) in [(bob_quits, ["won", "lost"]), ("", ["", ""]), (&taken_up, ["", ""])] {
        let folder = TempDir::new().unwrap();
        states(folder.path(), &[], &format!("{ANN_AND_BOB}; pad 0 up; {leaving}"));
        states(folder.path(), &[], ANN_AND_BOB);
        assert_eq!(endings(&folder), expected, "{leaving}");
    }
}

#[test]
fn the_settings_in_a_matchs_pause_menu_are_those_of_whoever_opens_them() {
    let change = |pad: u8| {
        let presses = ["start", "down", "down", "down", "south", "right", "east", "east"];
        presses.map(|button| format!("pad {pad} {button};")).concat()
    };
    let with_a_guest = ANN_AND_BOB.replace("pad 1 left; ", "");
    let files_after = |script: &str| {
        let folder = TempDir::new().unwrap();
        states(folder.path(), &[], script);
        ["players/3", "players/2", ""].map(|own| fs::read(folder.path().join(own).join("settings.toml")).ok())
    };
    let before = files_after(ANN_AND_BOB);
    let changed = [(ANN_AND_BOB, 0), (ANN_AND_BOB, 1), (&with_a_guest, 1)].map(|(start, pad)| {
        let after = files_after(&format!("{start}; {}", change(pad)));
        [0, 1, 2].map(|file| after[file] != before[file])
    });
    assert_eq!(changed, [[true, false, false], [false, true, false], [false; 3]]);
}

#[test]
fn changing_seats_does_not_hand_the_first_to_whoever_asked() {
    let change = "pad 1 start; pad 1 up; pad 1 up; pad 1 south; pad 1 south; pad 0 south";
    let state = run(&mut Console::new(1), &format!("{TO_VERSUS}; pad 0 south; pad 1 south; wait 95; {change}"));
    assert_eq!(seats(&state, "controller"), "pad-0 pad-1");
}

#[test]
fn the_bar_shows_each_rivals_controls_in_turn_whoever_is_pressing() {
    let mut console = Console::new(1);
    run(&mut console, "play blocks versus; key Enter; pad 1 south; wait 95");
    let [by_keys, by_pad, later] = ["key ArrowLeft", "pad 1 left", "wait 240"].map(|script| {
        run(&mut console, script);
        console.frame()[640 * 345..].to_vec()
    });
    assert!(by_keys == by_pad && by_pad != later);
}

#[test]
fn a_duel_names_its_players() {
    let mut console = Console::new(1);
    let join = "key Enter; pad 1 south; pad 1 left; pad 1 south; wait 200";
    run(&mut console, &format!("player Cy; player Bob; player Ann; {TO_DUEL}; {join}"));
    golden(&mut console, "moon/named-duel");
}
