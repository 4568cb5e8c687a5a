//! No text is clipped, spills, overlaps or lacks a glyph, in any language.

use std::{cell::RefCell, collections::BTreeSet, rc::Rc};

use super::support::{open, tap};
use crate::{
    arcade::{
        Arcade,
        game_list::GAMES,
        navigation::Reply,
        options::RunLanguage,
        screens::{Attract, GameMenu, PLAYERS, help::Help, settings},
        stress::Monkey,
    },
    input::{Button::*, InputEvent, Key, Switch},
    raster::{
        Frame, SCREEN,
        palette::{VOID, WHITE},
        tests::proofs::{self, Proof, lacking_glyphs},
    },
    rules::Rng,
    text::Language,
};

/// Text that flies, slides or unrolls may cross other text on its way, so only what is the same this much later counts.
const TICKS_TO_MOVE_ON: usize = 45;

fn proofs_in(language: Language, arcade: &mut Arcade) -> Vec<Proof> {
    let own = std::mem::replace(&mut arcade.world.language, RunLanguage::Forced(language));
    let proofs = proofs::of(|| arcade.draw(&mut Frame::default().canvas()));
    arcade.world.language = own;
    arcade.world.speak();
    proofs
}

fn faults_now(arcade: &mut Arcade) -> BTreeSet<String> {
    let (screen, drawn) = (arcade.screen_name(), Language::ALL.map(|language| proofs_in(language, arcade)));
    let english = &drawn[Language::English as usize];
    let fault = |proof: &Proof| {
        // A panel's rim is only pixels. But where English lies on plain ground, a translation that does not has crossed one.
        let is_original = |other: &&Proof| (other.anchor, other.font) == (proof.anchor, proof.font);
        let original = english.iter().rfind(is_original).filter(|original| original.bounds.w < proof.bounds.w);
        let crosses_rim = !proof.is_on_plain_ground && original.is_some_and(|original| original.is_on_plain_ground);
        let is_cut = proof.text.ends_with("...") && original_is_whole(english.iter().rfind(is_original));
        let kind = match &proof.misfit {
            Some(misfit) => format!("{misfit:?}"),
            None if crosses_rim => "crosses a rim".into(),
            None if is_cut => "is cut short".into(),
            None if !lacking_glyphs(&proof.text).is_empty() => "lacks a glyph".into(),
            None => return None,
        };
        Some(format!("{screen}: {:?} at {},{}: {kind}", proof.text, proof.bounds.x, proof.bounds.y))
    };
    let unpainted = (!paints_every_pixel(arcade)).then(|| format!("{screen}: some of the last frame shows through"));
    drawn.iter().flatten().filter_map(fault).chain(unpainted).collect()
}

/// Scenery is left out where something is meant to cover it.
fn paints_every_pixel(arcade: &mut Arcade) -> bool {
    let [on_black, on_white] = [VOID, WHITE].map(|last| {
        let mut frame = Frame::default();
        frame.canvas().fill(SCREEN, last);
        arcade.draw(&mut frame.canvas());
        frame
    });
    on_black == on_white
}

fn original_is_whole(original: Option<&Proof>) -> bool {
    original.is_some_and(|original| !original.text.ends_with("..."))
}

/// What is wrong with the text on this screen, in any language. If it finds anything, it lets some time pass.
pub fn faults(arcade: &mut Arcade) -> BTreeSet<String> {
    let at_first = faults_now(arcade);
    if at_first.is_empty() {
        return at_first;
    }
    (0..TICKS_TO_MOVE_ON).for_each(|_| drop(arcade.tick(&[])));
    &at_first & &faults_now(arcade)
}

fn assert_none(faults: &BTreeSet<String>) {
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults.iter().cloned()).join("\n"));
}

#[test]
fn text_fits_wherever_the_monkey_goes() {
    let (mut monkey, found) = (Monkey::new(2), Rc::new(RefCell::new(BTreeSet::new())));
    let shared = Rc::clone(&found);
    monkey.onlooker = Box::new(move |arcade| shared.borrow_mut().extend(faults(arcade)));
    (0..32).for_each(|_| monkey.spell().unwrap());
    assert!(monkey.visits.len() > 12, "{:?}", monkey.visits);
    assert_none(&found.borrow());
}

/// Presses at random, and goes back to where `start` leads whenever that reaches the lobby or a round.
fn wander(kiosk: bool, presses: usize, start: impl Fn(&mut Arcade)) -> BTreeSet<String> {
    let (mut arcade, mut rng, mut found) = (open(1, None, kiosk), Rng::new(1, "wander"), BTreeSet::new());
    // Korean from the start, since a screen may keep words from when it opened.
    arcade.world.language = RunLanguage::Forced(Language::Korean);
    for _ in 0..presses {
        if ["lobby", "play", "dealing", "capture", "wizard"].contains(&arcade.screen_name()) {
            arcade.obey(Reply::Home);
            start(&mut arcade);
        }
        found.extend(faults(&mut arcade));
        tap(&mut arcade, 0, *rng.pick(&[Down, Down, Down, Down, Up, Right, Right, Left, South, South, East]).unwrap());
    }
    found
}

#[test]
fn text_fits_in_every_games_menu_and_settings() {
    let menu_of =
        |&game| wander(false, 250, move |arcade| _ = arcade.obey(Reply::open(GameMenu::new(game, &arcade.world))));
    assert_none(&GAMES.iter().flat_map(menu_of).collect());
}

#[test]
fn text_fits_on_every_page_of_help() {
    let (mut arcade, mut found) = (open(1, None, false), BTreeSet::new());
    for &game in GAMES {
        arcade.obey(Reply::Home.then(Reply::open(Help::new(game, &arcade.world))));
        for _ in 0..12 {
            found.extend(faults(&mut arcade));
            tap(&mut arcade, 0, Right);
        }
    }
    assert_none(&found);
}

#[test]
fn text_fits_in_the_settings_the_players_pages_and_the_operators() {
    let settings = wander(false, 400, |arcade| _ = arcade.obey(settings::of_console()));
    let players = wander(false, 150, |arcade| arcade.hold(PLAYERS, 1).unwrap());
    let f2 = [Switch::Down, Switch::Up].map(|switch| InputEvent::Key { key: Key::F2, switch, text: None });
    let operator = wander(true, 600, |arcade| drop(arcade.tick(&f2)));
    assert_none(&[settings, players, operator].into_iter().flatten().collect());
}

#[test]
fn text_fits_in_attract_mode() {
    let (mut arcade, mut found) = (open(1, None, true), BTreeSet::new());
    arcade.obey(Reply::open(Attract::new(&arcade.world)));
    for _ in 0..60 {
        (0..200).for_each(|_| drop(arcade.tick(&[])));
        found.extend(faults(&mut arcade));
    }
    assert_none(&found);
}
