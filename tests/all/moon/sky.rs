//! The star map, and what a level shows before its first card.

use pentacade::Console;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{A_TURN, LESSONS, cards_down, click_move, tutorial};
use crate::support::{edit_stored, golden, run};

const TO_THE_MENU: &str = "key ArrowRight; key ArrowRight; key ArrowRight; key Enter";

/// At the map, for a player who has won so many levels and is at the next.
fn at_the_map(folder: &TempDir, levels_won: u8) -> Console {
    run(&mut Console::with_data_dir(1, folder.path()), &format!("{TO_THE_MENU}; key Enter"));
    edit_stored(&folder.path().join("scores/moon.json"), |records| {
        let next = json!({"level": levels_won + 1, "chosen": 1});
        records["players"]["1"]["memory"] =
            json!({"levels_won": levels_won, "next": next, "stars": [7, 3, 1, 5, 7, 7, 3]});
    });
    let mut console = Console::with_data_dir(1, folder.path());
    assert_eq!(run(&mut console, &format!("{TO_THE_MENU}; key Enter; wait 30"))["screen"], "map");
    console
}

/// Starts the marked level, with the wildcards that are picked already.
fn start(console: &mut Console) -> Value {
    run(console, "key Enter; wait 30; key Enter")
}

#[test]
fn each_device_walks_the_map_as_far_as_it_is_open() {
    for (presses, level) in [
        ("key Enter", 8),
        ("key ArrowRight; key ArrowUp; key Enter", 8),
        ("pad 0 left; pad 0 down; pad 0 south", 2),
        ("click 86 184; click 530 300", 6),
        ("click 554 184; click 530 300", 8),
        ("click 210 19; click 203 86; click 203 86", 2),
    ] {
        let folder = TempDir::new().unwrap();
        let state = run(&mut at_the_map(&folder, 7), &format!("{presses}; wait 30"));
        assert_eq!(state["rules"]["terms"]["opponent"], json!({"level": level}), "{presses}");
    }
}

#[test]
fn the_map_looks_right_and_leads_back_to_the_menu() {
    let folder = TempDir::new().unwrap();
    let mut console = at_the_map(&folder, 7);
    golden(&mut console, "moon/map");
    assert_eq!(run(&mut console, "key Escape")["screen"], "menu");
}

#[test]
fn the_tenth_moon_makes_an_entrance_that_a_press_skips() {
    let folder = TempDir::new().unwrap();
    let mut console = at_the_map(&folder, 9);
    start(&mut console);
    run(&mut console, "wait 150");
    golden(&mut console, "moon/entrance");
    assert_eq!(cards_down(&run(&mut console, "key Enter; key Enter; key Enter")), 1);
}

#[test]
fn each_ideas_first_board_teaches_it_and_waits() {
    for (levels_won, name) in [(10, "laid-cards"), (15, "double-stars"), (20, "late-links")] {
        let folder = TempDir::new().unwrap();
        let mut console = at_the_map(&folder, levels_won);
        let laid = cards_down(&start(&mut console));
        run(&mut console, A_TURN);
        golden(&mut console, &format!("moon/{name}"));
        assert_eq!(cards_down(&run(&mut console, "key Enter; key Enter")), laid);
        assert_eq!(cards_down(&run(&mut console, "key Enter")), laid + 1);
    }
}

#[test]
fn no_lesson_goes_until_the_player_asks() {
    let mut console = Console::new(1);
    tutorial(&mut console, 0);
    for (lesson, &wanted) in LESSONS[..4].iter().enumerate() {
        click_move(&mut console, wanted);
        assert_eq!(cards_down(&run(&mut console, A_TURN)), 2 * lesson + 1);
        assert_eq!(cards_down(&run(&mut console, "pad 0 south; wait 400")), 2 * lesson + 2);
    }
}

#[test]
fn the_player_builds_a_cycle_and_can_ask_for_its_ends() {
    let mut console = Console::new(1);
    tutorial(&mut console, 3);
    let before = run(&mut console, "")["score"].as_u64().unwrap();
    assert_eq!(click_move(&mut console, LESSONS[3])["score"], before + 3);
    run(&mut console, "wait 300; key KeyE");
    golden(&mut console, "moon/chain-ends");
}
