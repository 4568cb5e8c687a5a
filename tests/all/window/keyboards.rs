//! Real keyboard layouts, and pads while another window has the focus.

use std::fs;

use serde_json::{Value, json};

use super::rig::{Desktop, Process, eventually};
use crate::support::write_stored;

const BAR: [usize; 4] = [0, 344, 640, 16];

/// The actions of a saved round, without their ticks.
fn actions(desktop: &Desktop, save: &str) -> Vec<Value> {
    let save = desktop.stored(&format!("saves/{save}.json"));
    save["tape"]["actions"].as_array().into_iter().flatten().map(|pair| pair[1].clone()).collect()
}

/// Blocks' bar as it is on a US keyboard when Turn left has been bound to `key`.
fn frame_with_turn_left_on(key: &str, desktop: &Desktop) -> Vec<u32> {
    let folder = desktop.path().join(key);
    write_stored(
        &folder.join("profile.json"),
        "pentacade-profile",
        &json!({"bindings": {"keys": {"blocks.turn_left": [key]}}}),
    );
    desktop.expected(&format!("--data-dir {}", folder.display()), "play blocks zen")
}

#[test]
fn shortcuts_go_by_letter_and_the_bar_shows_the_real_caps_before_any_press() {
    let Some(desktop) = Desktop::start("1400x900") else { return };
    for (layout, cap) in [("de", "KeyY"), ("fr", "KeyW")] {
        let _ = fs::remove_dir_all(desktop.data());
        // The first press of the virtual keyboard resets its layout.
        desktop.shell(&format!("xdotool key Shift_L; setxkbmap {layout} -option caps:escape"));
        let blocks = desktop.launch(&mut desktop.program("play blocks --mode zen --mute --presenter software"));
        desktop.await_picture("the cap beside X", "active", &frame_with_turn_left_on(cap, &desktop), BAR);
        // Caps Lock, by its keycode.
        desktop.keys("66");
        desktop.await_picture(
            "the pause menu's bar",
            "active",
            &desktop.expected("--seed 1", "play blocks; key Escape"),
            BAR,
        );
        blocks.terminate();

        let sudoku = desktop.launch(&mut desktop.program("play sudoku --seed 1 --mute --presenter software"));
        desktop.keys("f z y ctrl+z ctrl+r ctrl+shift+z 5");
        eventually("the keys have arrived", || actions(&desktop, "sudoku-easy").len() >= 6);
        sudoku.terminate();
        let done = actions(&desktop, "sudoku-easy");
        assert_eq!(done[..5], ["fill_notes", "undo", "redo", "undo", "redo"], "{layout}");
        assert!(done.len() == 6 && done[5]["enter"].is_array(), "{layout}: {done:?}");
    }
}

#[test]
fn the_bar_shows_the_real_caps_under_wayland_too() {
    let Some(desktop) = Desktop::start("1280x720") else { return };
    // Weston takes its layout from the X display that it shows on.
    desktop.shell("setxkbmap de");
    let _compositor = desktop.weston();
    let mut program = desktop.program("play blocks --mode zen --fullscreen --mute --presenter software");
    let _game = Process(program.env_remove("DISPLAY").env("WAYLAND_DISPLAY", "arcade").spawn().unwrap());
    desktop.await_picture("the cap beside X", "root", &frame_with_turn_left_on("KeyY", &desktop), BAR);
}

#[test]
fn a_pad_cannot_play_behind_another_window_but_can_leave_for_the_launcher() {
    let Some(desktop) = Desktop::start("1400x900") else { return };
    let mut pads = desktop.pads("play blocks --mode sprint --mute --presenter software --exit-to-launcher");
    pads.run("plug 0; start");
    desktop.await_window();
    let window = desktop.shell("xdotool getactivewindow");
    let other = desktop.weston();
    eventually("another window has the focus", || desktop.shell("xdotool getactivewindow") != window);
    pads.run("wait 1000; tap 0 south; wait 2500; tap 0 up; wait 400");
    drop(other);
    desktop.shell(&format!("xdotool windowactivate --sync {window}"));
    desktop.await_window();
    fs::remove_dir_all(desktop.data().join("saves")).unwrap();
    pads.run("wait 500; down 0 select; down 0 start");
    eventually("the window has closed", || desktop.shell("xdotool search --name '^Pentacade$'").is_empty());
    pads.finish();
    assert_eq!(desktop.stored("saves/blocks-sprint.json")["state"]["players"][0]["figures"]["pieces"], 0);
}
