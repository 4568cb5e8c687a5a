use super::keymap;
use crate::input::{Bindings, Device, Edge, InputEvent, Key, KeySet, Layout, Mapper, Signal, Source, Switch, menu};

fn key(mapper: &mut Mapper, key: Key, switch: Switch) -> Vec<(Source, Signal)> {
    mapper.map(
        &InputEvent::Key { key, switch, text: key.character() },
        menu::ALL,
        keymap(&Bindings::default(), &Layout::default()),
    )
}

#[test]
fn a_held_key_repeats_at_our_pace_and_not_the_systems() {
    let mut mapper = Mapper::new(KeySet::Desktop);
    assert_eq!(key(&mut mapper, Key::ArrowUp, Switch::Down)[0].1.pressed(), Some(menu::UP));
    assert_eq!(key(&mut mapper, Key::ArrowUp, Switch::Down), []);
    let repeats: Vec<u32> = (1..=30).filter(|_| !mapper.tick().is_empty()).collect();
    assert_eq!(repeats, [18, 23, 28]);
}

#[test]
fn losing_focus_releases_everything() {
    let mut mapper = Mapper::new(KeySet::Desktop);
    key(&mut mapper, Key::ArrowUp, Switch::Down);
    key(&mut mapper, Key::ArrowLeft, Switch::Down);
    assert_eq!(
        mapper.map(&InputEvent::FocusLost, menu::ALL, keymap(&Bindings::default(), &Layout::default())).len(),
        2
    );
    assert_eq!(mapper.held(), []);
}

#[test]
fn cabinet_keys_are_two_players_buttons_and_type_nothing() {
    let mut mapper = Mapper::new(KeySet::Cabinet);
    let confirm = |seat| {
        [(Source::Panel(seat), Signal::Command { command: menu::CONFIRM, edge: Edge::Pressed, device: Device::Panel })]
    };
    assert_eq!(key(&mut mapper, Key::ControlLeft, Switch::Down), confirm(0));
    assert_eq!(key(&mut mapper, Key::KeyA, Switch::Down), confirm(1));
}
