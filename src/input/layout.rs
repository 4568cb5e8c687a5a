//! What is printed on the keys of the keyboard in use.

use std::collections::BTreeMap;

use super::key::Key;
use crate::text::controls as text;

/// The fonts have Latin-1. A key that types anything else also bears its US letter.
const LAST_DRAWABLE: char = 'ÿ';

/// What each key types by itself. One that is not known is taken to be as on a US keyboard.
#[derive(Clone, Debug, Default)]
pub struct Layout(BTreeMap<Key, char>);

impl Layout {
    pub fn of(caps: &[(Key, char)]) -> Self {
        let caps = caps.iter().filter(|(key, _)| key.is_in_typing_block());
        Self(caps.map(|&(key, character)| (key, character.to_ascii_lowercase())).collect())
    }

    /// If this contradicts what is known, the layout has been switched, and all of that is forgotten.
    pub fn learn(&mut self, key: Key, character: char) {
        let character = character.to_ascii_lowercase();
        if !key.is_in_typing_block() || self.0.get(&key) == Some(&character) {
            return;
        }
        let is_elsewhere = character.is_ascii_alphabetic() && self.0.values().any(|&known| known == character);
        if self.0.contains_key(&key) || is_elsewhere {
            self.0.clear();
        }
        self.0.insert(key, character);
    }

    /// The character on the key's cap. The top row counts as its digits, even where they need Shift.
    pub fn character(&self, key: Key) -> Option<char> {
        let on_us = key.character();
        if on_us.is_some_and(|character| character.is_ascii_digit()) {
            return on_us;
        }
        let known = self.0.get(&key).copied().filter(|&character| character <= LAST_DRAWABLE);
        known.or(on_us.filter(|letter| !self.0.values().any(|taken| taken == letter)))
    }

    /// The key that types what `key` does on a US keyboard.
    pub fn by_letter(&self, key: Key) -> Option<Key> {
        let Some(letter) = key.character().filter(char::is_ascii_alphabetic) else { return Some(key) };
        let known = self.0.iter().find_map(|(&key, &typed)| (typed == letter).then_some(key));
        known.or((self.character(key) == Some(letter)).then_some(key))
    }

    /// As on AZERTY and Czech keyboards.
    pub fn digits_need_shift(&self) -> bool {
        self.0.range(Key::Digit0..=Key::Digit9).any(|(_, character)| !character.is_ascii_digit())
    }

    /// What is printed on the key.
    pub fn label(&self, key: Key) -> String {
        match self.character(key).filter(|_| key.is_in_typing_block()) {
            Some(character) => capital(character).into(),
            None => name_of(key).into(),
        }
    }
}

/// Some letters, such as ß, have no capital that the fonts can draw.
fn capital(character: char) -> char {
    let mut capitals = character.to_uppercase();
    capitals.next().filter(|&capital| capitals.len() == 0 && capital <= LAST_DRAWABLE).unwrap_or(character)
}

fn name_of(key: Key) -> &'static str {
    let name = match key {
        Key::ArrowUp => return "↑",
        Key::ArrowDown => return "↓",
        Key::ArrowLeft => return "←",
        Key::ArrowRight => return "→",
        Key::Backquote => return "`",
        Key::Minus => return "-",
        Key::Equal => return "=",
        Key::BracketLeft => return "[",
        Key::BracketRight => return "]",
        Key::Backslash => return "\\",
        Key::Semicolon => return ";",
        Key::Quote => return "'",
        Key::Comma => return ",",
        Key::Period => return ".",
        Key::Slash => return "/",
        Key::Enter => text::KEY_ENTER,
        Key::Space => text::KEY_SPACE,
        Key::Tab => text::KEY_TAB,
        Key::Escape => text::KEY_ESCAPE,
        Key::Backspace => text::KEY_BACKSPACE,
        Key::Delete => text::KEY_DELETE,
        Key::ShiftLeft => text::KEY_SHIFT_LEFT,
        Key::ShiftRight => text::KEY_SHIFT_RIGHT,
        Key::ControlLeft => text::KEY_CONTROL_LEFT,
        Key::ControlRight => text::KEY_CONTROL_RIGHT,
        Key::AltLeft => text::KEY_ALT_LEFT,
        Key::AltRight => text::KEY_ALT_RIGHT,
        Key::NumpadAdd => text::KEY_NUMPAD_ADD,
        Key::NumpadSubtract => text::KEY_NUMPAD_SUBTRACT,
        Key::NumpadMultiply => text::KEY_NUMPAD_MULTIPLY,
        Key::NumpadDivide => text::KEY_NUMPAD_DIVIDE,
        Key::NumpadDecimal => text::KEY_NUMPAD_DECIMAL,
        Key::NumpadEnter => text::KEY_NUMPAD_ENTER,
        _ => return key.code().trim_start_matches("Key").trim_start_matches("Digit"),
    };
    name.as_str()
}
