//! Nothing is ever lost.

use std::{
    fs,
    io::{Read, Write},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Instant,
};

use pentacade::Console;
use serde_json::Value;
use tempfile::TempDir;

use crate::{
    command_line::quick_game,
    support::{PROGRAM, Ran, pentacade, project, read_stored, run, write_stored},
};

const GAMES: [&str; 5] = ["blocks", "words", "sudoku", "moon", "shades"];

fn script(folder: &Path, script: &str) -> Ran {
    pentacade(&["script", "-", "--seed", "1", "--data-dir", folder.to_str().unwrap()], script.replace(';', "\n"))
}

pub fn names(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut names: Vec<PathBuf> =
        entries.flat_map(|path| if path.is_dir() { names(&path) } else { vec![path] }).collect();
    names.sort();
    names
}

/// A copy of the files that the first release wrote.
fn first_release() -> TempDir {
    copy_of("version-1")
}

pub fn copy_of(fixtures: &str) -> TempDir {
    let (folder, fixtures) = (TempDir::new().unwrap(), project().join("tests/fixtures").join(fixtures));
    for file in names(&fixtures) {
        let copy = folder.path().join(file.strip_prefix(&fixtures).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(file, copy).unwrap();
    }
    folder
}

fn table(folder: &Path) -> Vec<Value> {
    read_stored(&folder.join("scores/blocks.json"))["tables"]["marathon"].as_array().cloned().unwrap_or_default()
}

#[test]
fn everything_that_the_first_release_stored_still_opens() {
    let folder = first_release();
    for game in GAMES {
        let ran = script(folder.path(), &format!("wait 1; resume {game}; state"));
        assert_eq!((ran.code, ran.stderr.as_str()), (0, ""));
        let state: Value = serde_json::from_str(&ran.stdout).unwrap();
        let save = format!("tests/fixtures/version-1/saves/{game}-{}.json", state["mode"].as_str().unwrap());
        assert_eq!(
            (&state["screen"], &state["rules"]),
            (&"paused".into(), &read_stored(&project().join(save))["state"])
        );
    }
    let replays = names(&folder.path().join("replays"));
    let verified: String = replays
        .iter()
        .map(|replay| pentacade(&["replay", "--verify", replay.to_str().unwrap()], ""))
        .map(|ran| ran.stdout + &ran.stderr)
        .collect();
    assert_eq!(verified, fs::read_to_string(folder.path().join("verified.txt")).unwrap());

    // A new score and that of the save which it replaces join the old, under the remembered initials. The rebound key
    // and the credits are still there.
    let before = table(folder.path());
    script(folder.path(), &quick_game());
    assert!(
        table(folder.path()).len() == before.len() + 2
            && table(folder.path()).iter().all(|entry| entry["initials"] == "ADA")
    );
    assert!(script(folder.path(), "key KeyJ; state").stdout.contains(r#""screen":"menu""#));
    assert!(
        pentacade(&["script", "-", "--kiosk", "--data-dir", folder.path().to_str().unwrap()], "state")
            .stdout
            .contains(r#""credits":2"#)
    );
}

#[test]
fn statistics_of_either_version_go_on_counting_under_their_ids() {
    for (fixtures, old_key) in [("version-1-statistics", "Marathon"), ("version-2", "marathon")] {
        let folder = copy_of(fixtures);
        let scores = || read_stored(&folder.path().join("scores/blocks.json"));
        let before = scores();
        run(&mut Console::with_data_dir(1, folder.path()), &quick_game());
        let after = scores();
        let own = &after["players"]["1"];
        let played = |scores: &Value, key: &str| scores["tallies"][key]["played"].as_u64().unwrap();
        assert_eq!(played(own, "marathon"), played(&before, old_key) + 1);
        assert_eq!(own["tallies"].as_object().unwrap().len(), before["tallies"].as_object().unwrap().len());
        let best_sprint = &before["tables"]["sprint"][0]["outcome"];
        assert_eq!([&after["tables"]["sprint"][0]["outcome"], &own["bests"]["sprint"]], [best_sprint; 2]);
    }
}

#[test]
fn each_stored_file_truncated_or_corrupted_is_set_aside_and_its_good_copy_used() {
    let pristine = first_release();
    let resume_all = "wait 1;".to_owned() + &GAMES.map(|game| format!("resume {game}; state;")).concat();
    let expected = script(first_release().path(), &resume_all).stdout;
    let cabinet_state =
        |folder: &Path| pentacade(&["script", "-", "--kiosk", "--data-dir", folder.to_str().unwrap()], "wait 1\nstate");
    let credits = cabinet_state(first_release().path()).stdout;
    let stored = names(pristine.path())
        .into_iter()
        .filter(|file| file.extension().unwrap() != "txt" && !file.parent().unwrap().ends_with("replays"));
    for file in stored {
        let (name, good) = (file.strip_prefix(pristine.path()).unwrap(), fs::read(&file).unwrap());
        let mut flipped = good.clone();
        flipped[good.iter().rposition(u8::is_ascii_digit).unwrap()] ^= 1;
        let zeroed = [&good[..good.len() / 2], &vec![0; good.len() / 2]].concat();
        // Settings are for editing, so a shorter file or another digit is no damage there.
        let damage = if name == Path::new("settings.toml") {
            vec![zeroed]
        } else {
            vec![Vec::new(), good[..good.len() / 2].to_vec(), flipped, zeroed]
        };
        for bytes in damage {
            let folder = first_release();
            let path = folder.path().join(name);
            fs::write(format!("{}.bak", path.display()), &good).unwrap();
            fs::write(&path, &bytes).unwrap();
            // Only a cabinet opens its accounts.
            let (ran, expected) = if name == Path::new("cabinet.json") {
                (cabinet_state(folder.path()), &credits)
            } else {
                (script(folder.path(), &resume_all), &expected)
            };
            assert!(
                ran.stdout == *expected && ran.stderr.contains("is damaged") && ran.stderr.lines().count() == 1,
                "{name:?}: {}",
                ran.stderr
            );
            assert_eq!(fs::read(format!("{}.damaged-1", path.display())).unwrap(), bytes);
            let is_rewritten = name.starts_with("saves") || name == Path::new("cabinet.json");
            assert!(is_rewritten || fs::read(&path).unwrap() == good, "{name:?}");
        }
    }
    for replay in names(&pristine.path().join("replays")) {
        let good = fs::read(replay).unwrap();
        for bytes in [
            good[..good.len() / 2].to_vec(),
            String::from_utf8(good).unwrap().replace("\"ticks\":", "\"ticks\":1").into_bytes(),
        ] {
            assert_eq!(pentacade(&["replay", "--verify", "-"], bytes).code, 1);
        }
    }
}

#[test]
fn a_damaged_file_with_no_good_copy_is_kept_and_play_goes_on() {
    let folder = first_release();
    fs::remove_dir_all(folder.path().join("saves")).unwrap();
    for round in 1..=2 {
        let _ = fs::remove_file(folder.path().join("scores/blocks.json.bak"));
        fs::write(folder.path().join("scores/blocks.json"), format!("garbage {round}")).unwrap();
        assert!(script(folder.path(), &quick_game()).stderr.contains("set aside"));
        assert_eq!(table(folder.path()).len(), 1);
    }
    assert_eq!(fs::read_to_string(folder.path().join("scores/blocks.json.damaged-1")).unwrap(), "garbage 1");
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let folder = first_release();
    let newer = [
        ("scores/blocks.json", r#"{"format":"pentacade-scores","version":99,"shape":"new"}"#),
        ("saves/blocks-marathon.json", r#"{"format":"pentacade-save","version":99}"#),
        ("settings.toml", "version = 2\n"),
    ];
    newer.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let ran = script(
        folder.path(),
        &format!("key ArrowUp; key ArrowRight; key ArrowRight; key KeyJ; key ArrowLeft; {} state", quick_game()),
    );
    assert!(
        ran.stdout.contains("result") && ran.stderr.matches("from a newer Pentacade").count() == 3,
        "{}",
        ran.stderr
    );
    newer.iter().for_each(|(name, text)| assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), *text));
}

#[test]
fn a_save_of_a_mode_from_a_later_release_is_left_alone_and_one_that_breaks_the_rules_is_refused() {
    let folder = first_release();
    let (mut later, mut forged) = (
        read_stored(&folder.path().join("saves/shades-zen.json")),
        read_stored(&folder.path().join("saves/shades-zen.json")),
    );
    later["ticket"]["mode"] = "future".into();
    write_stored(&folder.path().join("saves/shades-future.json"), "pentacade-save", &later);
    forged["state"]["stages"] = serde_json::json!([]);
    write_stored(&folder.path().join("saves/shades-zen.json"), "pentacade-save", &forged);
    let ran = script(folder.path(), "wait 1; resume shades");
    assert!(
        ran.stderr.contains("shades-zen.json is damaged") && ran.stderr.contains("no saved game"),
        "{}",
        ran.stderr
    );
    assert_eq!(read_stored(&folder.path().join("saves/shades-future.json")), later);
}

#[test]
fn where_nothing_can_be_written_the_games_play_on_with_one_notice() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("file"), "").unwrap();
    let ran = script(&folder.path().join("file/data"), &(quick_game() + &quick_game() + "state"));
    assert!(ran.code == 0 && ran.stdout.contains("result"));
    assert!(ran.stderr.contains("Saving has failed") && ran.stderr.lines().count() == 1, "{}", ran.stderr);
}

#[test]
fn a_score_that_could_not_be_written_is_written_once_the_disk_recovers() {
    let folder = TempDir::new().unwrap();
    // A folder cannot be read as a file, which is how a failing disk looks.
    fs::create_dir_all(folder.path().join("scores/blocks.json")).unwrap();
    let mut console = Console::with_data_dir(1, folder.path());
    run(&mut console, &quick_game().replace("play blocks", "play blocks; state"));
    assert!(folder.path().join("saves/blocks-marathon.json").exists(), "the save went before its score was safe");
    fs::remove_dir(folder.path().join("scores/blocks.json")).unwrap();
    drop(console);
    assert!(table(folder.path()).len() == 1 && !folder.path().join("saves/blocks-marathon.json").exists());
}

#[test]
fn a_replay_that_cannot_be_written_does_not_hold_its_score_back() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("replays"), "in the way").unwrap();
    assert!(script(folder.path(), &quick_game()).stderr.contains("Saving has failed"));
    assert_eq!(table(folder.path()).len(), 1);
}

#[test]
fn two_running_copies_keep_each_others_scores() {
    let folder = TempDir::new().unwrap();
    let mut copies = [1, 2].map(|seed| Console::with_data_dir(seed, folder.path()));
    std::thread::scope(|scope| {
        scope.spawn(|| script(folder.path(), &quick_game().repeat(2)));
        (0..4).for_each(|turn| drop(run(&mut copies[turn % 2], &quick_game())));
    });
    assert_eq!((table(folder.path()).len(), names(&folder.path().join("replays")).len()), (6, 6));
}

#[test]
fn the_latest_hundred_replays_and_those_of_the_top_ten_are_kept() {
    let folder = TempDir::new().unwrap();
    // The first game is the best: the rest score nothing, and make no table.
    script(folder.path(), &(quick_game() + &"play shades\nwait 901\n".repeat(104)));
    let replays = names(&folder.path().join("replays"));
    assert_eq!(replays.len(), 101);
    assert!(
        replays[0].ends_with(table(folder.path())[0]["replay"].as_str().unwrap())
            && replays[1].to_str().unwrap().contains("000006-")
    );
}

#[test]
fn a_bad_setting_is_named_and_a_change_keeps_the_persons_comments() {
    let folder = TempDir::new().unwrap();
    let text = "version = 1\n\n[sound]\n# the baby is asleep\nmusic = 30 # hush\neffects = 400\n";
    fs::write(folder.path().join("settings.toml"), text).unwrap();
    let ran = script(folder.path(), "key ArrowUp; key ArrowRight; key ArrowRight; key Enter; key ArrowLeft");
    assert_eq!(
        ran.stderr,
        "pentacade: settings.toml line 6: `sound.effects` takes a whole number from 0 to 100; using 100\n"
    );
    assert_eq!(fs::read_to_string(folder.path().join("settings.toml")).unwrap(), text.replace("30", "20"));
}

#[test]
fn two_hundred_kills_lose_no_finished_score_and_at_most_the_last_move() {
    // Odd Shade's zen: two finds, then three misses end it. `state` follows each move.
    let odd: Vec<usize> = pentacade(&["shades", "deal", "--seed", "1"], "")
        .stdout
        .lines()
        .map(|line| line.rsplit(' ').next().unwrap().parse().unwrap())
        .collect();
    let find = |stage: usize| {
        format!("click {} {}\nstate\nwait 60\n", 240 + 160 * (odd[stage] % 2), 92 + 160 * (odd[stage] / 2))
    };
    let miss = |tile: usize| format!("click {} {}\nstate\nwait 60\n", 212 + 108 * (tile % 3), 64 + 108 * (tile / 3));
    let moves = find(0) + &find(1) + &(0..9).filter(|&tile| tile != odd[2]).take(3).map(miss).collect::<String>();
    let folder = TempDir::new().unwrap();
    let played = || read_stored(&folder.path().join("scores/shades.json"))["rounds"].as_u64().unwrap_or(0);
    let mut reached = [0; 6];
    for kill in 0..200_u32 {
        // An untouched game takes the place of what the last kill left, which is recorded as given up.
        script(folder.path(), "play shades zen");
        let played_before = played();
        let mut program = Command::new(PROGRAM);
        program.args(["script", "-", "--seed", "1", "--data-dir"]).arg(folder.path());
        let mut child = program.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (mut stdin, mut stdout) =
            (child.stdin.take().unwrap(), std::io::BufReader::new(child.stdout.take().unwrap()));
        write!(stdin, "play shades zen\nstate\n{moves}").unwrap();
        // Somewhere in the time that one move takes to write, after each move in turn.
        let (mut printed, mut step) = (String::new(), Instant::now().elapsed());
        for _ in 0..=kill % 6 {
            let start = Instant::now();
            std::io::BufRead::read_line(&mut stdout, &mut printed).unwrap();
            step = start.elapsed();
        }
        std::thread::sleep(step.mul_f64(f64::from(kill * 37 % 100) / 80.0));
        child.kill().unwrap();
        stdout.read_to_string(&mut printed).unwrap();
        assert_eq!(child.wait_with_output().unwrap().stderr, b"", "kill {kill} found damage");

        let moves_shown = printed.matches('\n').count() - 1;
        reached[moves_shown] += 1;
        let saved =
            read_stored(&folder.path().join("saves/shades-zen.json"))["tape"]["actions"].as_array().map(Vec::len);
        let is_finished = played() == played_before + 1;
        assert!(
            if moves_shown == 5 { is_finished } else { saved >= Some(moves_shown) || is_finished },
            "kill {kill}: {moves_shown} shown, {saved:?} saved"
        );
        // A finished game must not come back to be finished again.
        assert_eq!(script(folder.path(), "resume shades").code, i32::from(is_finished), "kill {kill}");
    }
    assert!(reached.iter().all(|&kills| kills > 0), "{reached:?}");
    assert!(names(folder.path()).iter().all(|file| !file.to_str().unwrap().contains(".damaged")));
}
