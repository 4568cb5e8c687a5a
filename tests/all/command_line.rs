//! The console's own subcommands.

use std::{
    fs,
    process::{Command, Stdio},
};

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{PROGRAM, finish, pentacade, read_stored, write_stored};

/// Blocks, dropped straight down until it tops out.
pub fn quick_game() -> String {
    format!("play blocks\n{}wait 400\n", "pad 0 up\nwait 20\n".repeat(16))
}

#[test]
fn help_and_version_succeed_and_bad_usage_exits_2() {
    assert_eq!(pentacade(&["--version"], "").stdout, format!("pentacade {}\n", env!("CARGO_PKG_VERSION")));
    assert!(pentacade(&["--help"], "").stdout.contains("doctor"));
    for (args, cause) in [
        ("play chess", "choose from blocks"),
        ("play blocks --mode x", "choose from marathon"),
        ("--rotate 45", "270"),
        ("script", "FILE"),
    ] {
        let ran = pentacade(&args.split(' ').collect::<Vec<_>>(), "");
        assert!(ran.code == 2 && ran.stderr.contains(cause), "{args}: {}", ran.stderr);
    }
}

#[test]
#[cfg(all(feature = "platform", target_os = "linux"))]
fn with_no_display_it_names_the_cause_and_exits_1() {
    let run = |display: &str| finish(Command::new(PROGRAM).env("DISPLAY", display).env_remove("WAYLAND_DISPLAY"), "");
    for (display, cause) in [("", "neither DISPLAY nor WAYLAND_DISPLAY is set"), (":nonsense", "X11 :nonsense")] {
        let ran = run(display);
        assert!(ran.code == 1 && ran.stderr.contains(cause) && !ran.stderr.contains("panicked"), "{}", ran.stderr);
    }
}

#[test]
fn a_bad_script_line_is_reported_with_its_number() {
    for (line, cause) in [
        ("jump", "no command `jump`"),
        ("key Left", "not a W3C key code"),
        ("pad 4 up", "no pad `4`"),
        ("click 640 0", "not a pixel"),
        ("wait -1", "whole number"),
        ("resume moon", "no saved game"),
        ("state now", "expected `state`"),
        ("shot /no/such/folder.png", "cannot write"),
    ] {
        let ran = pentacade(&["script", "-"], format!("\u{feff}# comment\r\n\r\nstate # first\r\n{line}\r\nstate"));
        assert!(
            ran.code == 1 && ran.stderr.contains("line 4: ") && ran.stderr.contains(cause),
            "{line}: {}",
            ran.stderr
        );
        assert_eq!(
            ran.stdout,
            "{\"screen\":\"lobby\",\"game\":null,\"mode\":null,\"score\":0,\"credits\":0,\"rules\":null,\"player\":\"Player 1\"}\n"
        );
    }
}

#[test]
fn quit_ends_a_script_and_nothing_is_stored_unasked() {
    let home = TempDir::new().unwrap();
    let mut program = Command::new(PROGRAM);
    program.args(["script", "-"]).env_clear().env("HOME", home.path()).current_dir(home.path());
    let ran = finish(&mut program, quick_game() + "key Escape\nkey Escape\nkey ArrowDown\nkey Enter\nstate");
    assert_eq!((ran.code, ran.stdout.as_str()), (0, ""));
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_closed_pipe_is_no_error() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("script"), "state\n".repeat(5000)).unwrap();
    let mut child = Command::new(PROGRAM)
        .arg("script")
        .arg(folder.path().join("script"))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout = None;
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn a_script_writes_its_sound() {
    let folder = TempDir::new().unwrap();
    let wav = folder.path().join("out.wav");
    assert_eq!(pentacade(&["script", "-", "--wav", wav.to_str().unwrap()], "wait 120").code, 0);
    let samples: Vec<i16> = hound::WavReader::open(wav).unwrap().samples().map(Result::unwrap).collect();
    assert_eq!(samples.len(), 2 * 2 * 48_000);
    assert!(samples.iter().any(|&sample| sample > 2000));
}

#[test]
fn a_replay_verifies_becomes_a_gif_and_fails_once_tampered_with() {
    let folder = TempDir::new().unwrap();
    let state: Value = serde_json::from_str(
        &pentacade(&["script", "-", "--data-dir", folder.path().to_str().unwrap()], quick_game() + "state").stdout,
    )
    .unwrap();
    let path = fs::read_dir(folder.path().join("replays")).unwrap().next().unwrap().unwrap().path();
    let verify = || pentacade(&["replay", path.to_str().unwrap(), "--verify"], "");
    assert!(
        verify().code == 0
            && verify().stdout.starts_with(&format!("blocks marathon lost score {} ticks ", state["score"]))
    );

    let gif = folder.path().join("out.gif");
    assert_eq!(pentacade(&["replay", "-", "--gif", gif.to_str().unwrap()], fs::read(&path).unwrap()).code, 0);
    let decoder = gif::DecodeOptions::new().read_info(fs::File::open(gif).unwrap()).unwrap();
    assert_eq!((decoder.width(), decoder.height()), (640, 360));
    assert!(decoder.into_iter().map(Result::unwrap).count() > 20);

    let honest = read_stored(&path);
    for (field, value, cause) in [
        ("/outcome/score", 999_999, "the recorded result is"),
        ("/tape/ticks", u32::MAX, "over 12 hours"),
        ("/tape/ticks", 1, "out of order"),
    ] {
        let mut forged = honest.clone();
        *forged.pointer_mut(field).unwrap() = value.into();
        write_stored(&path, "pentacade-replay", &forged);
        assert!(verify().code == 1 && verify().stderr.contains(cause), "{}", verify().stderr);
    }
    fs::write(&path, vec![b' '; 17 << 20]).unwrap();
    assert!(verify().stderr.contains("larger than 16 MB"));
}

#[test]
#[cfg(target_os = "linux")]
fn the_daily_follows_the_local_calendar() {
    // These two are 25 hours apart, so their dates always differ.
    let seed_in = |zone| {
        let folder = TempDir::new().unwrap();
        finish(
            Command::new(PROGRAM).args(["script", "-", "--data-dir"]).arg(folder.path()).env("TZ", zone),
            "play shades daily",
        );
        let save = fs::read_dir(folder.path().join("saves")).unwrap().next().unwrap().unwrap().path();
        read_stored(&save)["ticket"]["seed"].as_u64().unwrap()
    };
    assert!(seed_in("<-11>11") < seed_in("<+14>-14"));
}

#[test]
fn the_benchmark_prints_json() {
    let report: Value = serde_json::from_str(&pentacade(&["bench", "--json", "--only", "lobby"], "").stdout).unwrap();
    assert_eq!(report["scenes"][0]["name"], "lobby");
    for figure in ["/frame_copy_us", "/scenes/0/draw_p99_us", "/scenes/0/tick_p99_us", "/scenes/0/tick_max_us"] {
        assert!(report.pointer(figure).unwrap().as_f64() > Some(0.0), "{figure}");
    }
}

#[test]
fn a_check_of_no_scene_is_bad_usage_and_no_pass() {
    let ran = pentacade(&["bench", "--check", "--only", "no such scene"], "");
    assert!(ran.code == 2 && ran.stderr.contains("nothing to check"), "{}", ran.stderr);
}

#[test]
fn a_monkey_finds_no_panic_or_dead_end_and_the_same_seed_draws_the_same_frames() {
    let [first, second] = [(); 2].map(|()| pentacade(&["monkey", "--seed", "3", "--ticks", "80000"], ""));
    assert_eq!((first.code, first.stderr.as_str()), (0, ""));
    assert_eq!(first.stdout, second.stdout);
    for screen in [
        "lobby", "menu", "join", "play", "paused", "result", "help", "settings", "operator", "players", "portrait",
        "name", "today", "calendar", "past-day",
    ] {
        assert!(first.stdout.contains(&format!("{screen} ")), "{}", first.stdout);
    }
}

#[test]
fn a_short_soak_keeps_its_accounts() {
    let folder = TempDir::new().unwrap();
    let ran = pentacade(&["soak", "--seed", "1", "--minutes", "20", "--data-dir", folder.path().to_str().unwrap()], "");
    assert_eq!((ran.code, ran.stderr.as_str()), (0, ""));
    assert!(read_stored(&folder.path().join("cabinet.json"))["credits_spent"].as_u64() > Some(0), "{}", ran.stdout);
    let from_board = ran.stdout.rsplit("from the board ").next().and_then(|rest| rest.split_whitespace().next());
    assert!(from_board.unwrap().parse::<u32>().unwrap() > 0, "{}", ran.stdout);
}

#[test]
#[cfg(target_os = "linux")]
fn a_folder_beside_the_program_holds_its_data_unless_another_is_named() {
    let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let [program, beside, home] = ["pentacade", "pentacade-data", "home"].map(|name| folder.path().join(name));
    fs::hard_link(PROGRAM, &program).unwrap();
    let data_folder = |args: &[&str]| {
        let mut doctor = Command::new(&program);
        let report = finish(doctor.env_clear().env("HOME", &home).arg("doctor").args(args), "").stdout;
        report.lines().find_map(|line| line.strip_prefix("data folder: ok: ").map(std::path::PathBuf::from)).unwrap()
    };
    assert_eq!(data_folder(&[]), home.join(".local/share/pentacade"));
    fs::create_dir(&beside).unwrap();
    assert_eq!(data_folder(&[]), beside.canonicalize().unwrap());
    assert_eq!(data_folder(&["--data-dir", home.to_str().unwrap()]), home);
}
