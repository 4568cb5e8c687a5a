//! What disks, editors and other programs do to stored files.

use std::{fs, path::Path};

use serde_json::Value;
use tempfile::TempDir;

use crate::{
    storage::{copy_of, names},
    support::{Ran, pentacade},
};

fn in_folder(folder: &Path, args: &[&str], input: &str) -> Ran {
    pentacade(&[args, &["--data-dir", folder.to_str().unwrap()]].concat(), input)
}

/// The credits that two coins buy, which is none in free play, and what the operator is told.
fn insert_two_coins(folder: &Path) -> (u64, String) {
    let ran = in_folder(folder, &["script", "-", "--kiosk"], "state\nkey Digit5\nkey Digit5\nstate");
    let credits = |line| serde_json::from_str::<Value>(line).unwrap()["credits"].as_u64().unwrap();
    let credits: Vec<u64> = ran.stdout.lines().map(credits).collect();
    (credits[1] - credits[0], ran.stderr)
}

/// A cabinet of the first release, whose operator has typed in a price and a PIN, and the text of its settings.
fn priced_cabinet() -> (TempDir, String) {
    let folder = copy_of("version-1");
    let path = folder.path().join("settings.toml");
    let text = fs::read_to_string(&path).unwrap();
    let text = text.replace("coins_per_credit = 0", "coins_per_credit = 2").replace("pin = -1", "pin = 1234");
    fs::write(path, &text).unwrap();
    assert_eq!(insert_two_coins(folder.path()), (1, String::new()));
    (folder, text)
}

#[test]
fn a_cabinet_keeps_its_price_and_pin_when_its_settings_are_emptied_cut_or_deleted() {
    let (folder, text) = priced_cabinet();
    let path = folder.path().join("settings.toml");
    let cuts = [0, text.len() / 2, text.find("[cabinet]").unwrap(), text.find("pin = 1234").unwrap() + 8];
    for cut in cuts.map(Some).into_iter().chain([None]) {
        cut.map_or_else(|| fs::remove_file(&path), |length| fs::write(&path, &text[..length])).unwrap();
        let (credits, told) = insert_two_coins(folder.path());
        assert!(credits == 1 && told.contains("its last good copy is in use"), "{cut:?}: {told}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn the_doctor_names_a_cut_and_mends_nothing() {
    let (folder, text) = priced_cabinet();
    let (path, cut) = (folder.path().join("settings.toml"), text.split("[cabinet]").next().unwrap());
    fs::write(&path, cut).unwrap();
    assert!(in_folder(folder.path(), &["doctor"], "").stdout.contains("settings.toml: it is cut short"));
    assert_eq!(fs::read_to_string(path).unwrap(), cut);
}

#[test]
fn a_reset_brings_the_defaults_for_good_and_keeps_the_old_file() {
    let (folder, text) = priced_cabinet();
    let ran = in_folder(folder.path(), &["reset-settings"], "");
    assert!(ran.code == 0 && ran.stdout.trim_end().ends_with("settings.toml.before-reset-1"), "{}", ran.stdout);
    assert_eq!(fs::read_to_string(folder.path().join("settings.toml.before-reset-1")).unwrap(), text);
    assert_eq!(insert_two_coins(folder.path()), (0, String::new()));
    fs::remove_file(folder.path().join("settings.toml")).unwrap();
    assert_eq!(insert_two_coins(folder.path()).0, 0);
}

#[test]
fn a_reset_for_one_player_leaves_the_machines_settings() {
    let (folder, text) = priced_cabinet();
    in_folder(folder.path(), &["script", "-"], "player Bea");
    let own = folder.path().join("players/2/settings.toml");
    let defaults = fs::read_to_string(&own).unwrap();
    fs::write(&own, "[blocks]\nghost = false\n").unwrap();
    let reset = |name| in_folder(folder.path(), &["reset-settings", "--player", name], "");
    assert_eq!((reset("Bea").code, fs::read_to_string(own).unwrap()), (0, defaults));
    assert!(reset("Nobody").stderr.contains("Bea") && reset("ADA").stderr.contains("leave out --player"));
    assert_eq!(fs::read_to_string(folder.path().join("settings.toml")).unwrap(), text);
}

#[test]
fn the_first_releases_replays_verify_with_their_keys_sorted_and_not_with_a_figure_changed() {
    let folder = copy_of("version-1");
    let mut verified = String::new();
    for path in names(&folder.path().join("replays")) {
        let mut sorted: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
        let verify = |replay: &Value| pentacade(&["replay", "--verify", "-"], format!("{replay:#}"));
        verified += &verify(&sorted).stdout;
        sorted["data"]["ticket"]["id"] = 1.into();
        assert!(verify(&sorted).stderr.contains("checksum"));
    }
    assert_eq!(verified, fs::read_to_string(folder.path().join("verified.txt")).unwrap());
}

#[cfg(target_os = "linux")]
mod on_linux {
    use std::{fs, path::Path, process::Command};

    use tempfile::TempDir;

    use crate::{
        command_line::quick_game,
        storage::names,
        support::{PROGRAM, Ran, finish, read_stored},
    };

    /// Plays a game, after `preparation` in the shell that starts the program.
    fn play(folder: &Path, preparation: &str) -> Ran {
        let line = format!("{preparation}; exec \"$0\" script - --data-dir \"$1\"");
        finish(Command::new("sh").args(["-c", &line, PROGRAM]).arg(folder), quick_game())
    }

    fn scores(folder: &Path) -> usize {
        read_stored(&folder.join("scores/blocks.json"))["tables"]["marathon"].as_array().unwrap().len()
    }

    #[test]
    fn a_damaged_file_on_a_full_disk_is_set_aside_once() {
        let folder = TempDir::new().unwrap();
        play(folder.path(), "true");
        fs::write(folder.path().join("scores/blocks.json"), "torn").unwrap();
        for _ in 0..2 {
            // As on a full disk, files can be made and renamed, but take no bytes.
            assert!(play(folder.path(), "trap '' XFSZ; ulimit -f 0").stderr.contains("Saving has failed"));
        }
        let expected = ["blocks.json.bak", "blocks.json.damaged-1"].map(|name| folder.path().join("scores").join(name));
        assert_eq!(names(&folder.path().join("scores")), expected);
        play(folder.path(), "true");
        assert_eq!(scores(folder.path()), 2);
    }

    #[test]
    fn files_are_overwritten_where_permissions_cannot_be_set() {
        let folder = TempDir::new().unwrap();
        let like_fat = folder.path().join("like-fat.so");
        let source = "#include <errno.h>
            int fchmod(int file, unsigned mode) { errno = EPERM; return -1; }
            int fchown(int file, unsigned user, unsigned group) { errno = EPERM; return -1; }";
        assert_eq!(
            finish(Command::new("cc").args(["-shared", "-fPIC", "-xc", "-", "-o"]).arg(&like_fat), source).code,
            0
        );
        for _ in 0..2 {
            assert_eq!(play(folder.path(), "export LD_PRELOAD=\"$1/like-fat.so\"").stderr, "");
        }
        assert_eq!(scores(folder.path()), 2);
    }
}
