//! Wildcards at the controls, the voyage, a quick game, the ranking and the review.

use std::fs;

use pentacade::{
    Console,
    rules::{Rules, moon::Side},
};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{A_TURN, best_move, click_move, play_to_result, round, star, worst_move};
use crate::support::{golden, pentacade, read_stored, run, write_version};

const PLAY_BUTTON: &str = "click 506 298";

fn folder_with(settings: &str, records: Value) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("settings.toml"), format!("[moon]\n{settings}\n")).unwrap();
    fs::create_dir(folder.path().join("scores")).unwrap();
    write_version(&folder.path().join("scores/moon.json"), "pentacade-scores", 1, &records);
    folder
}

/// At level 2, whose Moon is weak, with all twelve wildcards to choose from.
fn veteran() -> (TempDir, Console) {
    let folder = folder_with("level = 2", json!({"owner": {"welcomed": true, "memory": {"levels_won": 24}}}));
    let mut console = Console::with_data_dir(1, folder.path());
    run(&mut console, "play moon campaign; wait 30");
    (folder, console)
}

fn click_cell(index: usize) -> String {
    format!("click {} {}", 110 + 84 * (index % 6), 90 + 68 * (index / 6))
}

/// Plays until the player can pay for most wildcards.
fn earn_points(console: &mut Console) -> Value {
    let mut state = run(console, "");
    while round(&state).points(Side::Player) < 4 {
        click_move(console, best_move(&round(&state)));
        state = run(console, A_TURN);
    }
    state
}

fn last_cast(state: &Value) -> &Value {
    &state["rules"]["log"].as_array().unwrap().last().unwrap()["cast"]
}

#[test]
fn a_stick_chooses_three_wildcards_and_they_are_offered_again() {
    let (_folder, mut console) = veteran();
    // With one put back, Play only returns to the wildcards.
    let state = run(&mut console, "pad 0 up; pad 0 south; pad 0 down; pad 0 south");
    assert_eq!(state["rules"]["taken"], Value::Null);
    run(&mut console, "pad 0 right; pad 0 south; pad 0 right; pad 0 south");
    golden(&mut console, "moon/choosing");
    let state = run(&mut console, "pad 0 up; pad 0 south");
    assert_eq!(state["rules"]["taken"], json!(["wish", "tide", "meteors"]));
    play_to_result(&mut console);
    let state = run(&mut console, "play moon campaign; wait 30; pad 0 south");
    assert_eq!(state["rules"]["taken"], json!(["wish", "tide", "meteors"]));
}

#[test]
fn wildcards_are_aimed_by_stick_and_by_pointer_and_can_be_put_back() {
    let (_folder, mut console) = veteran();
    run(&mut console, &[click_cell(4), click_cell(5), click_cell(7), PLAY_BUTTON.into()].join(";"));
    let state = earn_points(&mut console);
    let backed_out = run(&mut console, "click 488 319; pad 0 east; click 525 319; click 60 170");
    assert_eq!((&backed_out["screen"], &backed_out["rules"]["log"]), (&json!("play"), &state["rules"]["log"]));

    let node = round(&state).cards().iter().position(Option::is_some).unwrap();
    let (x, y) = star(&state, node);
    run(&mut console, "pad 0 right; pad 0 south");
    golden(&mut console, "moon/aiming");
    let state = run(&mut console, &format!("click {x} {y}"));
    assert_eq!(last_cast(&state), &json!({"wildcard": "mirror", "target": {"node": node}}));

    click_move(&mut console, best_move(&round(&state)));
    run(&mut console, &format!("{A_TURN}; key Digit1; key Backspace"));
    let state = run(&mut console, &format!("{} pad 0 south; pad 0 left; pad 0 south", "pad 0 right;".repeat(3)));
    assert_eq!(last_cast(&state), &json!({"wildcard": "waxing", "target": {"slot": 1}}));
}

#[test]
fn a_quick_game_has_any_board_and_any_level_and_leaves_the_campaign_alone() {
    let folder = folder_with("rival = 16\nboard = \"hare\"", json!({}));
    let mut console = Console::with_data_dir(1, folder.path());
    let rules = &run(&mut console, "play moon quick; wait 30; key Enter")["rules"];
    assert_eq!((&rules["terms"]["opponent"], &rules["board"]["name"]), (&json!({"quick": 16}), &json!("The Hare")));
    assert_eq!(rules["terms"]["moon_wildcards"], json!(["wind"]));
    assert_eq!(play_to_result(&mut console)["screen"], "result");
    assert_eq!(run(&mut console, "play moon campaign")["rules"]["terms"]["opponent"], json!({"level": 1}));
}

#[test]
fn a_voyage_is_saved_between_boards_ranked_by_boards_won_and_verifies() {
    let folder = TempDir::new().unwrap();
    let mut console = Console::with_data_dir(1, folder.path());
    let mut state = run(&mut console, "play moon voyage; wait 30");
    while round(&state).cards().contains(&None) {
        click_move(&mut console, best_move(&round(&state)));
        state = run(&mut console, A_TURN);
    }
    assert!(round(&state).points(Side::Player) > round(&state).points(Side::Moon) && state["screen"] == "play");
    golden(&mut console, "moon/port");
    state = run(&mut console, "pad 0 right; pad 0 south; pad 0 south");
    assert_eq!(
        (&state["rules"]["voyage"]["boards_won"], &state["rules"]["terms"]["opponent"]),
        (&json!(1), &json!({"voyage": 3}))
    );
    assert_eq!(state["rules"]["terms"]["wildcards"].as_array().unwrap().len(), 1);
    for _ in 0..60 {
        if round(&state).cards().contains(&None) {
            click_move(&mut console, worst_move(&round(&state)));
        } else if round(&state).outcome().is_none() {
            run(&mut console, "wait 300; pad 0 south");
        }
        state = run(&mut console, "wait 400");
        if round(&state).outcome().is_some() {
            break;
        }
    }
    run(&mut console, A_TURN);
    drop(console);
    let entry = &read_stored(&folder.path().join("scores/moon.json"))["tables"]["voyage"][0];
    assert_eq!(entry["outcome"]["score"], state["rules"]["voyage"]["boards_won"]);
    let replay = folder.path().join("replays").join(entry["replay"].as_str().unwrap());
    let ran = pentacade(&["replay", replay.to_str().unwrap(), "--verify"], "");
    assert_eq!(ran.code, 0, "{}", ran.stderr);
}

#[test]
fn a_win_goes_above_ten_old_scores_and_none_of_them_is_lost() {
    let old = |round: u64| {
        let outcome = json!({"ending": if round == 9 { "won" } else { "lost" }, "score": 116 - round, "ticks": 9, "assisted": false});
        json!({"round": round, "initials": "OLD", "date": "2026-01-01", "outcome": outcome, "replay": null})
    };
    let folder = folder_with("", json!({"tables": {"campaign": Vec::from_iter((0..10).map(old))}}));
    let mut console = Console::with_data_dir(3, folder.path());
    run(&mut console, "play moon");
    let round = round(&play_to_result(&mut console));
    drop(console);
    let records = read_stored(&folder.path().join("scores/moon.json"));
    let table = records["tables"]["campaign"].as_array().unwrap();
    let (own, moon) = (u64::from(round.points(Side::Player)), u64::from(round.points(Side::Moon)));
    assert_eq!(table[0]["outcome"]["score"], 10_150_000_000 + 10_000 * (own - moon) + own);
    assert_eq!(
        Vec::from_iter(table[1..].iter().map(|entry| entry["round"].as_u64().unwrap())),
        [9, 0, 1, 2, 3, 4, 5, 6, 7, 8]
    );
    assert_eq!(records["players"]["1"]["memory"]["stars"][0].as_u64().unwrap() & 1, 1);
}

#[test]
fn a_review_judges_every_card_and_play_goes_on_from_one() {
    let mut console = Console::new(3);
    let mut state = run(&mut console, "play moon");
    while round(&state).outcome().is_none() {
        state = run(&mut console, &format!("key Enter; key Enter; {A_TURN}"));
    }
    run(&mut console, A_TURN);
    golden(&mut console, "moon/result");
    state = run(&mut console, "key ArrowRight; key Enter; wait 400");
    assert_eq!(state["screen"], "review");
    golden(&mut console, "moon/review");
    state = run(&mut console, "key Enter; wait 30");
    assert_eq!((&state["screen"], round(&state).turn(), round(&state).outcome()), (&json!("play"), Side::Player, None));
}
