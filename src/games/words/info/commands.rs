//! The commands. None is bound to a letter key, nor to any key that types a letter on another layout.

use crate::{
    input::{Button, Command, Key, menu},
    text::words as text,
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

pub const ALL: &[Command] = &[menu::UP, menu::DOWN, menu::LEFT, menu::RIGHT, PRESS, SUBMIT, ERASE, HINT];
