//! winit's keys as ours: moved by position, typed by character.

use winit::{
    event::KeyEvent,
    keyboard::{Key as Logical, KeyCode, ModifiersState, NamedKey, PhysicalKey},
    platform::modifier_supplement::KeyEventExtModifierSupplement,
};

use crate::input::{InputEvent, Key, Modifiers, Switch};

/// What a desktop's window does itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Fullscreen,
    Screenshot,
    Paste,
}

pub fn shortcut(event: &KeyEvent, modifiers: Modifiers) -> Option<Shortcut> {
    let key = key_of(event).filter(|_| event.state.is_pressed() && !event.repeat)?;
    match key {
        Key::F11 => Some(Shortcut::Fullscreen),
        Key::Enter if modifiers.alt => Some(Shortcut::Fullscreen),
        Key::F12 => Some(Shortcut::Screenshot),
        Key::Insert if modifiers.shift => Some(Shortcut::Paste),
        _ => (modifiers.control && typed(key, event.logical_key.to_text()) == Some('v')).then_some(Shortcut::Paste),
    }
}

/// A key's event, after what a press tells of the layout. The system's repeats are dropped: the console has its own.
pub fn translate(event: &KeyEvent, modifiers: Modifiers) -> Vec<InputEvent> {
    let Some(key) = key_of(event).filter(|_| !event.repeat) else { return Vec::new() };
    let switch = if event.state.is_pressed() { Switch::Down } else { Switch::Up };
    let cap = match event.key_without_modifiers() {
        Logical::Character(text) => text.chars().next(),
        Logical::Dead(accent) => accent,
        Logical::Named(_) | Logical::Unidentified(_) => None,
    };
    let layout = cap.filter(|_| switch == Switch::Down).map(|cap| InputEvent::KeyCap(key, cap));
    let text = typed(key, event.logical_key.to_text()).map(|character| in_case(character, modifiers));
    layout.into_iter().chain([InputEvent::Key { key, switch, text }]).collect()
}

/// Only Shift makes a capital. In Hangul a capital is another letter, which Caps Lock must not give.
pub(super) fn in_case(character: char, modifiers: Modifiers) -> char {
    if modifiers.shift { character.to_ascii_uppercase() } else { character }
}

pub fn modifiers(state: ModifiersState) -> Modifiers {
    Modifiers { shift: state.shift_key(), control: state.control_key() || state.super_key(), alt: state.alt_key() }
}

fn key_of(event: &KeyEvent) -> Option<Key> {
    let place = match event.physical_key {
        PhysicalKey::Code(code) => key_at(code),
        PhysicalKey::Unidentified(_) => None,
    };
    match event.key_without_modifiers() {
        Logical::Named(name) => remapped(place, name).or(place),
        _ => place,
    }
}

pub fn key_at(code: KeyCode) -> Option<Key> {
    match code {
        KeyCode::SuperLeft => Some(Key::MetaLeft),
        KeyCode::SuperRight => Some(Key::MetaRight),
        // The rest of winit's names are the W3C's.
        code => Key::from_code(&format!("{code:?}")),
    }
}

/// The key that the one at `place` stands in for, if the player has given it another's job, as with Caps Lock for Esc.
pub(super) fn remapped(place: Option<Key>, name: NamedKey) -> Option<Key> {
    let keys: &[Key] = match name {
        NamedKey::Escape => &[Key::Escape],
        NamedKey::Backspace => &[Key::Backspace],
        NamedKey::Tab => &[Key::Tab],
        NamedKey::CapsLock => &[Key::CapsLock],
        NamedKey::Enter => &[Key::Enter, Key::NumpadEnter],
        NamedKey::Shift => &[Key::ShiftLeft, Key::ShiftRight],
        NamedKey::Control => &[Key::ControlLeft, Key::ControlRight],
        NamedKey::Alt => &[Key::AltLeft, Key::AltRight],
        NamedKey::Super => &[Key::MetaLeft, Key::MetaRight],
        _ => return None,
    };
    place.is_none_or(|place| !keys.contains(&place)).then_some(keys[0])
}

/// The character that the layout gives, but by position for digits, which AZERTY
/// puts on Shift, and for letters that are not Latin.
pub(super) fn typed(key: Key, text: Option<&str>) -> Option<char> {
    let character = text.and_then(|text| text.chars().next()).filter(|character| !character.is_control());
    match (key.character(), character) {
        (Some(digit), _) if digit.is_ascii_digit() => Some(digit),
        (Some(letter), Some(foreign)) if foreign > '\u{24F}' => Some(letter),
        _ => character.and_then(|character| character.to_lowercase().next()),
    }
}
