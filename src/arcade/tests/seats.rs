//! Seats, where scripts cannot reach: real pads, several events in one tick, and a mode for four.

use serde_json::json;
use tempfile::TempDir;

use super::support::{choose, finish_dealing, open, start, state, tap};
use crate::{
    arcade::{
        Arcade, Name,
        game_list::look_up,
        navigation::{Reply, RoundRequest},
        options::{LANGUAGE, RUMBLE},
        stress::random_input::RandomInput,
    },
    games::Mode,
    input::{Button, InputEvent, Key, KeySet, PadEvent, PadModel, PadStyle, Switch},
    raster::{Frame, tests::proofs},
    text::Language,
};

/// The make tells the console whether this is a pad that has come back.
fn plug(arcade: &mut Arcade, device: usize, make: &str) {
    let (id, name, buttons) = (make.into(), make.into(), Button::ALL.into());
    let model = PadModel { id, name, port: None, is_known: make != "unknown", style: PadStyle::Xbox, buttons };
    arcade.tick(&[InputEvent::Device(device, PadEvent::Connected(model))]);
}

fn unplug(arcade: &mut Arcade, device: usize) {
    arcade.tick(&[InputEvent::Device(device, PadEvent::Removed)]);
}

fn wait(arcade: &mut Arcade, ticks: u32) {
    (0..ticks).for_each(|_| drop(arcade.tick(&[])));
}

/// A mode of Blocks under way, with pads 0 and 1 plugged in.
fn blocks(mode: &str, kiosk: bool) -> Arcade {
    let (mut arcade, (game, mode)) = (open(1, None, kiosk), look_up("blocks", Some(mode)).unwrap());
    plug(&mut arcade, 0, "first");
    plug(&mut arcade, 1, "second");
    start(&mut arcade, game, mode);
    wait(&mut arcade, 95);
    arcade
}

fn pieces(arcade: &Arcade, seat: usize) -> u64 {
    state(arcade)["players"][seat]["figures"]["pieces"].as_u64().unwrap()
}

fn controllers(arcade: &Arcade) -> String {
    let seats = json!(arcade.seat_states());
    Vec::from_iter(seats.as_array().unwrap().iter().map(|seat| seat["controller"].as_str().unwrap_or("none"))).join(" ")
}

fn down(key: Key) -> InputEvent {
    InputEvent::Key { key, switch: Switch::Down, text: None }
}

#[test]
fn only_the_owners_unplugging_pauses_a_solo_game_and_then_any_pad_takes_over() {
    for kiosk in [false, true] {
        let mut arcade = blocks("marathon", kiosk);
        tap(&mut arcade, 0, Button::Up);
        unplug(&mut arcade, 1);
        assert_eq!(arcade.screen_name(), "play");
        plug(&mut arcade, 1, "second");
        unplug(&mut arcade, 0);
        assert_eq!(arcade.screen_name(), "paused");
        tap(&mut arcade, 1, Button::South);
        wait(&mut arcade, 95);
        tap(&mut arcade, 1, Button::Up);
        plug(&mut arcade, 0, "first");
        wait(&mut arcade, 30);
        tap(&mut arcade, 0, Button::Up);
        assert_eq!(pieces(&arcade, 0), 2);
    }
}

#[test]
fn a_game_on_the_keyboard_goes_on_when_a_pad_is_unplugged() {
    let mut arcade = blocks("marathon", false);
    arcade.tick(&[down(Key::Space)]);
    unplug(&mut arcade, 0);
    assert_eq!(arcade.screen_name(), "play");
}

#[test]
fn a_strangers_unknown_pad_opens_no_wizard_over_a_game() {
    for (is_owned, screen) in [(true, "play"), (false, "wizard")] {
        let mut arcade = blocks("marathon", false);
        if is_owned {
            tap(&mut arcade, 0, Button::Left);
        }
        plug(&mut arcade, 2, "unknown");
        arcade.tick(&[InputEvent::Device(2, PadEvent::Button { code: 1, switch: Switch::Down, meaning: None })]);
        wait(&mut arcade, 70);
        assert_eq!(arcade.screen_name(), screen);
    }
}

#[test]
fn an_unplugged_seat_pauses_its_match_and_goes_to_the_pad_that_returns_or_to_a_new_one() {
    for (make, pad) in [("second", 1), ("third", 2)] {
        let mut arcade = blocks("versus", false);
        unplug(&mut arcade, 1);
        assert_eq!(arcade.screen_name(), "paused");
        tap(&mut arcade, 0, Button::South);
        let clock = state(&arcade)["ticks"].clone();
        wait(&mut arcade, 200);
        assert_eq!((controllers(&arcade).as_str(), &state(&arcade)["ticks"]), ("pad-0 none", &clock));
        plug(&mut arcade, 5, make);
        if make == "third" {
            tap(&mut arcade, pad, Button::South);
        }
        wait(&mut arcade, 95);
        tap(&mut arcade, pad, Button::Up);
        assert_eq!([pieces(&arcade, 0), pieces(&arcade, 1)], [0, 1], "{make}");
    }
}

#[test]
fn a_press_counts_when_its_tick_also_stops_the_game_and_the_clock_moves_once() {
    for (stop, kiosk) in [(down(Key::Escape), false), (InputEvent::FocusLost, false), (down(Key::F2), true)] {
        let mut arcade = blocks("marathon", kiosk);
        arcade.tick(&[down(Key::Space), stop.clone()]);
        assert_ne!(arcade.screen_name(), "play");
        assert_eq!((pieces(&arcade, 0), &state(&arcade)["ticks"]), (1, &json!(96)), "{stop:?}");
    }
    let mut arcade = blocks("marathon", false);
    arcade.tick(&[down(Key::Space), down(Key::KeyR)]);
    assert_eq!(pieces(&arcade, 0), 0);
    assert!(arcade.world.rounds.take_back_on_offer().unwrap().score() > 0);
}

#[test]
fn a_pad_rumbles_only_if_its_own_player_wants_that() {
    let (mut arcade, (game, mode)) = (open(1, None, false), look_up("blocks", Some("versus")).unwrap());
    for (name, wants_rumble) in [("Bob", 1), ("Ann", 0)] {
        arcade.choose_player_named(&Name::new(name).unwrap()).unwrap();
        arcade.set(&RUMBLE, wants_rumble);
    }
    plug(&mut arcade, 7, "first");
    plug(&mut arcade, 8, "second");
    choose(&mut arcade, game, mode);
    tap(&mut arcade, 0, Button::South);
    [Button::South, Button::Left, Button::South].into_iter().for_each(|button| tap(&mut arcade, 1, button));
    assert_eq!(json!(arcade.seat_states())[1]["player"], "Bob");
    let mut shaken = Vec::new();
    // Each in turn drops pieces until they top out.
    for tick in 0..900 {
        let switch = if tick % 10 == 0 { Switch::Down } else { Switch::Up };
        let drop = InputEvent::Pad { seat: u8::from(tick >= 400), button: Button::Up, switch };
        shaken.extend(arcade.tick(&[drop]).rumbles.into_keys());
    }
    assert!((0..2).all(|seat| state(&arcade)["players"][seat]["wins"] != 0));
    shaken.dedup();
    assert_eq!(shaken, [8]);
}

/// No game has one yet, so the console is given one of Half Moon's with more seats.
fn mode_for(players: u32) -> &'static Mode {
    Box::leak(Box::new(Mode { players, ..*look_up("moon", Some("duel")).unwrap().1 }))
}

#[test]
fn four_join_on_pads_and_halves_of_the_keyboard_and_nobody_sits_twice() {
    let (mut arcade, (game, _)) = (open(1, None, false), look_up("moon", None).unwrap());
    for name in ["Cy", "Bob", "Ann"] {
        arcade.choose_player_named(&Name::new(name).unwrap()).unwrap();
    }
    choose(&mut arcade, game, mode_for(4));
    let key = |arcade: &mut Arcade, key| {
        arcade.tick(&[Switch::Down, Switch::Up].map(|switch| InputEvent::Key { key, switch, text: None }));
    };
    [Button::South, Button::Left, Button::South].into_iter().for_each(|button| tap(&mut arcade, 3, button));
    [Key::Enter, Key::KeyV, Key::ArrowLeft].into_iter().for_each(|own| key(&mut arcade, own));
    tap(&mut arcade, 2, Button::South);
    assert_eq!(controllers(&arcade), "left-keys right-keys pad-2 pad-3");
    tap(&mut arcade, 2, Button::South);
    key(&mut arcade, Key::KeyV);
    assert!(arcade.world.seats.are_being_filled());
    key(&mut arcade, Key::KeyL);
    assert!(!arcade.world.seats.are_being_filled());
    let seats = json!(arcade.seat_states());
    assert_eq!(json!([0, 1, 2, 3].map(|seat| &seats[seat]["player"])), json!(["Ann", "Cy", null, "Bob"]));
}

#[test]
fn a_monkey_at_the_join_screen_seats_no_player_twice_and_leaves_a_way_out() {
    let (mut frame, mut filled) = (Frame::default(), 0);
    for seed in 0..60 {
        let mut arcade = open(seed, None, seed % 5 == 0);
        for name in ["Bob", "Ann"].into_iter().filter(|_| seed % 5 != 0) {
            arcade.choose_player_named(&Name::new(name).unwrap()).unwrap();
        }
        let (game, mode) = match seed % 4 {
            0 => look_up("blocks", Some("versus")).unwrap(),
            more => (look_up("moon", None).unwrap().0, mode_for(1 + more as u32)),
        };
        choose(&mut arcade, game, mode);
        let mut input = RandomInput::new(seed, &[]);
        for tick in 0..20 * seed {
            arcade.checked_tick(&input.next(true, KeySet::Desktop)).unwrap();
            if tick % 97 == 0 {
                arcade.draw(&mut frame.canvas());
            }
            let mut players = Vec::from_iter(arcade.world.seats.people().into_iter().filter_map(|person| person.id()));
            players.sort_unstable();
            assert!(players.windows(2).all(|pair| pair[0] != pair[1]), "seed {seed}");
            if !arcade.world.seats.are_being_filled() {
                filled += u32::from(arcade.world.seats.is_match());
                break;
            }
        }
        arcade.find_way_out().unwrap_or_else(|fault| panic!("seed {seed}: {fault}"));
    }
    assert!(filled >= 20, "only {filled} matches were joined");
}

#[test]
fn a_pad_cannot_restart_a_game_until_it_has_played_it() {
    let mut arcade = blocks("marathon", false);
    arcade.tick(&[down(Key::Space)]);
    tap(&mut arcade, 1, Button::North);
    assert_eq!(pieces(&arcade, 0), 1);
    tap(&mut arcade, 1, Button::Left);
    tap(&mut arcade, 1, Button::North);
    assert_eq!(pieces(&arcade, 0), 0);
}

#[test]
fn a_match_has_not_begun_during_its_countdown() {
    let (mut arcade, (game, mode)) = (open(1, None, false), look_up("blocks", Some("versus")).unwrap());
    choose(&mut arcade, game, mode);
    (0..2).for_each(|pad| tap(&mut arcade, pad, Button::South));
    let has_begun = [80, 15].map(|ticks| {
        wait(&mut arcade, ticks);
        arcade.world.round().unwrap().has_begun()
    });
    assert_eq!(has_begun, [false, true]);
}

#[test]
fn the_first_seat_is_kept_for_the_pad_that_chose_the_match_whatever_is_pressed_while_it_is_dealt() {
    let (mut arcade, (game, mode)) = (open(1, None, false), look_up("pentathlon", Some("party")).unwrap());
    tap(&mut arcade, 2, Button::Right);
    arcade.obey(Reply::Round(RoundRequest::Start(game, mode)));
    tap(&mut arcade, 1, Button::South);
    assert_eq!(arcade.screen_name(), "dealing");
    finish_dealing(&mut arcade);
    [1, 2].into_iter().for_each(|pad| tap(&mut arcade, pad, Button::South));
    assert_eq!(controllers(&arcade), "pad-2 pad-1");
}

#[test]
fn a_pad_joins_as_whoever_had_it_in_its_last_match_unless_they_have_a_seat() {
    let mut arcade = open(1, None, false);
    let switch_to = |arcade: &mut Arcade, name| arcade.choose_player_named(&Name::new(name).unwrap()).unwrap();
    let join = |arcade: &mut Arcade, game, mode, pads: [u8; 2]| {
        let (game, mode) = look_up(game, Some(mode)).unwrap();
        arcade.obey(Reply::Home);
        tap(arcade, pads[0], Button::Right);
        choose(arcade, game, mode);
        pads.into_iter().for_each(|pad| tap(arcade, pad, Button::South));
        json!(arcade.seat_states())[1]["player"].clone()
    };
    for name in ["Cy", "Bob", "Ann"] {
        switch_to(&mut arcade, name);
    }
    assert_eq!(join(&mut arcade, "blocks", "versus", [0, 1]), json!(null));
    [Button::Left, Button::South].into_iter().for_each(|button| tap(&mut arcade, 1, button));
    finish_dealing(&mut arcade);
    assert_eq!(join(&mut arcade, "words", "duel", [0, 1]), "Bob");
    assert_eq!(join(&mut arcade, "words", "duel", [0, 2]), json!(null));
    switch_to(&mut arcade, "Bob");
    assert_eq!(join(&mut arcade, "moon", "duel", [1, 0]), "Ann");
    assert_eq!(join(&mut arcade, "moon", "duel", [0, 1]), json!(null));
}

/// Ann, Bob and Cy have begun a party on pads 2, 0 and 1, and left it.
fn saved_party(folder: &TempDir) -> Arcade {
    let (mut arcade, (game, mode)) = (open(1, Some(folder), false), look_up("pentathlon", Some("party")).unwrap());
    for (name, language) in [("Cy", 0), ("Bob", 2), ("Ann", 0)] {
        arcade.choose_player_named(&Name::new(name).unwrap()).unwrap();
        arcade.set(&LANGUAGE, language);
    }
    choose(&mut arcade, game, mode);
    tap(&mut arcade, 2, Button::South);
    for pad in [0, 1] {
        [Button::South, Button::Left, Button::South].into_iter().for_each(|button| tap(&mut arcade, pad, button));
    }
    tap(&mut arcade, 2, Button::South);
    finish_dealing(&mut arcade);
    tap(&mut arcade, 2, Button::South);
    wait(&mut arcade, 240);
    arcade.obey(Reply::Home);
    arcade
}

fn resume_party(arcade: &mut Arcade) {
    arcade.resume(look_up("pentathlon", None).unwrap().0, None).unwrap();
    arcade.obey(Reply::Close);
}

#[test]
fn a_resumed_party_gives_each_pad_back_to_its_player_in_any_order() {
    let folder = TempDir::new().unwrap();
    let mut arcade = saved_party(&folder);
    resume_party(&mut arcade);
    [1, 0, 2].into_iter().for_each(|pad| tap(&mut arcade, pad, Button::South));
    assert_eq!(controllers(&arcade), "pad-2 pad-0 pad-1");
}

#[test]
fn a_resumed_match_with_a_guest_gives_each_pad_its_own_side() {
    let (folder, (game, mode)) = (TempDir::new().unwrap(), look_up("blocks", Some("versus")).unwrap());
    let mut arcade = open(1, Some(&folder), false);
    choose(&mut arcade, game, mode);
    [0, 1].into_iter().for_each(|pad| tap(&mut arcade, pad, Button::South));
    wait(&mut arcade, 600);
    tap(&mut arcade, 0, Button::Up);
    arcade.shut_down();
    let mut arcade = open(1, Some(&folder), false);
    arcade.resume(game, None).unwrap();
    arcade.obey(Reply::Close);
    [1, 0].into_iter().for_each(|pad| tap(&mut arcade, pad, Button::South));
    assert_eq!(controllers(&arcade), "pad-0 pad-1");
}

#[test]
fn escape_pauses_while_a_rival_holds_a_card_which_they_can_still_put_back() {
    let (mut arcade, (game, mode)) = (open(1, None, false), look_up("moon", Some("duel")).unwrap());
    let press = |arcade: &mut Arcade, key| {
        arcade.tick(&[down(key), InputEvent::Key { key, switch: Switch::Up, text: None }]);
    };
    choose(&mut arcade, game, mode);
    tap(&mut arcade, 0, Button::South);
    press(&mut arcade, Key::Enter);
    wait(&mut arcade, 900);
    assert_eq!(controllers(&arcade), "pad-0 keyboard");
    if arcade.world.round_status().unwrap().turn == Some(1) {
        (0..2).for_each(|_| press(&mut arcade, Key::Enter));
        wait(&mut arcade, 240);
    }
    assert_eq!(arcade.world.round_status().unwrap().turn, Some(0));
    let holds_card = |arcade: &Arcade| arcade.world.round_status().unwrap().has_popup;
    for (button, holds) in [(Button::South, true), (Button::East, false), (Button::South, true)] {
        tap(&mut arcade, 0, button);
        assert_eq!(holds_card(&arcade), holds);
    }
    press(&mut arcade, Key::Escape);
    assert_eq!(arcade.screen_name(), "paused");
}

#[test]
fn on_another_day_it_calls_its_players_by_name() {
    let folder = TempDir::new().unwrap();
    saved_party(&folder).shut_down();
    let mut arcade = open(1, Some(&folder), false);
    resume_party(&mut arcade);
    for (name, pad) in [("Ann", 1), ("Bob", 3), ("Cy", 0)] {
        let lines = proofs::of(|| arcade.draw(&mut Frame::default().canvas()));
        assert!(lines.iter().any(|line| line.text == format!("{name}, take your seat!")), "{name}");
        tap(&mut arcade, pad, Button::South);
    }
    assert_eq!(controllers(&arcade), "pad-1 pad-3 pad-0");
}

#[test]
fn each_heat_of_a_party_is_in_its_runners_language_and_the_standings_in_the_hosts() {
    let folder = TempDir::new().unwrap();
    let mut arcade = saved_party(&folder);
    resume_party(&mut arcade);
    (0..3).for_each(|pad| tap(&mut arcade, pad, Button::South));
    let mut spoken = Vec::new();
    while state(&arcade)["phase"] != "standings" {
        // Each drops pieces until they top out, and presses on.
        (0..3).for_each(|pad| tap(&mut arcade, pad, Button::Up));
        spoken.push(Language::spoken());
        let heat = state(&arcade)["current"].as_u64().unwrap();
        tap(&mut arcade, [2, 0, 1][heat as usize], Button::South);
    }
    spoken.push(Language::spoken());
    spoken.dedup();
    assert_eq!(spoken, [Language::English, Language::Korean, Language::English]);
}
