//! Real pads: the wizard, and rumble.

use tempfile::TempDir;

use super::support::open;
use crate::{
    arcade::{Arcade, game_list::look_up},
    input::{Button, InputEvent, PadEvent, PadModel, PadStyle, Switch},
};

#[test]
fn an_unknown_board_is_learnt_by_the_wizard_and_remembered() {
    let folder = TempDir::new().unwrap();
    let plug = |arcade: &mut Arcade| {
        let model = PadModel {
            id: "board".into(),
            name: "Board".into(),
            port: None,
            is_known: false,
            style: PadStyle::Numbered,
            buttons: Vec::new(),
        };
        arcade.tick(&[InputEvent::Device(3, PadEvent::Connected(model))]);
    };
    let press = |arcade: &mut Arcade, code, ticks| {
        let event = |switch| [InputEvent::Device(3, PadEvent::Button { code, switch, meaning: None })];
        arcade.tick(&event(Switch::Down));
        (0..ticks).for_each(|_| drop(arcade.tick(&[])));
        arcade.tick(&event(Switch::Up));
    };
    let mut arcade = open(1, Some(&folder), false);
    plug(&mut arcade);
    press(&mut arcade, 4, 5);
    assert_eq!(arcade.screen_name(), "lobby");
    press(&mut arcade, 4, 70);
    assert_eq!(arcade.screen_name(), "wizard");
    // The second 0 is refused as taken; the last five steps are skipped.
    [0, 0, 1, 2, 3, 4, 5, 6].into_iter().for_each(|code| press(&mut arcade, code, 3));
    (0..5).for_each(|_| press(&mut arcade, 0, 70));
    assert_eq!(arcade.screen_name(), "lobby");
    arcade.shut_down();

    let mut arcade = open(1, Some(&folder), false);
    assert_eq!(
        arcade.world.bindings().layout("board").iter().map(|&(_, button)| button).next_back(),
        Some(Button::Start)
    );
    plug(&mut arcade);
    press(&mut arcade, 4, 70);
    assert_eq!(arcade.screen_name(), "menu");
}

#[test]
fn only_the_pad_of_the_player_concerned_rumbles() {
    // Pads 7 and 8 take seats 0 and 1. The second drops pieces until it is out.
    for (mode, rivals) in [("marathon", &[][..]), ("versus", &[0, 1])] {
        let mut arcade = open(1, None, false);
        for device in [7, 8] {
            let model = PadModel {
                id: "pad".into(),
                name: "Pad".into(),
                port: None,
                is_known: true,
                style: PadStyle::Xbox,
                buttons: Button::ALL.into(),
            };
            arcade.tick(&[InputEvent::Device(device, PadEvent::Connected(model))]);
        }
        let (game, mode) = look_up("blocks", Some(mode)).unwrap();
        arcade.play(game, mode);
        let tap = |seat, button| [Switch::Down, Switch::Up].map(|switch| InputEvent::Pad { seat, button, switch });
        rivals.iter().for_each(|&seat| drop(arcade.tick(&tap(seat, Button::South))));
        (0..95).for_each(|_| drop(arcade.tick(&[])));
        let shaken = (0..200).find_map(|_| {
            // In a match, the first pad is the last to be touched.
            let fidget = if rivals.is_empty() { Vec::new() } else { tap(0, Button::Down).into() };
            let dropped = arcade.tick(&[tap(1, Button::Up).into(), fidget].concat());
            let outputs = std::iter::once(dropped).chain((0..9).map(|_| arcade.tick(&[])));
            outputs.map(|output| output.rumbles).find(|rumbles| !rumbles.is_empty())
        });
        assert_eq!(shaken, Some([(8, 255)].into()), "{}", mode.id);
    }
}

#[test]
fn without_the_focus_only_a_cabinet_hears_pads() {
    for (kiosk, screen) in [(false, "lobby"), (true, "menu")] {
        let mut arcade = open(1, None, kiosk);
        let tap = [Switch::Down, Switch::Up].map(|switch| InputEvent::Pad { seat: 0, button: Button::South, switch });
        arcade.set_focused(false);
        arcade.tick(&tap);
        assert_eq!(arcade.screen_name(), screen);
        arcade.set_focused(true);
        arcade.tick(&tap);
        assert_ne!(arcade.screen_name(), screen);
    }
}

#[test]
fn both_turn_buttons_hold_in_blocks_unless_the_pad_is_known_to_have_shoulders() {
    let rolls_into_a_hold = |style, buttons: &[Button]| {
        let mut arcade = open(1, None, false);
        let model = PadModel {
            id: "pad".into(),
            name: "Pad".into(),
            port: None,
            is_known: true,
            style,
            buttons: buttons.into(),
        };
        arcade.tick(&[InputEvent::Device(0, PadEvent::Connected(model))]);
        let (game, mode) = crate::arcade::game_list::look_up("blocks", Some("sprint")).unwrap();
        arcade.play(game, mode);
        for button in [Button::South, Button::East] {
            arcade.tick(&[InputEvent::Pad { seat: 0, button, switch: Switch::Down }]);
        }
        super::support::state(&arcade)["players"][0]["field"]["hold"].is_string()
    };
    assert!(!rolls_into_a_hold(PadStyle::Xbox, &Button::ALL));
    assert!(rolls_into_a_hold(PadStyle::Nintendo, &[Button::South, Button::East, Button::Start]));
    assert!(rolls_into_a_hold(PadStyle::Numbered, &Button::ALL), "an encoder's buttons may have no wires");
}
