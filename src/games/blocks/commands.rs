//! What a player can ask for, and the default keys and buttons.

use crate::input::{Button, Command, Key, menu};

pub const LEFT: Command =
    Command::new("blocks.left", crate::text::Message::todo("Left"), &[Key::ArrowLeft], &[Button::Left]);
pub const RIGHT: Command =
    Command::new("blocks.right", crate::text::Message::todo("Right"), &[Key::ArrowRight], &[Button::Right]);
pub const SOFT_DROP: Command =
    Command::new("blocks.soft_drop", crate::text::Message::todo("Soft drop"), &[Key::ArrowDown], &[Button::Down]);
pub const HARD_DROP: Command =
    Command::new("blocks.hard_drop", crate::text::Message::todo("Hard drop"), &[Key::Space], &[Button::Up]);
pub const TURN_RIGHT: Command = Command::new(
    "blocks.turn_right",
    crate::text::Message::todo("Turn right"),
    &[Key::KeyX, Key::ArrowUp],
    &[Button::South],
);
pub const TURN_LEFT: Command =
    Command::new("blocks.turn_left", crate::text::Message::todo("Turn left"), &[Key::KeyZ], &[Button::East]);
pub const TURN_HALF: Command =
    Command::new("blocks.turn_half", crate::text::Message::todo("Half turn"), &[Key::KeyA], &[Button::West]);
pub const HOLD: Command = Command::new(
    "blocks.hold",
    crate::text::Message::todo("Hold"),
    &[Key::KeyC, Key::ShiftLeft, Key::ShiftRight],
    &[Button::Lb, Button::Rb],
);
pub const RESTART: Command =
    Command::new("blocks.restart", crate::text::Message::todo("Restart"), &[Key::KeyR], &[Button::North]);
pub const UNDO: Command =
    Command::new("blocks.undo", crate::text::Message::todo("Zen undo"), &[Key::KeyU, Key::Backspace], &[Button::North]);
pub const SUGGEST: Command =
    Command::new("blocks.suggest", crate::text::Message::todo("Zen hint"), &[Key::KeyH], &[Button::Rb]);

pub const ALL: &[Command] =
    &[LEFT, RIGHT, SOFT_DROP, HARD_DROP, TURN_RIGHT, TURN_LEFT, TURN_HALF, HOLD, RESTART, UNDO, SUGGEST];
/// A pad has too few buttons to go round, so zen's own come first and win.
pub const IN_ZEN: &[Command] =
    &[UNDO, SUGGEST, LEFT, RIGHT, SOFT_DROP, HARD_DROP, TURN_RIGHT, TURN_LEFT, TURN_HALF, HOLD, RESTART];
/// Whatever confirms in a menu joins a match too.
pub const IN_VERSUS: &[Command] =
    &[LEFT, RIGHT, SOFT_DROP, HARD_DROP, TURN_RIGHT, TURN_LEFT, TURN_HALF, HOLD, menu::CONFIRM];
