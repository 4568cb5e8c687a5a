//! A family's data folder, as `scripts/sample-data` made it, opens whole.

use std::{fs, path::Path};

use serde_json::{Value, json};

use crate::{
    players::{in_folder, lines_of},
    storage::{copy_of, names},
    support::{pentacade, read_stored},
};

const SAMPLES: [&str; 2] = ["version-3", "version-4"];

fn state_after(folder: &Path, script: &str) -> Value {
    lines_of(&in_folder(folder, &["script", "-"], &format!("{script}; state"))).remove(0)
}

#[test]
fn its_scores_are_listed_and_its_replays_verify_as_they_did() {
    for folder in SAMPLES.map(copy_of) {
        let recorded = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        let scores = in_folder(folder.path(), &["scores"], "");
        assert_eq!(scores.stdout + &scores.stderr, recorded("scores.txt"));
        let verify = |replay: &Path| pentacade(&["replay", "--verify", replay.to_str().unwrap()], "");
        let verified = names(&folder.path().join("replays")).into_iter().map(|replay| verify(&replay));
        assert_eq!(verified.map(|ran| ran.stdout + &ran.stderr).collect::<String>(), recorded("verified.txt"));
    }
}

#[test]
fn each_player_continues_their_own_games_and_a_removed_one_comes_back_with_theirs() {
    for folder in SAMPLES.map(copy_of) {
        fs::rename(folder.path().join("removed/3"), folder.path().join("players/3")).unwrap();
        for (name, home, games) in [
            ("Ann", "", &["moon", "sudoku", "words"][..]),
            ("Zoë", "players/2", &["blocks", "shades", "words"]),
            ("Cat", "players/3", &["blocks", "words"]),
        ] {
            let saves = names(&folder.path().join(home).join("saves"));
            let saves: Vec<Value> =
                saves.iter().filter(|save| save.extension().unwrap() == "json").map(|save| read_stored(save)).collect();
            assert_eq!(Value::from_iter(saves.iter().map(|save| save["ticket"]["game"].clone())), json!(games));
            for (game, mut save) in games.iter().zip(saves) {
                let rules = state_after(folder.path(), &format!("player {name}; resume {game}"))["rules"].take();
                // The moves that its save leaves out come from its journal.
                if *game == "sudoku" {
                    assert_eq!(rules["undo"].as_array().unwrap().len(), 150);
                    for field in ["undo", "undo_marks"] {
                        let Some(kept) = save["state"][field].as_array() else { continue };
                        assert!(rules[field].as_array().unwrap().ends_with(kept), "{field}");
                        save["state"][field] = rules[field].clone();
                    }
                }
                for (field, value) in save["state"].as_object().unwrap() {
                    assert_eq!(rules[field], *value, "{name}'s {game}: {field}");
                }
            }
        }
    }
}

#[test]
fn it_knows_who_played_last_their_controls_and_the_cabinets_credits() {
    for folder in SAMPLES.map(copy_of) {
        assert_eq!(state_after(folder.path(), "wait 1")["player"], "Ann");
        let screens =
            ["Ann", "Zoë"].map(|name| state_after(folder.path(), &format!("player {name}; key KeyJ"))["screen"].take());
        assert_eq!(screens, ["lobby", "menu"]);
        assert_eq!(
            lines_of(&in_folder(folder.path(), &["script", "-", "--kiosk"], "key Digit5; state"))[0]["credits"],
            3
        );
    }
}
