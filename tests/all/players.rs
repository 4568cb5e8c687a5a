//! Each player has their own arcade, and the first keeps what was there before.

use std::{fs, path::Path};

use pentacade::Console;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    command_line::quick_game,
    storage::{copy_of, names},
    support::{Ran, pentacade, project, read_stored, run},
};

pub fn in_folder(folder: &Path, args: &[&str], script: &str) -> Ran {
    pentacade(&[args, &["--data-dir", folder.to_str().unwrap()]].concat(), script.replace(';', "\n"))
}

pub fn lines_of(ran: &Ran) -> Vec<Value> {
    assert_eq!((ran.code, ran.stderr.as_str()), (0, ""));
    ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn scores(folder: &Path) -> Vec<Value> {
    lines_of(&in_folder(folder, &["scores"], ""))
}

pub fn column(lines: &[Value], field: &str) -> Value {
    lines.iter().map(|line| line[field].clone()).collect()
}

#[test]
fn the_first_name_goes_to_the_player_of_an_unused_arcade_and_the_ninth_is_refused() {
    let folder = TempDir::new().unwrap();
    let eight: String = (1..=8).map(|number| format!("player Child {number}; state;")).collect();
    let states =
        lines_of(&in_folder(folder.path(), &["script", "-"], &format!("state; {eight} player CHILD 2; state")));
    let expected = ["Player 1".into()].into_iter().chain([1, 2, 3, 4, 5, 6, 7, 8, 2].map(|n| format!("Child {n}")));
    assert_eq!(column(&states, "player"), Value::from_iter(expected));

    let ninth = in_folder(folder.path(), &["script", "-", "--player", "Gran"], "state");
    assert!(ninth.code == 1 && ninth.stderr.contains("only 8 players: Child 1, "), "{}", ninth.stderr);
    assert_eq!(lines_of(&in_folder(folder.path(), &["script", "-"], "state"))[0]["player"], "Child 2");
}

#[test]
fn any_name_is_only_text() {
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("data");
    for name in ["../../out", "/etc/x", "CON", ".", "지민 🎮", "\"a\\\" { $b }", "-x", &"w".repeat(64)] {
        let ran = in_folder(&folder, &["script", "-", &format!("--player={name}")], "play words; state");
        assert_eq!(lines_of(&ran)[0]["player"], name);
    }
    let players = fs::read_dir(folder.join("players")).unwrap().map(|entry| entry.unwrap().file_name());
    assert!(players.map(|name| name.into_string().unwrap()).all(|name| name.parse::<u8>().is_ok()));
    assert_eq!(fs::read_dir(parent.path()).unwrap().count(), 1);

    for (name, cause) in [(" ", "at least one"), ("a\tb", "control"), (&"w".repeat(65), "at most 64")] {
        let ran = in_folder(&folder, &["script", "-", "--player", name], "");
        assert!(ran.code == 2 && ran.stderr.contains(cause), "{}", ran.stderr);
    }
}

#[test]
fn a_cabinet_has_guests_only() {
    let folder = TempDir::new().unwrap();
    in_folder(folder.path(), &["script", "-"], "player Ann");
    let ran = in_folder(folder.path(), &["script", "-", "--kiosk"], &format!("{} state; player Ann", quick_game()));
    assert!(ran.code == 1 && ran.stdout.contains(r#""player":null"#) && ran.stderr.contains("guests only"));
    assert_eq!(column(&scores(folder.path()), "player"), json!([null]));
    assert_ne!(in_folder(folder.path(), &["--kiosk", "script", "-", "--player", "Ann"], "").code, 0);
}

#[test]
fn saves_are_each_players_own_with_or_without_a_folder() {
    let folder = TempDir::new().unwrap();
    for mut console in [Console::new(1), Console::with_data_dir(1, folder.path())] {
        let anns = run(&mut console, "player Ann; play words; type crane; key Enter")["rules"].take();
        assert_eq!(run(&mut console, "player Bob")["screen"], "lobby");
        assert!(console.run("resume words").is_err());
        run(&mut console, "play words; type moist; key Enter");
        assert_eq!(run(&mut console, "player Ann; resume words")["rules"], anns);
    }
    let bobs = lines_of(&in_folder(folder.path(), &["script", "-", "--player", "bob"], "resume words; state"));
    assert_eq!(bobs[0]["rules"]["guesses"], json!(["moist"]));
}

#[test]
fn scores_lists_who_scored_what_and_changes_nothing() {
    let folder = TempDir::new().unwrap();
    assert_eq!((scores(&folder.path().join("none")), names(folder.path())), (vec![], vec![]));
    let mut console = Console::with_data_dir(1, folder.path());
    let ends = ["Mary Ann", "Bob"].map(|name| run(&mut console, &format!("player {name}; {}", quick_game())));
    drop(console);
    let lines = scores(folder.path());
    for (end, initials) in ends.iter().zip(["MA", "BOB"]) {
        let rank = 1 + lines.iter().position(|line| line["player"] == end["player"]).unwrap();
        let expected = json!({
            "game": "blocks", "mode": "marathon", "rank": rank, "player": end["player"], "initials": initials,
            "score": end["score"], "ticks": end["rules"]["ticks"], "date": "2026-01-01", "practice": false,
        });
        let only = in_folder(folder.path(), &["scores", "--player", end["player"].as_str().unwrap()], "");
        assert_eq!(lines_of(&only), [expected]);
    }
    let stranger = in_folder(folder.path(), &["scores", "--player", "Eve"], "");
    assert!(stranger.code == 1 && stranger.stderr.contains("no player called Eve, only Mary Ann and Bob"));
}

#[test]
fn copies_that_start_together_agree_on_who_is_who() {
    let folder = TempDir::new().unwrap();
    std::thread::scope(|scope| {
        for name in ["Ann", "Bob", "Ann", "Cat", "Bob", "Cat"] {
            let folder = folder.path();
            scope.spawn(move || lines_of(&in_folder(folder, &["script", "-", "--player", name], "state")));
        }
    });
    let name_of = |id| read_stored(&folder.path().join(format!("players/{id}/player.json")))["name"].take();
    let mut found: Vec<_> = (1..=4).filter_map(|id| name_of(id).as_str().map(str::to_owned)).collect();
    found.sort();
    assert_eq!(found, ["Ann", "Bob", "Cat"]);
}

#[test]
fn the_first_releases_folder_is_the_first_players_and_nobody_elses() {
    let (folder, released) = (copy_of("version-1"), project().join("tests/fixtures/version-1"));
    let before = scores(folder.path());
    assert!(before.len() == 2 && before.iter().all(|line| line["player"] == "Player 1" && line["practice"] == false));

    // Confirm is rebound to J there.
    let confirms = |name| {
        let ran = in_folder(folder.path(), &["script", "-", "--player", name], "key KeyJ; state");
        lines_of(&ran)[0]["screen"] == "menu"
    };
    assert_eq!([confirms("Bob"), confirms("Player 1")], [false, true]);
    assert_eq!(in_folder(folder.path(), &["script", "-", "--player", "Bob"], "resume blocks").code, 1);
    lines_of(&in_folder(folder.path(), &["script", "-", "--player", "Bob"], &quick_game()));
    let after = scores(folder.path());
    assert_eq!(after.len(), before.len() + 1);
    assert!(
        before
            .iter()
            .all(|old| after.iter().any(|new| new["score"] == old["score"] && new["initials"] == old["initials"]))
    );

    let (old, new) =
        (read_stored(&released.join("scores/blocks.json")), read_stored(&folder.path().join("scores/blocks.json")));
    for (field, value) in old["tallies"]["Marathon"].as_object().unwrap() {
        assert_eq!(new["players"]["1"]["tallies"]["marathon"][field], *value, "{field}");
    }
    assert_eq!(new["players"]["2"]["tallies"]["marathon"]["played"], 1);
    let kept: Vec<_> = names(folder.path()).iter().map(|file| fs::read(file).unwrap()).collect();
    for file in names(&released).iter().filter(|file| !file.ends_with("profile.json")) {
        assert!(kept.contains(&fs::read(file).unwrap()), "{} is neither there nor copied", file.display());
    }
}
