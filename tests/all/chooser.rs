//! Making, changing, removing and switching players on the console's screens.

use pentacade::Console;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{golden, pentacade, read_stored, run};

const FAMILY: [&str; 8] = ["Mum", "Dad", "Zoë", "Great-Aunt Wilhelmina the Third", "Sam", "小明 🦊", "Jo", "Mary Ann"];
/// With one player, the keys that open the first step of making another.
const ADD: &str = "key Tab; key ArrowRight; key Enter;";

/// A console with these players, of whom the first is playing.
struct Home {
    console: Console,
    folder: TempDir,
}

impl Home {
    fn of(names: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        let mut home = Self { console: Console::with_data_dir(1, folder.path()), folder };
        for name in names.iter().chain(names.first()) {
            home.run(&format!("player {name}"));
        }
        home
    }

    /// The screen that `script` ends on, and who is playing.
    fn run(&mut self, script: &str) -> String {
        let state = run(&mut self.console, script);
        format!("{}: {}", state["screen"].as_str().unwrap(), state["player"].as_str().unwrap())
    }

    fn identity(&self, number: u32) -> Value {
        read_stored(&self.folder.path().join(format!("players/{number}/player.json")))
    }
}

fn pad(buttons: &str) -> String {
    buttons.split(' ').map(|button| format!("pad 0 {button};")).collect()
}

#[test]
fn each_screen_matches_its_golden_frame() {
    let (two, eight) = (&FAMILY[..2], &FAMILY[..]);
    let settings = "key ArrowDown; key ArrowRight; key ArrowRight; key Enter";
    for (name, players, script) in [
        ("lobby", two, "wait 100".to_owned()),
        ("alone", &[][..], "key Tab".into()),
        ("eight", eight, "key ArrowUp".into()),
        ("portrait", two, pad("up right south")),
        ("proposal", two, pad("up right south south")),
        ("taken", two, "key Tab; key ArrowRight; key Enter; key Enter; type dad; key Enter".into()),
        ("long", eight, "key Tab; key ArrowDown; key ArrowLeft; key Tab; key Enter".into()),
        ("initials", two, pad("up right south south south")),
        ("introduce", &[][..], format!("{ADD} key Enter; key Enter; key Enter")),
        ("details", two, pad("up start")),
        ("remove", two, pad("up start up south")),
        ("menu", two, "key Enter".into()),
        ("settings", two, settings.into()),
        (
            "game-settings",
            eight,
            "key Tab; type 4; key ArrowLeft; key ArrowLeft; key Enter; key ArrowUp; key ArrowLeft; key Enter".into(),
        ),
    ] {
        let mut home = Home::of(players);
        home.run(&format!("{script}; wait 10"));
        golden(&mut home.console, &format!("players/{name}"));
    }
}

#[test]
fn somebody_alone_moves_about_the_lobby_as_ever_and_finds_the_players_by_any_device() {
    assert_eq!(Home::of(&[]).run("key ArrowUp; key Enter"), "scores: Player 1");
    assert_eq!(Home::of(&["Mum"]).run("key ArrowUp; key Enter"), "scores: Mum");
    assert_eq!(Home::of(&[]).run("click 60 40"), "lobby: Player 1");
    for way in ["key Tab", "click 1 1; click 30 352", &pad("down right right south up south")] {
        assert_eq!(Home::of(&[]).run(way), "players: Player 1", "{way}");
    }
}

#[test]
fn two_players_take_turns_in_two_presses_on_any_device() {
    for way in ["key ArrowUp; key Enter", "key Tab; key Enter", &pad("up south")] {
        let mut home = Home::of(&FAMILY[..2]);
        assert_eq!([home.run(way), home.run(way)], ["lobby: Dad", "lobby: Mum"], "{way}");
    }
    assert_eq!(Home::of(&FAMILY[..2]).run("click 60 40; click 300 200"), "lobby: Dad");
}

#[test]
fn any_of_eight_is_two_keys_or_two_clicks_away() {
    let mut home = Home::of(&FAMILY);
    for (index, name) in FAMILY.iter().enumerate().rev() {
        assert_eq!(home.run(&format!("key Tab; key Digit{}", index + 1)), format!("lobby: {name}"));
    }
    for (index, name) in FAMILY.iter().enumerate().rev() {
        let (x, y) = (100 + 180 * (index % 3), 130 + 66 * (index / 3));
        assert_eq!(home.run(&format!("click 60 40; click {x} {y}")), format!("lobby: {name}"));
    }
    assert_eq!(home.run("key Tab; type 90"), "players: Mum");
}

#[test]
fn a_stick_reaches_any_of_eight_in_two_steps_at_most() {
    let mut home = Home::of(&FAMILY);
    let steps =
        ["up ", "down ", ""].map(|first| ["left ", "right ", ""].map(|second| format!("up {first}{second}south")));
    for from in FAMILY {
        let reached = steps.as_flattened().iter().map(|steps| home.run(&format!("player {from}; {}", pad(steps))));
        let reached: Vec<_> = reached.collect();
        assert!(FAMILY.iter().all(|name| reached.contains(&format!("lobby: {name}"))), "{from}: {reached:?}");
    }
}

#[test]
fn a_player_is_made_without_spelling_by_any_device() {
    let by_pointer = "click 60 40; click 480 200; click 320 96; click 440 272; click 360 264";
    for way in [&pad("up right south south south south"), &pad("up right south start start start"), by_pointer] {
        let mut home = Home::of(&FAMILY[..2]);
        assert_eq!(home.run(way), "players: Cat", "{way}");
        assert_eq!(home.identity(3), json!({"name": "Cat", "initials": "CAT", "portrait": "cat"}));
    }
}

#[test]
fn a_portraits_name_that_is_taken_gets_a_number() {
    assert_eq!(Home::of(&["owl"]).run(&format!("{ADD} key Enter; key Enter; key Enter")), "players: Owl 2");
}

#[test]
fn a_stick_spells_a_name_with_capitals_and_its_own_initials() {
    let mut home = Home::of(&["Mum"]);
    let (to_i, shift) = ("down", "up left left left south");
    let name = pad(&format!("{to_i} south south east right south {shift} down south start"));
    home.run(&format!("{ADD} key Enter; {name} {}", pad("down south start")));
    assert_eq!(home.identity(2), json!({"name": "IjB", "initials": "F", "portrait": "owl"}));
}

#[test]
fn typing_keeps_capitals_and_spaces_and_fires_no_command_bound_to_a_letter() {
    let mut home = Home::of(&["Mum"]);
    let controls = format!("key ArrowDown; key ArrowRight; key ArrowRight; key Enter; {}", "key ArrowDown;".repeat(9));
    home.run(&format!("{controls} key Enter; key Enter; {} key Enter; key KeyJ", "key ArrowDown;".repeat(4)));
    assert_eq!(
        home.run("key Escape; key Escape; key Escape; key Tab; key ArrowRight; key KeyJ; key KeyJ"),
        "name: Mum"
    );
    assert_eq!(home.run("key KeyJ; key KeyO; key Space; key Space; type mcCoyy; key Backspace"), "name: Mum");
    assert_eq!(home.run("key Enter; key KeyJ; key KeyJ; key Enter"), "players: Jo McCoy");
    assert_eq!(home.identity(2)["initials"], "JJ");
}

#[test]
fn a_taken_or_empty_name_is_refused_and_nothing_typed_is_lost() {
    let mut home = Home::of(&["Mum"]);
    assert_eq!(home.run(&format!("{ADD} key Enter; key Backspace; key Enter")), "name: Mum");
    assert_eq!(home.run("type MUM; key Enter"), "name: Mum");
    assert_eq!(home.run("key Escape; key ArrowRight; key Enter; type my; key Enter; key Enter"), "players: MUMmy");
}

#[test]
fn backing_out_of_any_step_makes_nobody() {
    let mut home = Home::of(&["Mum"]);
    assert_eq!(home.run(&format!("{ADD} key Enter; type al; key Enter")), "initials: Mum");
    assert_eq!(home.run(&pad("east east east east east")), "players: Mum");
    assert_eq!(home.identity(2), Value::Null);
}

#[test]
fn adding_a_second_player_offers_the_first_a_name() {
    let mut home = Home::of(&[]);
    assert_eq!(home.run(&format!("{ADD} key Enter; type sam; key Enter; key Enter")), "introduce: Sam");
    assert_eq!(home.run("key Enter; key ArrowLeft; key Enter; type mum; key Enter; key Enter"), "players: Sam");
    assert_eq!(home.identity(1), json!({"name": "Mum", "initials": "MUM", "portrait": "panda"}));
}

#[test]
fn renaming_starts_from_the_name_and_keeps_initials_that_were_chosen() {
    let mut home = Home::of(&["Mum", "Al"]);
    home.run("key Tab; key Tab; key Enter; type ex; key Enter");
    assert_eq!(home.identity(2), json!({"name": "Alex", "initials": "ALE", "portrait": "owl"}));
    home.run("key ArrowDown; key ArrowDown; key Enter; type ax; key Enter; key ArrowUp; key ArrowUp");
    assert_eq!(home.run("key Enter; type a; key Enter"), "player: Mum");
    assert_eq!(home.identity(2), json!({"name": "Alexa", "initials": "AX", "portrait": "owl"}));
}

#[test]
fn a_pencil_changes_a_player_without_choosing_them() {
    assert_eq!(Home::of(&FAMILY[..2]).run("click 60 40; click 387 215"), "player: Mum");
}

#[test]
fn removing_asks_first_and_spares_the_last_player() {
    let mut home = Home::of(&FAMILY[..2]);
    assert_eq!(home.run(&pad("up left start up south")), "confirm: Mum");
    assert_eq!(home.run(&pad("south")), "player: Mum");
    assert_eq!(home.run(&pad("south down south")), "players: Dad");
    assert!(home.folder.path().join("removed/1/player.json").exists());
    assert_eq!(home.run(&pad("start up south")), "player: Dad");
}

#[test]
fn a_kiosk_has_no_way_to_the_players() {
    let script = "key Tab\npad 0 north\nclick 60 40\nstate";
    let state: Value = serde_json::from_str(&pentacade(&["--kiosk", "script", "-"], script).stdout).unwrap();
    assert_eq!(state["screen"], "lobby");
}
