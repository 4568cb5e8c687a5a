//! What disks, editors and other programs do to stored files.

use std::{fs, path::Path};

use serde_json::Value;
use tempfile::TempDir;

use crate::{
    players::in_folder,
    storage::{copy_of, names},
    support::{Ran, pentacade},
};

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
fn a_cut_in_the_first_releases_settings_is_told_even_with_no_copy() {
    for ending in ["[blocks]", "pin = "] {
        let folder = copy_of("version-1");
        let path = folder.path().join("settings.toml");
        fs::write(&path, fs::read_to_string(&path).unwrap().split(ending).next().unwrap()).unwrap();
        assert!(insert_two_coins(folder.path()).1.contains("settings.toml ends early"), "{ending}");
    }
}

#[test]
fn scores_names_each_file_that_it_cannot_use_and_fails_unless_a_copy_stands_in() {
    let folder = copy_of("version-1");
    let path = folder.path().join("scores/blocks.json");
    let list = || in_folder(folder.path(), &["scores"], "");
    let (whole, good) = (list().stdout, fs::read(&path).unwrap());
    let others: String = whole.split_inclusive('\n').filter(|line| !line.contains("blocks")).collect();
    assert!(!others.is_empty() && others != whole);
    for (text, cause) in
        [("torn", "it is not a"), (r#"{"format":"pentacade-scores","version":99}"#, "it is from a newer")]
    {
        fs::write(&path, text).unwrap();
        let Ran { code, stdout, stderr } = list();
        assert_eq!((code, &stdout), (1, &others));
        assert!(stderr.contains(&format!("scores/blocks.json is left as it is, and not used: {cause}")), "{stderr}");
    }
    fs::write(&path, "torn").unwrap();
    fs::write(path.with_extension("json.bak"), good).unwrap();
    let Ran { code, stdout, stderr } = list();
    assert!(code == 0 && stdout == whole && stderr.contains("its last good copy is in use"), "{stderr}");
    assert_eq!(fs::read_to_string(path).unwrap(), "torn");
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
    assert!(reset("Nobody").stderr.contains("Bea") && reset("Player 1").stderr.contains("leave out --player"));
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
    use std::{
        fs::{self, Permissions},
        os::unix::fs::{PermissionsExt, symlink},
        path::Path,
        process::Command,
    };

    use tempfile::TempDir;

    use super::{in_folder, priced_cabinet};
    use crate::{
        command_line::quick_game,
        storage::{copy_of, names},
        support::{PROGRAM, Ran, finish, project, read_stored},
    };

    /// Runs `script`, after `preparation` in the shell that starts the program.
    fn run_script(folder: &Path, preparation: &str, script: &str) -> Ran {
        let line = format!("{preparation}; exec \"$0\" script - --data-dir \"$1\"");
        finish(Command::new("sh").args(["-c", &line, PROGRAM]).arg(folder), script)
    }

    fn play(folder: &Path, preparation: &str) -> Ran {
        run_script(folder, preparation, &quick_game())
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
    fn quitting_on_a_full_disk_asks_first() {
        let folder = TempDir::new().unwrap();
        let script = "player Ann\nwait 30\nkey ArrowDown\nkey ArrowRight\nkey ArrowRight\nkey ArrowRight\nkey ArrowRight\nkey ArrowRight\nkey Enter\nstate";
        assert!(run_script(folder.path(), "trap '' XFSZ; ulimit -f 0", script).stdout.contains("confirm"));
        assert_eq!(run_script(folder.path(), "true", script).stdout, "");
    }

    /// Compiles C that takes the place of some of the system's calls. Gives the preparation that puts it in force.
    fn preload(folder: &TempDir, source: &str) -> String {
        let library = folder.path().join("preload.so");
        let ran = finish(Command::new("cc").args(["-shared", "-fPIC", "-xc", "-", "-o"]).arg(&library), source);
        assert_eq!(ran.code, 0, "{}", ran.stderr);
        format!("export LD_PRELOAD='{}'", library.display())
    }

    #[test]
    fn files_are_overwritten_where_permissions_cannot_be_set() {
        let folder = TempDir::new().unwrap();
        let source = "#include <errno.h>
            int fchmod(int file, unsigned mode) { errno = EPERM; return -1; }
            int fchown(int file, unsigned user, unsigned group) { errno = EPERM; return -1; }";
        let like_fat = preload(&folder, source);
        for _ in 0..2 {
            assert_eq!(play(folder.path(), &like_fat).stderr, "");
        }
        assert_eq!(scores(folder.path()), 2);
    }

    #[test]
    fn a_linked_settings_file_stays_a_link_to_a_private_file() {
        let (folder, text) = priced_cabinet();
        let [link, target] = ["settings.toml", "mine.toml"].map(|name| folder.path().join(name));
        fs::rename(&link, &target).and_then(|()| symlink("mine.toml", &link)).unwrap();
        fs::set_permissions(&target, Permissions::from_mode(0o600)).unwrap();
        let quieter = "key ArrowUp\nkey ArrowRight\nkey ArrowRight\nkey KeyJ\nkey ArrowLeft";
        assert_eq!(in_folder(folder.path(), &["script", "-"], quieter).stderr, "");
        assert_eq!(fs::read_to_string(&target).unwrap(), text.replace("music = 60", "music = 50"));
        assert!(link.is_symlink() && fs::metadata(target).unwrap().permissions().mode() & 0o777 == 0o600);
    }

    /// Each write syncs its file before the rename and its folder after, so this stops at every state of the disk.
    #[test]
    fn the_first_releases_folder_comes_through_a_kill_at_any_step_of_its_upgrade() {
        const KILLED: i32 = 137;
        let source = "#include <stdlib.h>
            #include <unistd.h>
            int fsync(int file) { static int calls; if (++calls == atoi(getenv(\"LAST\"))) _exit(137); return 0; }";
        let tools = TempDir::new().unwrap();
        let kill = preload(&tools, source);
        let look = "resume moon\nstate\nresume words\nstate\nkey ArrowUp\nkey KeyJ\nstate";
        let contents = |folder: &Path| {
            let [states, scores] =
                [&["script", "-", "--player", "Player 1"][..], &["scores"]].map(|args| in_folder(folder, args, look));
            let settings = fs::read_to_string(folder.join("settings.toml")).unwrap();
            [states.stdout, states.stderr, scores.stdout, scores.stderr, settings]
        };
        let expected = contents(copy_of("version-1").path());
        assert!(expected[0].lines().count() == 3 && expected[1].is_empty(), "{expected:?}");
        let released = fs::read(project().join("tests/fixtures/version-1/scores/words.json")).unwrap();
        for last in 1.. {
            let folder = copy_of("version-1");
            // Dealing a word notes it in the scores, which upgrades them. Its save is removed, so that the old one is the latest.
            let script = "player Bea\nplayer Player 1\nplay words classic\nstate";
            let ran = run_script(folder.path(), &format!("{kill} LAST={last}"), script);
            for name in ["words-classic.json.bak", "words-classic.json"] {
                let _ = fs::remove_file(folder.path().join("saves").join(name));
            }
            assert_eq!(contents(folder.path()), expected, "{last}");
            let holds_released = |name| fs::read(folder.path().join(name)).is_ok_and(|bytes| bytes == released);
            let [is_old, is_kept] = ["scores/words.json", "before-upgrade/scores/words.v1.json"].map(holds_released);
            assert!(is_old || is_kept, "{last}");
            if ran.code != KILLED {
                return assert!(ran.code == 0 && !is_old && last > 20, "{last}: {}", ran.stderr);
            }
        }
    }
}
