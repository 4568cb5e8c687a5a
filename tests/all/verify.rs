//! `pentacade replay --verify`, on what the release recorded and on forgeries of it.

use std::{fs, path::PathBuf};

use serde_json::json;
use tempfile::TempDir;

use crate::support::{pentacade, project, read_stored, write_stored};

#[test]
fn every_replay_that_the_release_wrote_verifies_as_it_did() {
    let folder = project().join("tests/fixtures/release-3fad4e0/replays");
    let expected = fs::read_to_string(folder.join("verified.txt")).unwrap();
    assert_eq!(expected.lines().count() + 1, fs::read_dir(&folder).unwrap().count());
    for (name, result) in expected.lines().map(|line| line.split_once(": ").unwrap()) {
        let ran = pentacade(&["replay", "--verify", folder.join(name).to_str().unwrap()], "");
        assert_eq!((ran.code, ran.stdout, &*ran.stderr), (0, format!("{result}\n"), ""), "{name}");
    }
}

/// A marathon of 198 points from seed 1, with some fields changed and the checksum put right.
fn forge(folder: &TempDir, changes: &[(&str, serde_json::Value)]) -> PathBuf {
    let mut replay = read_stored(&project().join("tests/fixtures/version-1/replays/000001-blocks-marathon-804e.json"));
    changes.iter().for_each(|(field, value)| replay.pointer_mut(field).unwrap().clone_from(value));
    let path = folder.path().join("forged.json");
    write_stored(&path, "pentacade-replay", &replay);
    path
}

#[test]
fn an_invented_start_is_refused_by_the_name_of_its_field() {
    let rich = [("/tape/start/players/0/field/score", json!(999_999_000)), ("/outcome/score", json!(999_999_198))];
    let renamed = [("/ticket/mode", json!("sprint"))];
    let unsound = [("/tape/start/terms/level", json!(99))];
    let folder = TempDir::new().unwrap();
    for (changes, cause) in [
        (&rich[..], "is not what blocks marathon deals from seed 1: `players[0].field.score` is 999999000, not 0"),
        (&renamed, r#"is not what blocks sprint deals from seed 1: `terms.goal` is "marathon", not "sprint""#),
        (&unsound, "breaks the rules: the level, the strength or the length is out of range"),
    ] {
        let ran = pentacade(&["replay", "--verify", "-"], fs::read(forge(&folder, changes)).unwrap());
        let message = format!("pentacade: standard input: its start {cause}\n");
        assert_eq!((ran.code, &*ran.stdout, ran.stderr), (1, "", message));
    }
}

#[test]
fn a_sprint_won_in_one_tick_does_not_verify_but_can_be_watched() {
    let folder = TempDir::new().unwrap();
    let changes = [
        ("/ticket/mode", json!("sprint")),
        ("/tape/start/terms/goal", json!("sprint")),
        ("/tape/start/players/0/field/lines", json!(40)),
        ("/tape/actions", json!([])),
        ("/tape/ticks", json!(1)),
        ("/outcome", json!({"ending": "won", "score": 0, "ticks": 1, "assisted": false})),
    ];
    let (forged, gif) = (fs::read(forge(&folder, &changes)).unwrap(), folder.path().join("out.gif"));
    let ran = pentacade(&["replay", "--verify", "-"], &forged);
    assert!(ran.code == 1 && ran.stderr.contains("`players[0].field.lines` is 40, not 0"), "{}", ran.stderr);
    assert_eq!(pentacade(&["replay", "-", "--gif", gif.to_str().unwrap()], &forged).code, 0);
    assert!(fs::read(gif).unwrap().starts_with(b"GIF89a"));
}
