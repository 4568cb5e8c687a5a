//! The things that a player can ask for.

use super::{event::Button, key::Key};
use crate::text::Message;

/// Something that a key or a button does, with its default bindings. Declare
/// each as a `const`; it can then be a `match` pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Command {
    /// Names it in stored bindings, so it never changes: `"blocks.hold"`.
    pub id: &'static str,
    pub label: Message,
    pub keys: &'static [Key],
    /// On a pad, and on a cabinet's panel.
    pub buttons: &'static [Button],
    pub key_rule: KeyRule,
    /// What gives it with Ctrl, or Command on a Mac. These are not rebound.
    pub chords: &'static [Chord],
    /// Its default buttons were chosen round South as Confirm and East as Back, and move when those do.
    pub follows_menu: bool,
}

/// How a command's default keys, which are named for a US keyboard, are found on another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyRule {
    /// They are places for the fingers, whatever is printed there.
    ByPlace,
    /// They are mnemonics: `KeyZ` is whichever key types z.
    ByLetter,
    /// They are held while a digit is typed, which rules Shift out where digits need it.
    HeldWithDigits,
    /// Letters are needed for typing, so none counts, even one that the player chose.
    SparingLetters,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chord {
    Ctrl(char),
    CtrlShift(char),
}

impl Command {
    pub const fn new(id: &'static str, label: Message, keys: &'static [Key], buttons: &'static [Button]) -> Self {
        Self { id, label, keys, buttons, key_rule: KeyRule::ByPlace, chords: &[], follows_menu: false }
    }

    pub const fn by_letter(self) -> Self {
        Self { key_rule: KeyRule::ByLetter, ..self }
    }

    pub const fn held_with_digits(self) -> Self {
        Self { key_rule: KeyRule::HeldWithDigits, ..self }
    }

    pub const fn with_chords(self, chords: &'static [Chord]) -> Self {
        Self { chords, ..self }
    }

    pub const fn following_menu(self) -> Self {
        Self { follows_menu: true, ..self }
    }

    pub fn is_pause(self) -> bool {
        self.id == menu::PAUSE.id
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
    use super::{Button, Command, Key, KeyRule};
    use crate::text::controls as text;

    pub const UP: Command = Command::new("menu.up", text::UP, &[Key::ArrowUp], &[Button::Up]);
    pub const DOWN: Command = Command::new("menu.down", text::DOWN, &[Key::ArrowDown], &[Button::Down]);
    pub const LEFT: Command = Command::new("menu.left", text::LEFT, &[Key::ArrowLeft], &[Button::Left]);
    pub const RIGHT: Command = Command::new("menu.right", text::RIGHT, &[Key::ArrowRight], &[Button::Right]);
    pub const CONFIRM: Command =
        Command::new("menu.confirm", text::CONFIRM, &[Key::Enter, Key::Space, Key::NumpadEnter], &[Button::South]);
    pub const BACK: Command = Command::new("menu.back", text::BACK, &[Key::Escape, Key::Backspace], &[Button::East]);
    pub const PAUSE: Command = Command::new("menu.pause", text::PAUSE, &[Key::Escape], &[Button::Start]);
    /// Pause, in a game that is played by typing letters.
    pub const PAUSE_WHILE_TYPING: Command = Command { key_rule: KeyRule::SparingLetters, ..PAUSE };

    pub const DIRECTIONS: &[Command] = &[UP, DOWN, LEFT, RIGHT];
    pub const ALL: &[Command] = &[UP, DOWN, LEFT, RIGHT, CONFIRM, BACK, PAUSE];

    /// Back and Pause never compete: each screen wants one of them first. They may
    /// not share a button, since a swap would make it Confirm's.
    pub fn may_share_a_key(one: Command, other: Command) -> bool {
        matches!((one, other), (BACK, PAUSE) | (PAUSE, BACK))
    }
}
