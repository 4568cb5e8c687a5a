//! The flags, and the outputs that hold timings, devices or pictures and so are pinned by their shape.

use std::{fs, process::Command};

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{PROGRAM, Ran, finish, pentacade, project, read_png};

/// Runs the program in `folder`, where it finds no display.
fn run_in(folder: &TempDir, args: &str, input: &str) -> Ran {
    let mut command = Command::new(PROGRAM);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    finish(command.current_dir(folder).args(args.split_whitespace()), input)
}

#[test]
fn every_option_is_accepted_before_and_after_a_subcommand() {
    let folder = TempDir::new().unwrap();
    for options in [
        "--seed 0 --data-dir . --fullscreen --kiosk --mute --rotate 0",
        "--seed 18446744073709551615 --keys desktop --presenter auto --rotate 90",
        "--keys cabinet --presenter pixels --rotate 180",
        "--presenter software --rotate 270",
    ] {
        for args in [format!("{options} words mark a a"), format!("words mark a a {options}")] {
            let ran = run_in(&folder, &args, "");
            assert_eq!((ran.code, ran.stdout.as_str(), ran.stderr.as_str()), (0, "G\n", ""), "{args}");
        }
    }
}

/// Other systems always have a display, so a window would open.
#[cfg(any(target_os = "linux", not(feature = "platform")))]
#[test]
fn the_commands_that_open_a_window_get_as_far_as_asking_for_one() {
    let folder = TempDir::new().unwrap();
    let replay = project().join("tests/fixtures/version-1/replays/000002-words-classic-804e.json");
    fs::copy(replay, folder.path().join("replay.json")).unwrap();
    let puzzle = pentacade(&["sudoku", "generate", "--seed", "1"], "").stdout;
    let lobby = run_in(&folder, "--data-dir .", "");
    assert_eq!(lobby.code, 1, "{}", lobby.stderr);
    for args in [
        "play blocks",
        "play blocks --mode sprint",
        "play words --mode hard",
        "play sudoku --mode custom",
        "play moon --mode duel",
        "play shades --mode daily",
        "play sudoku --puzzle -",
        "replay replay.json",
    ] {
        let ran = run_in(&folder, &format!("--data-dir . {args}"), &puzzle);
        assert_eq!((ran.code, &ran.stderr), (1, &lobby.stderr), "{args}");
    }
}

#[test]
fn doctor_gives_a_verdict_on_each_part() {
    let folder = TempDir::new().unwrap();
    let devices: &[&str] =
        if cfg!(feature = "platform") { &["display", "presenter", "audio", "pads"] } else { &["display"] };
    fs::write(folder.path().join("settings.toml"), "[sound]\nmusic = 101").unwrap();
    let ran = run_in(&folder, "doctor --data-dir .", "");
    assert_eq!(ran.code, 0);
    let has = |start: &str| ran.stdout.lines().any(|line| line.starts_with(start));
    for part in devices {
        assert!(has(&format!("{part}: ok: ")) || has(&format!("{part}: problem: ")), "{part}: {}", ran.stdout);
    }
    assert!(has("data folder: ok: ") && has("settings: problem: "), "{}", ran.stdout);
    assert!(ran.stdout.contains("line 2: `sound.music` takes a whole number from 0 to 100; using 70"));

    fs::write(folder.path().join("settings.toml"), "[sound]\nmusic = 100").unwrap();
    assert!(run_in(&folder, "doctor --data-dir .", "").stdout.contains("\nsettings: ok: "));
}

/// A scene that is quick to run.
const SCENE: &str = "shades/classic";

#[test]
fn bench_prints_its_json_fields() {
    let ran = pentacade(&["bench", "--json", "--only", SCENE], "");
    assert_eq!((ran.code, ran.stdout.lines().count()), (0, 1));
    let report: Value = serde_json::from_str(&ran.stdout).unwrap();
    let scene = report["scenes"].as_array().unwrap().iter().find(|scene| scene["name"] == SCENE).unwrap();
    for figure in [&report["frame_copy_us"], &scene["draw_p99_us"], &scene["tick_p99_us"]] {
        assert!(figure.is_number(), "{report}");
    }
}

#[test]
fn bench_prints_the_head_of_its_table() {
    let ran = pentacade(&["bench", "--only", "no such scene"], "");
    assert_eq!(ran.code, 0);
    let after = |start| ran.stdout.lines().find_map(|line| line.strip_prefix(start)).expect(&ran.stdout);
    let is_number = |text: &str| text.parse::<f64>().is_ok();
    assert!(after("one frame copy: ").strip_suffix(" µs").is_some_and(is_number), "{}", ran.stdout);
    let columns = ["draw p99 µs", "copies", "tick p99 µs"].map(|heading| after("scene").find(heading));
    assert!(columns[0].is_some() && columns.is_sorted(), "{}", ran.stdout);
}

#[test]
#[ignore = "it times every scene"]
fn bench_prints_a_row_for_every_released_scene() {
    let table = pentacade(&["bench"], "").stdout;
    let scenes = "lobby blocks/marathon blocks/cpu words/five-letters words/eight-letters words/hard sudoku/deal \
                  sudoku/notes moon/endless moon/27-cards shades/classic shades/last-stages";
    for scene in scenes.split(' ') {
        let row = table.lines().find_map(|line| line.strip_prefix(scene)?.strip_prefix(' ')).expect(scene);
        assert!(row.split_whitespace().filter(|cell| cell.parse::<f64>().is_ok()).count() >= 3, "{table}");
    }
}

#[test]
fn a_script_writes_its_shot_and_its_sound() {
    let folder = TempDir::new().unwrap();
    let ran = run_in(&folder, "script - --wav out.wav", "key Enter\nwait 28\nshot a shot.png");
    assert_eq!((ran.code, ran.stdout.as_str(), ran.stderr.as_str()), (0, "", ""));
    let (width, pixels) = read_png(&folder.path().join("a shot.png"));
    assert_eq!((width, pixels.len()), (640, 640 * 360));
    let mut wav = hound::WavReader::open(folder.path().join("out.wav")).unwrap();
    let spec = wav.spec();
    assert_eq!((spec.channels, spec.sample_rate, spec.bits_per_sample, wav.duration()), (2, 48_000, 16, 24_000));
    assert!(wav.samples::<i16>().any(|sample| sample.unwrap() != 0));
}

#[test]
fn a_replay_becomes_a_gif_of_twenty_frames_a_second() {
    let folder = TempDir::new().unwrap();
    let replay = project().join("tests/fixtures/version-1/replays/000003-sudoku-easy-804e.json");
    let ran = run_in(&folder, "replay - --gif out.gif", &fs::read_to_string(replay).unwrap());
    assert_eq!((ran.code, ran.stdout.as_str(), ran.stderr.as_str()), (0, "", ""));
    let mut gif = gif::Decoder::new(fs::File::open(folder.path().join("out.gif")).unwrap()).unwrap();
    assert_eq!((gif.width(), gif.height()), (640, 360));
    let hundredths: Vec<u16> = std::iter::from_fn(|| gif.read_next_frame().unwrap().map(|frame| frame.delay)).collect();
    assert!(hundredths.contains(&5) && hundredths.iter().all(|delay| delay % 5 == 0), "{hundredths:?}");
}
