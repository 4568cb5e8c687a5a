//! Sudoku and Blocks on keyboards that are not American.

use super::support::open;
use crate::{
    arcade::{Arcade, game_list::look_up},
    input::{InputEvent, Key, Modifiers, Switch},
};

const GERMAN: &[(Key, char)] = &[(Key::KeyZ, 'y'), (Key::KeyY, 'z')];
const FRENCH: &[(Key, char)] = &[(Key::KeyZ, 'w'), (Key::KeyW, 'z'), (Key::Digit1, '&')];
const DVORAK: &[(Key, char)] =
    &[(Key::KeyZ, ';'), (Key::Slash, 'z'), (Key::KeyY, 'f'), (Key::KeyF, 'u'), (Key::KeyT, 'y')];

fn playing(game: &str, layout: &[(Key, char)]) -> Arcade {
    let (mut arcade, (game, mode)) = (open(1, None, false), look_up(game, None).unwrap());
    arcade.play(game, mode);
    arcade.tick(&[InputEvent::Layout(layout.into())]);
    arcade
}

fn event(key: Key, switch: Switch) -> InputEvent {
    InputEvent::Key { key, switch, text: None }
}

/// Presses `keys` in order and lets them go, and gives the actions recorded so far.
fn chord(arcade: &mut Arcade, keys: &[Key]) -> Vec<serde_json::Value> {
    for switch in [Switch::Down, Switch::Up] {
        keys.iter().for_each(|&key| drop(arcade.tick(&[event(key, switch)])));
    }
    let recording = serde_json::json!(arcade.session().unwrap().rules().recording());
    recording["actions"].as_array().unwrap().iter().map(|pair| pair[1].clone()).collect()
}

#[test]
fn undo_and_redo_go_by_the_letter_typed_with_or_without_ctrl() {
    for (layout, z, y, f) in [
        (GERMAN, Key::KeyY, Key::KeyZ, Key::KeyF),
        (FRENCH, Key::KeyW, Key::KeyY, Key::KeyF),
        (DVORAK, Key::Slash, Key::KeyT, Key::KeyY),
    ] {
        let (mut arcade, control) = (playing("sudoku", layout), Key::ControlLeft);
        let chords: [&[Key]; 7] =
            [&[f], &[z], &[y], &[control, z], &[control, Key::ShiftLeft, z], &[control, z], &[control, y]];
        let actions = chords.map(|keys| chord(&mut arcade, keys));
        assert_eq!(actions[6], ["fill_notes", "undo", "redo", "undo", "redo", "undo", "redo"], "{layout:?}");
    }
}

#[test]
fn a_latched_modifier_counts_like_one_that_is_held() {
    let mut arcade = playing("sudoku", &[]);
    arcade.tick(&[InputEvent::Modifiers(Modifiers { control: true, ..Modifiers::default() })]);
    assert_eq!(chord(&mut arcade, &[Key::KeyR]).len(), 0);
    arcade.tick(&[InputEvent::Modifiers(Modifiers::default())]);
    assert_eq!(chord(&mut arcade, &[Key::KeyR]).len(), 1);
}

#[test]
fn turns_go_by_position() {
    let turned = |layout| chord(&mut playing("blocks", layout), &[Key::KeyZ]);
    assert_eq!(turned(&[]).len(), 1);
    assert_eq!([GERMAN, FRENCH, DVORAK].map(turned), [(); 3].map(|()| turned(&[])));
}

#[test]
fn where_digits_need_shift_it_writes_them_in_ink_and_alt_writes_notes() {
    let written = |layout, keys: &[Key]| chord(&mut playing("sudoku", layout), keys);
    let (ink, note) = (written(&[], &[Key::Digit1]), written(&[], &[Key::ShiftLeft, Key::Digit1]));
    assert_ne!(ink, note);
    assert_eq!(written(FRENCH, &[Key::ShiftLeft, Key::Digit1]), ink);
    assert_eq!(written(FRENCH, &[Key::Digit1]), ink);
    assert_eq!(written(FRENCH, &[Key::AltLeft, Key::Digit1]), note);

    // Where the layout is learnt only from that very press.
    let mut late = playing("sudoku", &[]);
    late.tick(&[event(Key::ShiftLeft, Switch::Down)]);
    late.tick(&[InputEvent::KeyCap(Key::Digit1, '&'), event(Key::Digit1, Switch::Down)]);
    assert_eq!(chord(&mut late, &[]), ink);

    let mut switched = playing("sudoku", &[(Key::Digit1, '&'), (Key::Digit2, 'é')]);
    switched.tick(&[event(Key::ShiftLeft, Switch::Down)]);
    switched.tick(&[InputEvent::KeyCap(Key::Digit1, '1'), event(Key::Digit1, Switch::Down)]);
    assert_eq!(chord(&mut switched, &[]), note);
}

#[test]
fn a_switch_to_a_layout_with_no_latin_letters_goes_back_to_places() {
    let mut arcade = playing("sudoku", GERMAN);
    chord(&mut arcade, &[Key::KeyF]);
    arcade.tick(&[InputEvent::KeyCap(Key::KeyZ, 'я')]);
    assert_eq!(chord(&mut arcade, &[Key::KeyZ]), ["fill_notes", "undo"]);
}
