//! Which keys and buttons give which commands.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Button, Command, Key};

/// What the keyboard is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum KeySet {
    #[default]
    Desktop,
    /// An encoder that sends two players' sticks and buttons as keys.
    Cabinet,
}

/// MAME's keys for players 1 and 2, in the order of [`Button::ALL`].
const PANELS: [[Key; 12]; 2] = {
    use Key::*;
    [
        [ArrowUp, ArrowDown, ArrowLeft, ArrowRight, ControlLeft, AltLeft, Space, ShiftLeft, KeyZ, KeyX, Digit1, Digit5],
        [KeyR, KeyF, KeyD, KeyG, KeyA, KeyS, KeyQ, KeyW, KeyI, KeyK, Digit2, Digit6],
    ]
};

/// The player's changes to the default bindings, by command id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bindings {
    keys: BTreeMap<String, Vec<Key>>,
    buttons: BTreeMap<String, Vec<Button>>,
}

impl Bindings {
    pub fn keys(&self, command: Command) -> &[Key] {
        self.keys.get(command.id).map_or(command.keys, Vec::as_slice)
    }

    pub fn buttons(&self, command: Command) -> &[Button] {
        self.buttons.get(command.id).map_or(command.buttons, Vec::as_slice)
    }

    /// The player and the control that a cabinet key stands for.
    pub fn panel_control(&self, key: Key) -> Option<(u8, Button)> {
        (0..).zip(PANELS).find_map(|(seat, keys)| Some((seat, Button::ALL[keys.iter().position(|&own| own == key)?])))
    }
}
