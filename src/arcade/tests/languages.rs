//! Whose language is spoken, and changing it.

use tempfile::TempDir;

use super::{
    results::{press, words_on},
    support::{setup, tap},
};
use crate::{
    arcade::{Arcade, Name, Setup, navigation::Reply, options::RunLanguage, screens::settings},
    input::{Button, InputEvent, Key},
    text::Language::{self, English, Korean},
};

const ROWS_ABOVE_LANGUAGE: usize = 10;

fn open(language: RunLanguage, folder: Option<&TempDir>) -> Arcade {
    Arcade::new(Setup { language, ..setup(1, folder, false) })
}

fn is_hangul(character: char) -> bool {
    ('가'..='힣').contains(&character)
}

/// That of most of the lines on the screen.
fn shown(arcade: &mut Arcade) -> Language {
    let lines = words_on(arcade);
    if lines.iter().filter(|line| line.contains(is_hangul)).count() * 3 > lines.len() { Korean } else { English }
}

/// Steps its row of the settings, which stay open.
fn step_language(arcade: &mut Arcade, button: Button) {
    arcade.obey(Reply::Home.then(settings::of_console()));
    (0..ROWS_ABOVE_LANGUAGE).for_each(|_| tap(arcade, 0, Button::Down));
    tap(arcade, 0, button);
}

#[test]
fn a_player_has_the_systems_language_until_they_choose_and_then_their_own() {
    let folder = TempDir::new().unwrap();
    let [ann, bob] = ["Ann", "Bob"].map(|name| Name::new(name).unwrap());
    let mut arcade = open(RunLanguage::Usual(Korean), Some(&folder));
    for name in [&ann, &bob] {
        arcade.choose_player_named(name).unwrap();
        assert_eq!(shown(&mut arcade), Korean);
    }
    step_language(&mut arcade, Button::Right);
    assert_eq!(shown(&mut arcade), English);
    arcade.shut_down();

    let mut arcade = open(RunLanguage::Usual(Korean), Some(&folder));
    let languages = [&ann, &bob].map(|name| {
        arcade.choose_player_named(name).unwrap();
        shown(&mut arcade)
    });
    assert_eq!(languages, [Korean, English]);
}

#[test]
fn the_flag_overrules_the_setting_until_that_is_changed() {
    let folder = TempDir::new().unwrap();
    let mut arcade = open(RunLanguage::default(), Some(&folder));
    step_language(&mut arcade, Button::Left);
    assert_eq!(shown(&mut arcade), Korean);
    arcade.shut_down();

    let mut arcade = open(RunLanguage::Forced(English), Some(&folder));
    assert_eq!(shown(&mut arcade), English);
    step_language(&mut arcade, Button::Left);
    step_language(&mut arcade, Button::Right);
    assert_eq!(shown(&mut arcade), Korean);
}

#[test]
fn a_change_leaves_nothing_in_the_old_language() {
    let [mut changed, mut always] = [English, Korean].map(|usual| open(RunLanguage::Usual(usual), None));
    for arcade in [&mut changed, &mut always] {
        step_language(arcade, Button::Left);
    }
    assert_eq!(words_on(&mut changed), words_on(&mut always));
    for arcade in [&mut changed, &mut always] {
        tap(arcade, 0, Button::East);
        assert_eq!(arcade.screen_name(), "lobby");
    }
    assert_eq!(words_on(&mut changed), words_on(&mut always));
}

#[test]
fn consoles_on_one_thread_keep_their_own_languages() {
    let mut consoles = Language::ALL.map(|usual| open(RunLanguage::Usual(usual), None));
    for _ in 0..2 {
        assert_eq!(consoles.each_mut().map(shown), Language::ALL);
    }
}

#[test]
fn a_korean_keyboards_own_key_changes_the_letters_of_a_name() {
    for (language, key, name) in
        [(Korean, Key::Lang1, "가rk가"), (Korean, Key::AltRight, "가rk가"), (English, Key::AltRight, "Rkrkrk")]
    {
        let mut arcade = open(RunLanguage::Usual(language), None);
        [Key::Tab, Key::Enter, Key::Enter].into_iter().for_each(|key| press(&mut arcade, key));
        assert_eq!(arcade.screen_name(), "name");
        for _ in 0..3 {
            "rk".chars().for_each(|letter| drop(arcade.tick(&[InputEvent::Text(letter)])));
            press(&mut arcade, key);
        }
        (0..2).for_each(|_| press(&mut arcade, Key::Enter));
        assert_eq!(arcade.world.data.players()[0].name(), name, "{key:?}");
    }
}
