//! Every command id that a released `profile.json` can hold.

use pentacade::Console;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{run, write_stored};

/// No command has this key by default.
const SPARE_KEY: &str = "F7";

/// A command's id, its default key, and a script in which `KEY` makes a difference.
const COMMANDS: &[(&str, &str, &str)] = &[
    ("menu.up", "ArrowUp", "play words; key Escape; key KEY; key Enter"),
    ("menu.down", "ArrowDown", "key KEY; key Enter"),
    ("menu.left", "ArrowLeft", "play sudoku custom; key Digit1; key KEY; key Digit2"),
    ("menu.right", "ArrowRight", "play sudoku custom; key KEY; key Digit2"),
    ("menu.confirm", "Enter", "key KEY"),
    ("menu.back", "Escape", "key Enter; key KEY"),
    ("menu.pause", "Escape", "play words; key KEY"),
    ("blocks.left", "ArrowLeft", "play blocks; key KEY"),
    ("blocks.right", "ArrowRight", "play blocks; key KEY"),
    ("blocks.soft_drop", "ArrowDown", "play blocks; down KEY; wait 6"),
    ("blocks.hard_drop", "Space", "play blocks; key KEY"),
    ("blocks.turn_right", "KeyX", "play blocks; key KEY"),
    ("blocks.turn_left", "KeyZ", "play blocks; key KEY"),
    ("blocks.turn_half", "KeyA", "play blocks; key KEY"),
    ("blocks.hold", "KeyC", "play blocks; key KEY"),
    ("blocks.restart", "KeyR", "play blocks; key Space; key KEY"),
    ("blocks.undo", "KeyU", "play blocks zen; key Space; key KEY"),
    ("blocks.suggest", "KeyH", "play blocks zen; key KEY"),
    ("words.submit", "Enter", "play words; type crane; key KEY"),
    ("words.press", "Space", "play words; key ArrowRight; key KEY"),
    ("words.erase", "Backspace", "play words; type cr; key KEY"),
    ("words.hint", "F1", "play words; key KEY"),
    ("sudoku.notes", "KeyN", "play sudoku; key KEY"),
    ("sudoku.hold_note", "ShiftLeft", "play sudoku; down KEY; key Digit1"),
    ("sudoku.erase", "Backspace", "play sudoku custom; key Digit1; key KEY"),
    ("sudoku.fill", "KeyF", "play sudoku; key KEY"),
    ("sudoku.undo", "KeyZ", "play sudoku; key KeyF; key KEY"),
    ("sudoku.redo", "KeyY", "play sudoku; key KeyF; key KeyZ; key KEY"),
    ("sudoku.hint", "KeyH", "play sudoku; key KEY"),
    ("sudoku.reveal", "KeyR", "play sudoku; key KEY"),
    ("sudoku.paste", "KeyV", "play sudoku custom; key KEY"),
    ("sudoku.start", "KeyS", "play sudoku custom; key KEY; wait 2"),
    ("moon.first", "Digit1", "play moon duel; key KEY; key Enter"),
    ("moon.second", "Digit2", "play moon duel; key KEY; key Enter"),
    ("moon.third", "Digit3", "play moon duel; key KEY; key Enter"),
    ("moon.next", "Tab", "play moon duel; key Digit1; key KEY; key Enter"),
];

/// The state that a script leaves, and its sound, since some commands change nothing in the rules.
fn effect(keys: Value, buttons: Value, script: &str) -> (Value, Vec<[f32; 2]>) {
    let folder = TempDir::new().unwrap();
    let bindings = json!({"keys": keys, "buttons": buttons, "panels": null, "layouts": {}});
    let profile = json!({"bindings": bindings, "initials": null});
    write_stored(&folder.path().join("profile.json"), "pentacade-profile", &profile);
    let mut console = Console::with_data_dir(1, folder.path()).with_sound();
    (run(&mut console, script), console.take_samples())
}

#[test]
fn a_key_stored_under_each_command_id_does_what_the_default_key_does() {
    for &(id, default_key, script) in COMMANDS {
        let press = |key, keys| effect(keys, json!({}), &script.replace("KEY", key));
        let by_default = press(default_key, json!({}));
        assert!(press(SPARE_KEY, json!({id: [SPARE_KEY]})) == by_default, "{id} no longer binds");
        assert!(press(SPARE_KEY, json!({})) != by_default, "the script for {id} shows nothing");
    }
}

#[test]
fn each_stored_button_name_still_binds() {
    for button in ["up", "down", "left", "right", "south", "east", "west", "north", "lb", "rb"] {
        let others = ["menu.up", "menu.down", "menu.left", "menu.right", "words.press", "words.submit", "words.erase"];
        let mut buttons = Value::from_iter(others.map(|id| (id, json!([]))));
        buttons["words.hint"] = json!([button]);
        let (state, _) = effect(json!({}), buttons, &format!("play words; pad 0 {button}"));
        assert_eq!(state["rules"]["meaning_shown"], true, "{button}");
    }
}
