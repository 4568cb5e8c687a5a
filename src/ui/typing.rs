//! Telling letters from commands while text is entered.

use super::hints::Hint;
use crate::{
    input::{Command, Device, InputEvent, Key, Signal, Switch, menu},
    text::{console as text, controls},
};

// A player may have bound the menus to letters, so these keys cannot be rebound.
const ENTER: Command = Command::new("typing.enter", controls::CONFIRM, &[Key::Enter, Key::NumpadEnter], &[]);
const ESCAPE: Command = Command::new("typing.escape", controls::BACK, &[Key::Escape], &[]);
pub const ERASE: Command = Command::new("typing.erase", text::KEYPAD_ERASE, &[Key::Backspace], &[]);

/// Stands between a screen's signals and its keypad.
#[derive(Default)]
pub struct Typing {
    /// What the last key typed, in its own case.
    character: Option<char>,
}

impl Typing {
    pub fn commands() -> Vec<Command> {
        [&[ENTER, ESCAPE, ERASE], menu::ALL].concat()
    }

    /// On a pad, Back erases while the keypad `has_text`, and Start accepts it.
    pub fn hints(device: Device, has_text: bool) -> Vec<Hint> {
        let erase = has_text.then_some(Hint::new(&[ERASE], text::KEYPAD_ERASE));
        match device {
            Device::Keyboard => {
                [Some(Hint::new(&[ENTER], text::SELECT)), erase, Some(Hint::new(&[ESCAPE], text::BACK))]
                    .into_iter()
                    .flatten()
                    .collect()
            }
            Device::Pointer => vec![Hint::new(&[menu::BACK], text::BACK)],
            Device::Pad | Device::Panel => vec![
                Hint::new(menu::DIRECTIONS, text::MOVE),
                Hint::new(&[menu::CONFIRM], text::SELECT),
                Hint::new(&[menu::PAUSE], text::DONE),
                Hint::new(&[menu::BACK], if has_text { text::KEYPAD_ERASE } else { text::BACK }),
            ],
        }
    }

    /// The same where a panel's Start is a key that types, and so cannot accept.
    pub fn hints_while_keys_type(device: Device, has_text: bool) -> Vec<Hint> {
        let mut hints = Self::hints(device, has_text);
        hints.retain(|hint| device != Device::Panel || hint.commands != [menu::PAUSE]);
        hints
    }

    pub fn observe(&mut self, event: &InputEvent) {
        match *event {
            InputEvent::Key { switch: Switch::Down, text, .. } => self.character = text,
            InputEvent::Text(character) => self.character = Some(character),
            _ => {}
        }
    }

    /// `signal` as a keypad should hear it: a key that types gives no command, and capitals are kept.
    pub fn read(&self, signal: &Signal, has_text: bool) -> Option<Signal> {
        let &Signal::Command { command, edge, device } = signal else {
            return Some(match *signal {
                Signal::Typed(_) => Signal::Typed(self.character?),
                _ => signal.clone(),
            });
        };
        let command = match (command, device) {
            (ENTER, _) => menu::CONFIRM,
            (ESCAPE, _) => menu::BACK,
            (ERASE, _) => ERASE,
            (_, Device::Keyboard) if self.character.is_some_and(|typed| typed != ' ') => return None,
            (menu::BACK, Device::Pad | Device::Panel) if has_text => ERASE,
            _ => command,
        };
        Some(Signal::Command { command, edge, device })
    }
}
