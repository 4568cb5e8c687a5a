//! The jukebox, used as a player would.

use pentacade::Console;

use crate::support::{golden, pentacade, run};

const OPEN: &str = "click 600 300";
const ROOFTOP_EXPRESS: &str = "click 360 82";
const WILD: &str = "click 420 316";
const DANGER: &str = "click 580 316";

/// A second of music after `script`, from `seconds` later on.
fn music_after(script: &str, seconds: u32) -> Vec<[f32; 2]> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("settings.toml"), "[sound]\neffects = 0\n").unwrap();
    let mut console = Console::with_data_dir(1, folder.path()).with_sound();
    run(&mut console, &format!("{script}; wait {}", 60 * seconds));
    console.take_samples();
    run(&mut console, "wait 60");
    console.take_samples()
}

#[test]
fn it_is_reached_and_left_by_keys_by_a_stick_and_by_pointer() {
    for (way_in, way_out) in [
        ("key ArrowDown; key ArrowLeft; key ArrowLeft; key Enter", "key Escape"),
        ("pad 0 left; pad 0 down; pad 0 right; pad 0 south", "pad 0 east"),
        (OPEN, "click 620 352"),
    ] {
        let mut console = Console::new(1);
        assert_eq!(run(&mut console, way_in)["screen"], "jukebox", "{way_in}");
        assert_eq!(run(&mut console, way_out)["screen"], "lobby", "{way_out}");
    }
}

#[test]
fn a_feel_changes_the_tune_unless_the_tune_has_no_part_for_it() {
    let after = |record: &str, feel: &str| music_after(&format!("{OPEN}; {record}; {feel}"), 2);
    let [calm, wild, danger] = ["wait 2", WILD, DANGER].map(|feel| after(ROOFTOP_EXPRESS, feel));
    assert!(calm != wild && wild != danger && danger != calm);
    assert!(after("wait 2", DANGER) == after("wait 2", "wait 2"), "the lobby's tune knows no danger");
}

#[test]
fn the_chosen_tune_plays_on_in_the_lobby() {
    let chosen = format!("{OPEN}; {ROOFTOP_EXPRESS}; wait 30");
    let left_playing = music_after(&format!("{chosen}; key Escape"), 0);
    assert!(left_playing == music_after(&format!("{chosen}; wait 2"), 0));
    assert!(left_playing != music_after(&format!("{OPEN}; wait 32; key Escape"), 0));
}

#[test]
fn on_a_cabinet_it_is_free_and_the_lobby_gets_its_own_tune_back() {
    let folder = tempfile::tempdir().unwrap();
    let wav = folder.path().join("out.wav");
    let record = |ending: &str| {
        let script = format!("{OPEN}\n{ROOFTOP_EXPRESS}\nwait 30\nstate\n{ending}\nwait 90");
        let ran = pentacade(&["script", "-", "--kiosk", "--seed", "1", "--wav", wav.to_str().unwrap()], script);
        assert!(ran.stdout.contains(r#""screen":"jukebox""#), "{}{}", ran.stdout, ran.stderr);
        let sound = std::fs::read(&wav).unwrap();
        sound[sound.len() - 48_000..].to_vec()
    };
    assert!(record("pad 0 east") != record("wait 2"));
}

#[test]
fn golden_jukebox() {
    let mut console = Console::new(1);
    run(&mut console, &format!("{OPEN}; {WILD}; {ROOFTOP_EXPRESS}; wait 46"));
    golden(&mut console, "console/jukebox");
}
