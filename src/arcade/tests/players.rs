//! What is each player's and what is the machine's, and removing a player.

use std::{fs, sync::Arc};

use jiff::civil::date;
use tempfile::TempDir;

use super::support::open;
use crate::{
    arcade::{
        Arcade,
        data::{Name, Person, PlayerId, top_tens},
        game_list::{GAMES, look_up},
        navigation::{PlayerRequest, Reply},
        options::{self, MUSIC, is_personal},
    },
    games::{Audience, Streak},
    input::{Button, Key, menu},
    settings::Setting,
};

fn choose(arcade: &mut Arcade, name: &str) -> PlayerId {
    arcade.choose_player_named(&Name::new(name).unwrap()).unwrap();
    arcade.world.data.person().id().unwrap()
}

fn lose_odd_shade(arcade: &mut Arcade, mode: &str) {
    let (game, mode) = look_up("shades", Some(mode)).unwrap();
    arcade.play(game, mode);
    arcade.autopilot = true;
    (0..300).for_each(|_| drop(arcade.tick(&[])));
    arcade.autopilot = false;
    while arcade.screen_name() != "result" {
        arcade.tick(&[]);
    }
}

#[test]
fn each_setting_is_a_players_own_or_everybodys_and_stays_so() {
    for (setter, other) in [("Ann", "Bob"), ("Bob", "Ann")] {
        let folder = TempDir::new().unwrap();
        let mut arcade = open(1, Some(&folder), false);
        ["Ann", "Bob", setter].into_iter().for_each(|name| _ = choose(&mut arcade, name));
        let unusual = |setting: &Setting| {
            let (least, most) = setting.kind.bounds();
            if setting.default == most { least } else { most }
        };
        options::all().iter().for_each(|setting| arcade.set(setting, unusual(setting)));
        arcade.shut_down();
        for mut arcade in [arcade, open(1, Some(&folder), false)] {
            for setting in options::all() {
                let [own, others] = [setter, other].map(|name| {
                    choose(&mut arcade, name);
                    arcade.settings().get(&setting)
                });
                let expected = if is_personal(&setting) { setting.default } else { unusual(&setting) };
                assert_eq!([own, others], [unusual(&setting), expected], "{setter} set {}", setting.id);
            }
        }
    }
    assert!(!is_personal(&MUSIC) && GAMES.iter().flat_map(|game| game.info().settings).all(is_personal));
}

#[test]
fn keys_are_a_players_own_and_a_panels_wiring_is_everybodys() {
    let folder = TempDir::new().unwrap();
    let mut arcade = open(1, Some(&folder), false);
    let people = ["Ann", "Bob"].map(|name| Person::Player(choose(&mut arcade, name)));
    arcade.world.data.edit_bindings(Arc::new(|bindings| {
        bindings.bind_key(menu::CONFIRM, Key::KeyJ);
        bindings.bind_panel(0, Button::Start, Key::KeyP);
    }));
    arcade.shut_down();
    for arcade in [arcade, open(1, Some(&folder), false)] {
        let bindings = people.map(|person| arcade.world.data.bindings_of(person));
        assert_eq!(bindings.map(|bindings| bindings.chosen_keys(menu::CONFIRM)), [None, Some(&[Key::KeyJ][..])]);
        assert_eq!(bindings.map(|bindings| bindings.panel_key(0, Button::Start)), [Key::KeyP; 2]);
    }
}

#[test]
fn initials_entered_for_one_score_do_not_replace_a_named_players_own() {
    let mut arcade = open(1, None, false);
    let game = GAMES[0].info();
    arcade.world.data.sign(game, 0, "MUM".into());
    assert_eq!(arcade.world.data.known_initials(), Some("MUM"));
    for (name, signed_next) in [("Ann", "ANN"), ("智敏", "JIM")] {
        choose(&mut arcade, name);
        arcade.world.data.sign(game, 0, "JIM".into());
        assert_eq!(arcade.world.data.known_initials(), Some(signed_next));
    }
}

#[test]
fn a_removed_player_is_set_aside_keeps_their_scores_and_can_be_moved_back() {
    for removed in ["Ann", "Bob"] {
        let folder = TempDir::new().unwrap();
        let mut arcade = open(1, Some(&folder), false);
        let [_, _, id] = ["Ann", "Bob", removed].map(|name| choose(&mut arcade, name));
        lose_odd_shade(&mut arcade, "classic");
        let (words, mode) = look_up("words", None).unwrap();
        arcade.play(words, mode);
        arcade.obey(Reply::Home.then(Reply::Player(PlayerRequest::Remove(id))));
        let last = arcade.world.data.person().id().unwrap();
        arcade.obey(Reply::Player(PlayerRequest::Remove(last)));
        arcade.shut_down();

        let mut arcade = open(1, Some(&folder), false);
        assert_eq!(arcade.world.data.players().iter().map(|player| player.id).collect::<Vec<_>>(), [last]);
        let lines = serde_json::to_value(top_tens(arcade.store(), None).unwrap()).unwrap();
        assert_eq!(lines[0]["player"], removed);
        assert_eq!(choose(&mut arcade, "Cat").number(), 3);
        assert!(arcade.resume(words, None).is_err());
        arcade.shut_down();

        let place = |under: &str| folder.path().join(under).join(id.number().to_string());
        fs::rename(place("removed"), place("players")).unwrap();
        let mut arcade = open(1, Some(&folder), false);
        assert_eq!(choose(&mut arcade, removed), id);
        assert_eq!(arcade.resume(words, None), Ok(()));
    }
}

#[test]
fn a_player_has_one_streak_of_days_across_the_games() {
    let mut arcade = open(1, None, false);
    choose(&mut arcade, "Ann");
    arcade.world.data.edit_progress(GAMES[0].info(), |progress| {
        progress.daily.days_finished.extend([20, 21, 22, 23, 27].map(|day| date(2026, 3, day)));
    });
    lose_odd_shade(&mut arcade, "daily");
    let round = arcade.world.round().unwrap();
    assert_eq!(arcade.world.context(round, Audience::Player).streak, Streak { now: 2, best: 4 });
    choose(&mut arcade, "Bob");
    assert_eq!(arcade.world.data.daily_streak(arcade.world.today), Streak::default());
}

#[test]
fn a_player_who_is_brought_back_beside_a_namesake_is_told_apart_and_an_empty_folder_is_nobody() {
    let folder = TempDir::new().unwrap();
    let mut arcade = open(1, Some(&folder), false);
    let [_, ann] = ["Bob", "Ann"].map(|name| choose(&mut arcade, name));
    lose_odd_shade(&mut arcade, "classic");
    arcade.obey(Reply::Home);
    choose(&mut arcade, "Bob");
    arcade.obey(Reply::Player(PlayerRequest::Remove(ann)));
    let name = Name::new("a\u{200b}nn").unwrap();
    assert_eq!(top_tens(arcade.store(), Some(&name)).unwrap().len(), 1);
    choose(&mut arcade, "Ann");
    arcade.shut_down();
    fs::rename(folder.path().join("removed/2"), folder.path().join("players/2")).unwrap();
    fs::create_dir(folder.path().join("players/4")).unwrap();
    let arcade = open(1, Some(&folder), false);
    assert_eq!(Vec::from_iter(arcade.world.data.players().iter().map(|player| player.name())), ["Bob", "Ann", "Ann 3"]);
    assert!(Name::new(" \u{200b}").is_err());
}
