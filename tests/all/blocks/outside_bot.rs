//! `--bot`, with real processes.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{PROGRAM, Ran, pentacade};

fn against(command: &str, folder: &TempDir, script: &str) -> Ran {
    let args = ["--seed", "1", "--data-dir", folder.path().to_str().unwrap(), "--bot", command, "script", "-"];
    pentacade(&args, format!("play blocks cpu\n{script}\nstate"))
}

fn state(ran: &Ran) -> Value {
    serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{}", ran.stderr))
}

#[test]
fn the_games_own_protocol_bot_can_be_the_opponent() {
    let ran = against(&format!("'{PROGRAM}' blocks bot"), &TempDir::new().unwrap(), "wait 360");
    let rules = &state(&ran)["rules"];
    assert_eq!((&rules["program"], ran.stderr.as_str()), (&json!({"seated": "Pentacade"}), ""));
    assert_eq!(rules["players"][1]["figures"]["pieces"], 2);
}

#[test]
fn a_program_that_exits_forfeits_and_the_replay_verifies_without_it() {
    let folder = TempDir::new().unwrap();
    let quitter = folder.path().join("nothing.script");
    fs::write(&quitter, "").unwrap();
    let ran = against(&format!("'{PROGRAM}' script '{}'", quitter.display()), &folder, "wait 300");
    assert!(ran.stderr.contains("The bot forfeits: it stopped running"), "{}", ran.stderr);
    assert_eq!(
        (&state(&ran)["screen"], &state(&ran)["rules"]["program"]["forfeited"][1]),
        (&json!("result"), &json!("died"))
    );
    let replays = fs::read_dir(folder.path().join("replays")).unwrap().map(|entry| entry.unwrap().path());
    let replay = { replays }.find(|path| path.extension().is_some_and(|ending| ending == "json")).unwrap();
    assert!(pentacade(&["replay", replay.to_str().unwrap(), "--verify"], "").stdout.starts_with("blocks cpu won"));
}

#[test]
fn a_command_that_cannot_run_and_a_kiosk_are_refused_before_any_game() {
    let cases: [(&[&str], i32, &str); 4] = [
        (&["--bot", "./no-such-bot -x", "script", "-"], 1, "--bot: cannot start `./no-such-bot`"),
        (&["--bot", "", "script", "-"], 2, "--bot: the command is empty"),
        (&["--bot", "./no-such-bot", "--kiosk", "script", "-"], 2, "cannot be used with"),
        (&["--kiosk", "script", "-", "--bot", "./no-such-bot"], 2, "cannot be used with"),
    ];
    for (args, code, words) in cases {
        let ran = pentacade(args, "state");
        assert!(ran.code == code && ran.stderr.contains(words) && ran.stdout.is_empty(), "{args:?}: {}", ran.stderr);
    }
}
