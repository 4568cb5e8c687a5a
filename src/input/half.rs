//! The two halves of a keyboard that two people share. Each stands in for a pad, so games need no second set of keys.

use super::{command::Command, event::Button, key::Key};
use crate::text::{Message, controls as text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Half {
    Left,
    Right,
}

/// The buttons that a half has keys for, in the order of its commands.
const BUTTONS: [Button; 8] =
    [Button::Up, Button::Down, Button::Left, Button::Right, Button::South, Button::East, Button::West, Button::Lb];

const fn key(id: &'static str, label: Message, keys: &'static [Key]) -> Command {
    Command::new(id, label, keys, &[])
}

/// The left half's keys and then the right's. They are commands so that they are stored and rebound as any others.
pub const SHARED_KEYS: &[Command] = &[
    key("left_half.up", text::LEFT_HALF_UP, &[Key::KeyW]),
    key("left_half.down", text::LEFT_HALF_DOWN, &[Key::KeyS]),
    key("left_half.left", text::LEFT_HALF_LEFT, &[Key::KeyA]),
    key("left_half.right", text::LEFT_HALF_RIGHT, &[Key::KeyD]),
    key("left_half.south", text::LEFT_HALF_SOUTH, &[Key::KeyV]),
    key("left_half.east", text::LEFT_HALF_EAST, &[Key::KeyC]),
    key("left_half.west", text::LEFT_HALF_WEST, &[Key::KeyX]),
    key("left_half.lb", text::LEFT_HALF_LB, &[Key::KeyB]),
    key("right_half.up", text::RIGHT_HALF_UP, &[Key::ArrowUp]),
    key("right_half.down", text::RIGHT_HALF_DOWN, &[Key::ArrowDown]),
    key("right_half.left", text::RIGHT_HALF_LEFT, &[Key::ArrowLeft]),
    key("right_half.right", text::RIGHT_HALF_RIGHT, &[Key::ArrowRight]),
    key("right_half.south", text::RIGHT_HALF_SOUTH, &[Key::KeyL]),
    key("right_half.east", text::RIGHT_HALF_EAST, &[Key::KeyK]),
    key("right_half.west", text::RIGHT_HALF_WEST, &[Key::KeyJ]),
    key("right_half.lb", text::RIGHT_HALF_LB, &[Key::KeyM]),
];

/// The key with which a second person asks for half of the keyboard: the left half's South.
pub const SPLIT_KEYBOARD: Command = SHARED_KEYS[4];

impl Half {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn commands(self) -> &'static [Command] {
        &SHARED_KEYS[self as usize * BUTTONS.len()..][..BUTTONS.len()]
    }

    /// The command whose keys stand for `button`.
    pub fn command_for(self, button: Button) -> Option<Command> {
        Some(self.commands()[BUTTONS.iter().position(|&own| own == button)?])
    }
}
