//! The names that `state` gives the screens. Only `wizard` is missing, which needs a real pad.

use std::fs;

use pentacade::Console;
use serde_json::Value;
use tempfile::TempDir;

use crate::support::{pentacade, run};

/// Presses Down or Right, then Enter.
fn choose(direction: &str, steps: usize) -> String {
    format!("{} key Enter;", format!("key Arrow{direction};").repeat(steps))
}

#[test]
fn each_screen_of_a_desktop_keeps_its_name() {
    let lobby_button = |index| format!("key ArrowDown; {}", choose("Right", index));
    let controls = lobby_button(2) + &choose("Down", 9);
    let lost = "play shades; wait 1100;";
    let high_score = format!("play blocks; {} wait 400;", "pad 0 up; wait 20;".repeat(16));
    for (name, script) in [
        ("lobby", String::new()),
        ("menu", "key Enter".into()),
        ("options", "key Enter; key Enter".into()),
        ("play", "play words".into()),
        ("paused", "play words; key Escape".into()),
        ("confirm", format!("play words; key Escape; {}", choose("Down", 1))),
        ("help", format!("play words; key Escape; {}", choose("Down", 2))),
        ("trial", format!("play blocks; key Escape; {} {}", choose("Down", 3), choose("Down", 6))),
        ("welcome", choose("Right", 3) + "key Enter"),
        ("dealing", choose("Right", 3) + "key Enter; key Enter"),
        ("result", lost.into()),
        ("replay", format!("{high_score} key ArrowLeft; key Enter")),
        ("initials", format!("{high_score} key Enter")),
        ("scores", lobby_button(0)),
        ("statistics", lobby_button(1)),
        ("settings", lobby_button(2)),
        ("credits", lobby_button(3)),
        ("capture", format!("{controls} key Enter; key Enter")),
        ("controls", controls),
    ] {
        assert_eq!(run(&mut Console::new(1), &script)["screen"], name, "{script}");
    }
}

#[test]
fn each_screen_of_a_cabinet_keeps_its_name() {
    for (name, setting, script) in
        [("attract", "attract_seconds = 10", "wait 610"), ("operator", "", "key F2"), ("pin", "pin = 1234", "key F2")]
    {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("settings.toml"), format!("[cabinet]\n{setting}")).unwrap();
        let args = ["--kiosk", "--data-dir", folder.path().to_str().unwrap(), "script", "-"];
        let state: Value = serde_json::from_str(&pentacade(&args, format!("{script}\nstate")).stdout).unwrap();
        assert_eq!(state["screen"], name);
    }
}
