//! The things that a player can ask for.

use super::{Button, Key};

/// Something that a key or a button does, with its default bindings. Declare
/// each as a `const`; it can then be a `match` pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Command {
    /// Names it in stored bindings, so it never changes: `"blocks.hold"`.
    pub id: &'static str,
    pub label: &'static str,
    pub keys: &'static [Key],
    /// On a pad, and on a cabinet's panel.
    pub buttons: &'static [Button],
}

impl Command {
    pub const fn new(id: &'static str, label: &'static str, keys: &'static [Key], buttons: &'static [Button]) -> Self {
        Self { id, label, keys, buttons }
    }

    /// The step that a menu direction takes on the screen.
    pub fn direction(self) -> Option<(i32, i32)> {
        match self {
            menu::UP => Some((0, -1)),
            menu::DOWN => Some((0, 1)),
            menu::LEFT => Some((-1, 0)),
            menu::RIGHT => Some((1, 0)),
            _ => None,
        }
    }
}

/// The commands of every menu, which games may use too.
pub mod menu {
    use super::{Button, Command, Key};

    pub const UP: Command = Command::new("menu.up", "Up", &[Key::ArrowUp], &[Button::Up]);
    pub const DOWN: Command = Command::new("menu.down", "Down", &[Key::ArrowDown], &[Button::Down]);
    pub const LEFT: Command = Command::new("menu.left", "Left", &[Key::ArrowLeft], &[Button::Left]);
    pub const RIGHT: Command = Command::new("menu.right", "Right", &[Key::ArrowRight], &[Button::Right]);
    pub const CONFIRM: Command =
        Command::new("menu.confirm", "Confirm", &[Key::Enter, Key::Space, Key::NumpadEnter], &[Button::South]);
    pub const BACK: Command = Command::new("menu.back", "Back", &[Key::Escape, Key::Backspace], &[Button::East]);
    pub const PAUSE: Command = Command::new("menu.pause", "Pause", &[Key::Escape], &[Button::Start]);

    pub const DIRECTIONS: &[Command] = &[UP, DOWN, LEFT, RIGHT];
    pub const ALL: &[Command] = &[UP, DOWN, LEFT, RIGHT, CONFIRM, BACK, PAUSE];
}
