//! Modifiers, rebinding, the swap of Confirm and Back, and leaving for a launcher.

use std::fs;

use pentacade::Console;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{golden, pentacade, read_stored, run, write_stored};

/// From the lobby.
const TO_CONTROLS: &str = "key ArrowDown; key ArrowRight; key ArrowRight; key Enter; \
                           key ArrowUp; key ArrowUp; key ArrowUp; key ArrowUp; key ArrowUp; key ArrowUp; key ArrowUp; \
                           key Enter";

#[test]
fn a_letter_with_ctrl_or_alt_is_not_that_letter() {
    let after = |keys: &str| run(&mut Console::new(1), &format!("play sudoku; {keys}"))["rules"].take();
    let untouched = after("wait 3");
    assert_ne!(after("wait 1; key KeyR"), untouched);
    for modifier in ["ControlLeft", "ControlRight", "MetaLeft", "AltLeft", "AltRight"] {
        for letter in ["KeyR", "KeyH", "KeyF"] {
            assert_eq!(after(&format!("down {modifier}; key {letter}")), untouched, "{modifier} {letter}");
        }
    }
    assert_eq!(after("down ControlLeft; key Digit1"), untouched);
    let typed = |keys: &str| run(&mut Console::new(1), &format!("play words; {keys}"));
    assert_eq!(typed("down AltLeft; key KeyB"), typed("wait 3"));
}

#[test]
fn a_player_who_turns_with_ctrl_can_use_letters_while_it_is_down() {
    let mut console = Console::new(1);
    let to_turn_left =
        "key ArrowDown; key Enter; key ArrowDown; key ArrowDown; key ArrowDown; key ArrowDown; key ArrowDown";
    run(&mut console, &format!("{TO_CONTROLS}; {to_turn_left}; key ArrowRight; key Enter; key ControlLeft"));
    let by_control = run(&mut console, "play blocks; down ControlLeft; key KeyC");
    assert_eq!(by_control, run(&mut Console::new(1), "play blocks; down KeyZ; key KeyC"));
    assert_ne!(by_control, run(&mut Console::new(1), "play blocks; down KeyZ; wait 2"));
}

#[test]
fn an_action_takes_several_controls_or_none_but_the_menus_keep_theirs() {
    let folder = TempDir::new().unwrap();
    let mut console = Console::with_data_dir(1, folder.path());
    let keys_of = |id: &str| read_stored(&folder.path().join("profile.json"))["bindings"]["keys"][id].take();
    run(
        &mut console,
        &format!("{TO_CONTROLS}; key ArrowDown; key Enter; key ArrowRight; key Enter; key KeyJ; wait 10"),
    );
    assert_eq!(keys_of("blocks.left"), serde_json::json!(["ArrowLeft", "KeyJ"]));
    golden(&mut console, "console/one-command");
    run(&mut console, "key ArrowDown; key ArrowDown; key Enter; key Enter");
    assert_eq!(keys_of("blocks.left"), serde_json::json!([]));

    let to_menus_up = "key Escape; key Escape; key ArrowUp; key Enter; key ArrowRight";
    run(&mut console, &format!("{to_menus_up}; key ArrowDown; key ArrowDown; key Enter"));
    assert_eq!(keys_of("menu.up"), Value::Null);
    assert_eq!(run(&mut console, "play blocks; key ArrowLeft"), run(&mut Console::new(1), "play blocks; wait 2"));
}

/// The same presses with South and East exchanged must do the same, on every screen but Blocks' field.
#[test]
fn every_screen_obeys_the_swap_and_a_rebound_confirm() {
    let scripts = [
        "YES; wait 9; NO; YES; YES; YES; wait 100; pad 0 start; pad 0 down; pad 0 down; YES; NO",
        "play words; YES; YES; pad 0 right; YES; NO",
        "play sudoku; NO; YES; YES; NO; NO; YES; YES",
        "play moon duel; wait 120; YES; NO; pad 0 right; YES; YES; wait 60",
        "play shades; YES; pad 0 right; YES",
    ];
    for script in scripts {
        let play = |console: &mut Console, yes: &str, no: &str| {
            let steps = script.replace("YES", &format!("pad 0 {yes}")).replace("NO", &format!("pad 0 {no}"));
            steps.split(';').map(|step| run(console, step)).collect::<Vec<_>>()
        };
        let usual = play(&mut Console::new(1), "south", "east");
        assert_ne!(play(&mut Console::new(1), "east", "south"), usual, "{script}");

        let swapped = TempDir::new().unwrap();
        fs::write(swapped.path().join("settings.toml"), "[controls]\nswap_confirm = true\n").unwrap();
        assert_eq!(play(&mut Console::with_data_dir(1, swapped.path()), "east", "south"), usual, "{script}");

        let rebound = TempDir::new().unwrap();
        let to_confirm = "key Enter; key ArrowDown; key ArrowDown; key ArrowDown; key ArrowDown; key Enter";
        run(&mut Console::with_data_dir(1, rebound.path()), &format!("{TO_CONTROLS}; {to_confirm}; pad 0 east"));
        assert_eq!(play(&mut Console::with_data_dir(1, rebound.path()), "east", "south"), usual, "{script}");
    }
}

/// Whether the program was still running after `script`, and the folder that it stored in.
fn outlives(options: &[&str], script: &str) -> (bool, TempDir) {
    let folder = TempDir::new().unwrap();
    let args = [&["script", "-", "--data-dir", folder.path().to_str().unwrap()], options].concat();
    let ran = pentacade(&args, format!("{}\nstate", script.replace(';', "\n")));
    assert_eq!((ran.code, ran.stderr.as_str()), (0, ""));
    (!ran.stdout.is_empty(), folder)
}

#[test]
fn under_a_launcher_leaving_the_game_saves_and_exits() {
    let quit = "play words; type cra; key Escape; key ArrowUp; key Enter";
    let (is_running, folder) = outlives(&["--exit-to-launcher"], quit);
    assert!(!is_running && read_stored(&folder.path().join("saves/words-classic.json")).to_string().contains("cra"));
    assert!(outlives(&[], quit).0);
    let resumed = "player Ann; play words; player Bob; wait 5; player Ann; resume words";
    assert!(outlives(&["--exit-to-launcher"], resumed).0);
    assert!(!outlives(&["--exit-to-launcher"], &format!("{resumed}; key ArrowUp; key Enter")).0);
    assert!(outlives(&["--exit-to-launcher"], "play blocks; key KeyR; wait 100; key Escape; key Escape").0);
    assert!(outlives(&["--exit-to-launcher"], "key Enter; key Escape").0);
}

#[test]
fn under_a_launcher_a_second_of_select_and_start_on_one_pad_saves_and_exits() {
    let hold = |other: u8, ticks: u32| {
        format!("play words; type cra; pad 0 select down; pad {other} start down; wait {ticks}")
    };
    let (is_running, folder) = outlives(&["--exit-to-launcher"], &hold(0, 60));
    assert!(!is_running && folder.path().join("saves/words-classic.json").exists());
    assert!(outlives(&["--exit-to-launcher"], &hold(0, 55)).0);
    assert!(outlives(&["--exit-to-launcher"], &hold(1, 200)).0);
    assert!(outlives(&[], &hold(0, 200)).0);
    assert_eq!(pentacade(&["--exit-to-launcher", "--kiosk", "script", "-"], "").code, 2);
}

#[test]
fn a_letter_bound_to_pause_is_typed_in_words_and_pauses_other_games() {
    let folder = TempDir::new().unwrap();
    let profile = json!({"bindings": {"keys": {"menu.pause": ["KeyP"]}}});
    write_stored(&folder.path().join("profile.json"), "pentacade-profile", &profile);
    let mut console = Console::with_data_dir(1, folder.path());
    let state = run(&mut console, "play words; key KeyP");
    assert_eq!([&state["screen"], &state["rules"]["typed"]], ["play", "p"]);
    assert_eq!(run(&mut console, "key Escape")["screen"], "paused");
    assert_eq!(run(&mut console, "play blocks; key KeyP")["screen"], "paused");
}
