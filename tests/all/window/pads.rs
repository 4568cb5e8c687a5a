//! Kinds of pad that gilrs alone reads wrongly.

use serde_json::{Value, json};

use super::rig::{Desktop, LOBBY_SIGN, Pads, eventually, shows};

const SPRINT: &str = "play blocks --mode sprint --mute --presenter software";

/// Pauses the sprint with `pause`, which saves it, and gives the moves that were made.
fn moves_until(pause: &str, desktop: &Desktop, mut pads: Pads) -> Vec<Value> {
    let actions = || desktop.stored("saves/blocks-sprint.json")["tape"]["actions"].clone();
    pads.run(pause);
    eventually("the game is paused and saved", || actions().is_array());
    pads.finish();
    actions().as_array().unwrap().iter().map(|action| action[1]["one"].clone()).collect()
}

fn start_sprint(desktop: &Desktop, plugs: &str) -> Pads {
    let mut pads = desktop.pads(SPRINT);
    pads.run(&format!("{plugs}; start"));
    desktop.await_window();
    pads.run("wait 3500");
    pads
}

#[test]
fn a_dpad_made_of_half_axes_steps_left_and_right() {
    let Some(desktop) = Desktop::start("1400x900") else { return };
    let mut pads = start_sprint(&desktop, "plug 0 retro");
    pads.run("raw 0 3 0 0 3 0 127; wait 200; raw 0 3 0 255 3 0 127; wait 200");
    assert_eq!(moves_until("tap 0 b10", &desktop, pads), ["left", "right"]);
}

#[test]
fn a_wireless_xbox_360_pad_on_linux_6_17_steps_left() {
    let Some(desktop) = Desktop::start("1400x900") else { return };
    let mut pads = start_sprint(&desktop, "plug 0 wireless");
    pads.run("raw 0 1 0x222 1 3 0x10 -1 1 0x222 0 3 0x10 0; wait 200");
    assert_eq!(moves_until("tap 0 start", &desktop, pads), ["left"]);
}

#[test]
fn the_last_of_several_pads_that_arrive_in_one_tick_plays() {
    let Some(desktop) = Desktop::start("1400x900") else { return };
    let mut pads = start_sprint(&desktop, "");
    // While the program is stopped, it has no tick.
    let program = desktop.shell("xdotool getactivewindow getwindowpid");
    pads.run(&format!("run kill -STOP {program}; plug 0; plug 1; plug 2; plug 3; run kill -CONT {program}"));
    pads.run("wait 1000; raw 3 3 0x10 -1 3 0x10 0; wait 200");
    assert_eq!(moves_until("tap 3 start", &desktop, pads), ["left"]);
}

#[test]
fn the_wizard_learns_each_pulled_trigger_as_its_button() {
    let Some(desktop) = Desktop::start("1400x900") else { return };
    let lobby = desktop.expected("--seed 1", "");
    let mut pads = desktop.pads("--seed 1 --mute --presenter software");
    pads.run("plug 0 triggers; start");
    desktop.await_window();
    desktop.await_picture("the lobby", "active", &lobby, LOBBY_SIGN);
    pads.run("down 0 b1");
    eventually("the wizard covers the lobby", || !shows(&desktop.screenshot("active"), &lobby, LOBBY_SIGN));
    pads.run("up 0 b1; wait 100");
    for direction in ["0 -1", "0 1", "-1 0", "1 0"] {
        pads.run(&format!("stick 0 {direction}; wait 100; stick 0 0 0; wait 100"));
    }
    pads.run("tap 0 b1; tap 0 b2; tap 0 b10; tap 0 b9; tap 0 b3; tap 0 b4");
    for trigger in [2, 5] {
        for value in [20, 60, 128, 200, 255, 200, 128, 60, 20, 0] {
            pads.run(&format!("raw 0 3 {trigger} {value}; wait 30"));
        }
        pads.run("wait 1500");
    }
    let layout = || desktop.stored("profile.json")["bindings"]["layouts"]["03000000577e00000200000001000000"].clone();
    eventually("the layout is stored", || layout().is_array());
    let triggers = [json!([{ "axis_high": 0x3_0002 }, "lb"]), json!([{ "axis_high": 0x3_0005 }, "rb"])];
    assert_eq!(layout().as_array().unwrap()[10..], triggers);
    pads.finish();
}
