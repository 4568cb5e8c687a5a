//! Medals as a player meets them: the news, the result, the menu, the case and the lobby.

use pentacade::Console;
use serde_json::{Map, json};
use tempfile::TempDir;

use crate::support::{golden, project, run, write_version};

/// Finds a word at the fourth try.
fn win_at_words(console: &mut Console) {
    let answer = run(console, "play words classic")["rules"]["answer"].as_str().unwrap().to_owned();
    let misses = ["sound", "round", "mound"].map(|miss| format!("type {miss}; key Enter; wait 300;")).concat();
    run(console, &format!("{misses} type {answer}; key Enter"));
}

#[test]
fn a_first_win_is_announced_and_shows_on_the_result_the_menu_the_case_and_the_lobby() {
    let console = &mut Console::new(1);
    win_at_words(console);
    for (name, screen, script) in [
        ("result", "result", "wait 330"),
        ("menu", "menu", "wait 600; key Escape; key ArrowRight; key Enter; wait 30"),
        (
            "case",
            "medals",
            "key ArrowUp; key ArrowLeft; key ArrowLeft; key Enter; key ArrowUp; key ArrowRight; key ArrowRight; wait 30",
        ),
        ("first-lights", "lobby", "key Escape; key Escape; wait 30"),
    ] {
        assert_eq!(run(console, script)["screen"], screen, "{name}");
        golden(console, &format!("medals/{name}"));
    }
}

#[test]
fn each_device_alone_opens_the_case_turns_to_another_game_and_chooses_a_medal() {
    let by_stick = |press: &str, [up, down, right, confirm]: [&str; 4]| {
        [down, right, right, right, right, confirm, confirm, up, right].map(|name| format!("{press} {name}")).join(";")
    };
    let ways = [
        by_stick("key", ["ArrowUp", "ArrowDown", "ArrowRight", "Enter"]),
        by_stick("pad 0", ["up", "down", "right", "south"]),
        "click 437 329; click 210 20; click 180 180".into(),
    ];
    for way in ways {
        let console = &mut Console::new(1);
        assert_eq!(run(console, &format!("{way}; wait 30"))["screen"], "medals", "{way}");
        // Last comes a key, so that the bar is the same for all.
        run(console, "key KeyQ");
        golden(console, "medals/empty-case");
    }
}

/// A game's medals are the messages that have a task.
fn ids_of(game: &str) -> Vec<String> {
    let messages = std::fs::read_to_string(project().join(format!("text/en/{game}.ftl"))).unwrap();
    let id = |line: &str| Some(line.strip_prefix("medal-")?.split_once("-task =")?.0.into());
    messages.lines().filter_map(id).collect()
}

#[test]
fn every_medal_furnishes_the_lobby_and_fills_the_case_but_only_for_their_owner() {
    let folder = TempDir::new().unwrap();
    for game in ["blocks", "words", "sudoku", "moon", "shades", "pentathlon"] {
        let medals = Map::from_iter(ids_of(game).into_iter().map(|id| (id, json!({"earned": null}))));
        let path = folder.path().join(format!("scores/{game}.json"));
        write_version(&path, "pentacade-scores", 3, &json!({"players": {"1": {"medals": medals}}}));
    }
    let console = &mut Console::with_data_dir(1, folder.path());
    for (name, script) in
        [("furnished", "wait 60"), ("full-case", "click 437 329; wait 30"), ("anothers-lobby", "player Ben; wait 30")]
    {
        run(console, script);
        golden(console, &format!("medals/{name}"));
    }
}
