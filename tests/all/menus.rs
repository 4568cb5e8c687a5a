//! The games' menus, by script.

use pentacade::Console;
use tempfile::TempDir;

use crate::{
    command_line::quick_game,
    kiosk::{cabinet, field},
    support::{golden, run},
};

const GAMES: [&str; 5] = ["blocks", "words", "sudoku", "moon", "shades"];
const THREE_PRESSES: &str = "key Enter; key Enter; key Enter";
const WIDTH: usize = 640;
const QUIT_TO_MENU: &str = "key Escape; key ArrowUp; key Enter";
/// From a fresh lobby: the cabinet, the second card, and its second mode.
const TO_MASTER: &str = "key ArrowRight; key ArrowRight; key Enter; key ArrowRight; key Enter; key ArrowDown";

fn open_menu(cabinet: usize) -> String {
    format!("{} key Enter", "key ArrowRight;".repeat(cabinet))
}

/// The game and the mode that `script` starts.
fn started(console: &mut Console, script: &str) -> String {
    let mut state = run(console, script);
    while state["screen"] == "dealing" {
        state = run(console, "wait 10");
    }
    format!("{} {}", state["game"], state["mode"]).replace('"', "")
}

#[test]
fn each_games_menu_matches_its_golden_frames() {
    for (cabinet, game) in GAMES.into_iter().enumerate() {
        let mut console = Console::new(1);
        assert_eq!(run(&mut console, &format!("{}; wait 30", open_menu(cabinet)))["screen"], "menu");
        golden(&mut console, &format!("menus/{game}"));

        let mut console = Console::new(1);
        let script = format!("play {game}; {QUIT_TO_MENU}; {}; key ArrowRight; key ArrowDown", open_menu(cabinet));
        assert_eq!(run(&mut console, &format!("{script}; wait 30"))["screen"], "options");
        golden(&mut console, &format!("menus/{game}-open"));
    }
}

#[test]
fn a_card_shows_the_best_and_the_panel_a_rivals_lead() {
    let mut console = Console::new(1);
    let daily = quick_game().replace("play blocks", "play blocks daily");
    let signed = "key Enter; type ada; key Enter";
    run(&mut console, &format!("player Ada; {} {signed}; player Bob; {daily}", quick_game()));
    run(&mut console, "player Ada; player Bob; key Enter; wait 30");
    golden(&mut console, "menus/daily-played");
    run(&mut console, "key ArrowRight; wait 30");
    golden(&mut console, "menus/rival");
}

#[test]
fn the_usual_game_is_three_presses_from_launch() {
    let folder = TempDir::new().unwrap();
    let mut console = Console::with_data_dir(1, folder.path());
    let to_hard = format!("{}; key ArrowRight; key Enter; key Enter", open_menu(1));
    assert_eq!(started(&mut console, &to_hard), "words hard");
    let answer = run(&mut console, "")["rules"]["answer"].take();
    assert_eq!(
        run(&mut console, &format!("type {}; key Enter; wait 600", answer.as_str().unwrap()))["screen"],
        "result"
    );
    drop(console);
    assert_eq!(started(&mut Console::with_data_dir(2, folder.path()), THREE_PRESSES), "words hard");

    for (cabinet, game) in GAMES.into_iter().enumerate() {
        let newcomer = started(&mut Console::new(1), &format!("{}; key Enter; key Enter", open_menu(cabinet)));
        assert!(newcomer.starts_with(game), "{newcomer}");
    }
}

#[test]
fn after_a_master_sudoku_the_menu_is_on_master_now_and_at_the_next_launch() {
    let folder = TempDir::new().unwrap();
    let mut console = Console::with_data_dir(1, folder.path());
    assert_eq!(started(&mut console, &format!("{TO_MASTER}; key Enter")), "sudoku master");
    // Its save comes first in the row, and is then used up.
    assert_eq!(started(&mut console, &format!("{QUIT_TO_MENU}; key Enter")), "sudoku master");
    run(&mut console, "key Escape");
    lose_sudoku(&mut console);
    assert_eq!(run(&mut console, "wait 400; key Escape")["screen"], "menu");
    assert_eq!(started(&mut console, "pad 0 start"), "sudoku master");
    lose_sudoku(&mut console);
    drop(console);
    assert_eq!(started(&mut Console::with_data_dir(1, folder.path()), THREE_PRESSES), "sudoku master");
}

/// Tries digits in one cell after another, until the third mistake.
fn lose_sudoku(console: &mut Console) {
    let tries = "key Digit1; key Digit2; key Digit3; key ArrowRight;";
    assert_eq!(run(console, &format!("{} wait 400", tries.repeat(9)))["screen"], "result");
}

#[test]
fn each_player_has_their_own_last_choice() {
    let mut console = Console::new(1);
    // Down passes the sprint's two options, and then Ultra.
    let to_dig = "key Enter; key ArrowRight; key Enter; key ArrowDown; key ArrowDown; key ArrowDown; key Enter";
    assert_eq!(started(&mut console, &format!("player Ada; {to_dig}")), "blocks dig");
    assert_eq!(
        started(&mut console, &format!("player Bob; {}; key ArrowRight; pad 0 start", open_menu(1))),
        "words hard"
    );
    assert_eq!(started(&mut console, "player Ada; key Enter; key Enter"), "blocks dig");
    assert_eq!(started(&mut console, "player Bob; key Enter; key Enter"), "words hard");
}

#[test]
fn a_card_keeps_its_own_last_mode_and_follows_a_game_started_by_name() {
    let mut console = Console::new(1);
    let lose = quick_game().replace("play blocks", "play blocks endless");
    run(&mut console, &format!("{lose} play blocks ultra; {} wait 400; key Escape", "pad 0 up; wait 20;".repeat(16)));
    assert_eq!(started(&mut console, "key Enter; key ArrowLeft; pad 0 start"), "blocks endless");
}

#[test]
fn continue_holds_every_save_latest_first() {
    let saves = format!("play blocks dig; {QUIT_TO_MENU}; play blocks ultra; {QUIT_TO_MENU}; key Enter");
    assert_eq!(started(&mut Console::new(1), &format!("{saves}; key Enter")), "blocks ultra");
    assert_eq!(
        started(&mut Console::new(1), &format!("{saves}; key ArrowDown; key ArrowDown; key Enter")),
        "blocks dig"
    );
}

#[test]
fn a_cabinet_that_takes_coins_charges_for_a_card_and_hides_unending_modes() {
    let folder = cabinet("coins_per_credit = 1");
    let press = "key ControlLeft;";
    // Nothing starts without a credit, and the first card is the arcade run.
    let script = format!("{press} {press} wait 5 ? key Digit5; {press} wait 5 ?");
    assert_eq!(field(folder.path(), "mode", &script), "null marathon");
    // The short menu has no card of unending modes, so the fourth is Daily.
    let fourth = format!("key Digit5; {press} {} {press} wait 5 ?", "key ArrowRight;".repeat(3));
    assert_eq!(field(folder.path(), "mode", &fourth), "daily");
}

#[test]
fn opening_a_card_does_not_draw_the_blinds_again() {
    let mut console = Console::new(1);
    let [closed, open] = ["key Enter; wait 30", "key Enter"].map(|script| {
        run(&mut console, script);
        console.frame()[..60 * WIDTH].to_vec()
    });
    assert!(closed == open, "the picture above the cards changed");
}

#[test]
fn a_dialog_leaves_the_room_behind_it_visible() {
    // The left edge of the picture, where no dialog reaches.
    let patch = |console: &mut Console, script: &str| -> Vec<u32> {
        run(console, script);
        console.frame().chunks(WIDTH).skip(90).take(170).flat_map(|row| row[10..50].to_vec()).collect()
    };
    let settings = "key ArrowDown; key ArrowRight; key ArrowRight; key Enter; wait 20";
    // A save puts a tag on its cabinet and a card in its menu, so what is behind the dialog differs.
    let saved = format!("play blocks; {QUIT_TO_MENU};");
    for dialog in [settings, "key Enter; key ArrowUp; key ArrowLeft; key Enter; wait 20"] {
        let [without, with] = ["", &saved].map(|before| patch(&mut Console::new(1), &format!("{before} {dialog}")));
        assert_ne!(without, with, "{dialog}");
    }
}
