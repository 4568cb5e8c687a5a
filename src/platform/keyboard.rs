//! winit's keys as ours: moved by position, typed by character.

use winit::{
    event::KeyEvent,
    keyboard::{KeyCode, ModifiersState, PhysicalKey},
};

use crate::input::{InputEvent, Key, Switch};

/// What a desktop's window does itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Fullscreen,
    Screenshot,
    Paste,
}

pub fn shortcut(event: &KeyEvent, modifiers: ModifiersState) -> Option<Shortcut> {
    let key = key_of(event).filter(|_| event.state.is_pressed() && !event.repeat)?;
    match key {
        Key::F11 => Some(Shortcut::Fullscreen),
        Key::Enter if modifiers.alt_key() => Some(Shortcut::Fullscreen),
        Key::F12 => Some(Shortcut::Screenshot),
        Key::Insert if modifiers.shift_key() => Some(Shortcut::Paste),
        _ => (is_command(modifiers) && typed(key, event.logical_key.to_text()) == Some('v')).then_some(Shortcut::Paste),
    }
}

/// The system's repeats are dropped: the console has its own.
pub fn translate(event: &KeyEvent, modifiers: ModifiersState) -> Option<InputEvent> {
    let key = key_of(event).filter(|_| !event.repeat)?;
    let switch = if event.state.is_pressed() { Switch::Down } else { Switch::Up };
    Some(InputEvent::Key {
        key,
        switch,
        text: typed(key, event.logical_key.to_text()).filter(|_| !is_command(modifiers)),
    })
}

fn is_command(modifiers: ModifiersState) -> bool {
    modifiers.control_key() || modifiers.super_key()
}

fn key_of(event: &KeyEvent) -> Option<Key> {
    match event.physical_key {
        PhysicalKey::Code(KeyCode::SuperLeft) => Some(Key::MetaLeft),
        PhysicalKey::Code(KeyCode::SuperRight) => Some(Key::MetaRight),
        // The rest of winit's names are the W3C's.
        PhysicalKey::Code(code) => Key::from_code(&format!("{code:?}")),
        PhysicalKey::Unidentified(_) => None,
    }
}

/// The character that the layout gives, but by position for digits, which AZERTY
/// puts on Shift, and for letters that are not Latin.
pub(super) fn typed(key: Key, text: Option<&str>) -> Option<char> {
    let character = text.and_then(|text| text.chars().next()).filter(|character| !character.is_control());
    match (key.character(), character) {
        (Some(digit), _) if digit.is_ascii_digit() => Some(digit),
        (Some(letter), Some(foreign)) if foreign > '\u{24F}' => Some(letter),
        _ => character.map(|character| character.to_ascii_lowercase()),
    }
}
