//! The commands. None is bound to a letter key, nor to any key that types a letter on another layout.

use crate::{
    input::{Button, Command, Key, menu},
    text::{words as text, words_play},
};

pub const SUBMIT: Command =
    Command::new("words.submit", text::COMMAND_SUBMIT, &[Key::Enter, Key::NumpadEnter], &[Button::North])
        .following_menu();
/// Presses the key of the screen's keyboard that the cursor is on.
pub const PRESS: Command =
    Command::new("words.press", text::COMMAND_PRESS, &[Key::Space], &[Button::South]).following_menu();
pub const ERASE: Command =
    Command::new("words.erase", text::COMMAND_ERASE, &[Key::Backspace, Key::Delete], &[Button::East]).following_menu();
pub const HINT: Command = Command::new("words.hint", text::COMMAND_HINT, &[Key::F1], &[Button::West]).following_menu();
/// Its key is the one that has `_` on a US keyboard. A pad has no button to spare, and uses the key on the screen.
pub const GAP: Command = Command::new("words.gap", words_play::COMMAND_GAP, &[Key::Minus], &[]);
pub const NEXT_PLACE: Command =
    Command::new("words.next_place", words_play::COMMAND_NEXT_PLACE, &[Key::Tab], &[Button::Rb]);
pub const SWITCH_KEYS: Command = Command::new("words.switch_keys", words_play::QUICK_KEYS, &[Key::F3], &[Button::Lb]);

pub const ALL: &[Command] =
    &[menu::UP, menu::DOWN, menu::LEFT, menu::RIGHT, PRESS, SUBMIT, ERASE, HINT, GAP, NEXT_PLACE, SWITCH_KEYS];
