//! Keys by position, named by their W3C codes.

use serde::{Deserialize, Serialize};

macro_rules! keys {
    ($($name:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[allow(clippy::enum_variant_names, reason = "the W3C chose the names")]
        pub enum Key { $($name),* }

        impl Key {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub const fn code(self) -> &'static str {
                match self { $(Self::$name => stringify!($name)),* }
            }
        }
    };
}

keys! {
    KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM KeyN KeyO KeyP KeyQ KeyR KeyS KeyT KeyU
    KeyV KeyW KeyX KeyY KeyZ Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Numpad0
    Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11
    F12 ArrowUp ArrowDown ArrowLeft ArrowRight Enter Space Escape Tab Backspace Delete Insert Home End PageUp
    PageDown ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight MetaLeft MetaRight CapsLock NumLock
    ScrollLock Pause PrintScreen ContextMenu Backquote Minus Equal BracketLeft BracketRight Backslash
    IntlBackslash Semicolon Quote Comma Period Slash NumpadEnter NumpadAdd NumpadSubtract NumpadMultiply
    NumpadDivide NumpadDecimal Lang1
}

impl Key {
    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|key| key.code() == code)
    }

    /// The lower-case letter or the digit at this position on a US keyboard.
    pub fn character(self) -> Option<char> {
        let rest = ["Key", "Digit", "Numpad"].iter().find_map(|prefix| self.code().strip_prefix(prefix))?;
        rest.parse().ok().map(|character: char| character.to_ascii_lowercase())
    }

    /// Whether it is in the block of letters, digits and punctuation, which layouts rearrange.
    pub fn is_in_typing_block(self) -> bool {
        self <= Self::Digit9 || (Self::Backquote..=Self::Slash).contains(&self)
    }

    pub fn is_shift(self) -> bool {
        matches!(self, Self::ShiftLeft | Self::ShiftRight)
    }

    /// The right one is AltGr on many layouts.
    pub fn is_alt(self) -> bool {
        matches!(self, Self::AltLeft | Self::AltRight)
    }

    pub fn is_control(self) -> bool {
        matches!(self, Self::ControlLeft | Self::ControlRight | Self::MetaLeft | Self::MetaRight)
    }
}
