//! Which keys and buttons give which commands.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    command::{Command, menu},
    event::{Button, Contact},
    key::Key,
};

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
        [KeyR, KeyF, KeyD, KeyG, KeyA, KeyS, KeyQ, KeyW, KeyE, KeyK, Digit2, Digit6],
    ]
};

/// MAME has the first, and I-PAC encoders send the second. Either works while the button has one of them.
const SECOND_PLAYERS_FIFTH: [Key; 2] = [Key::KeyE, Key::KeyI];

/// The player's changes to the default bindings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bindings {
    /// By command id.
    keys: BTreeMap<String, Vec<Key>>,
    buttons: BTreeMap<String, Vec<Button>>,
    panels: Option<[[Key; 12]; 2]>,
    /// What the wizard learnt, by make of pad.
    layouts: BTreeMap<String, Vec<(Contact, Button)>>,
}

impl Bindings {
    /// None while it has its defaults, which depend on the keyboard.
    pub fn chosen_keys(&self, command: Command) -> Option<&[Key]> {
        self.keys.get(command.id).map(Vec::as_slice)
    }

    pub fn has_chosen_buttons(&self, command: Command) -> bool {
        self.buttons.contains_key(command.id)
    }

    pub fn set_keys(&mut self, command: Command, keys: Vec<Key>) {
        self.keys.insert(command.id.into(), keys);
    }

    pub fn set_buttons(&mut self, command: Command, buttons: Vec<Button>) {
        self.buttons.insert(command.id.into(), buttons);
    }

    /// As they are stored. [`Keymap`](super::Keymap) gives those that are in force.
    pub fn buttons(&self, command: Command) -> &[Button] {
        self.buttons.get(command.id).map_or(command.buttons, Vec::as_slice)
    }

    pub fn bind_key(&mut self, command: Command, key: Key) {
        bind(&mut self.keys, |command| command.keys, menu::may_share_a_key, command, key);
    }

    pub fn bind_button(&mut self, command: Command, button: Button) {
        bind(&mut self.buttons, |command| command.buttons, |_, _| false, command, button);
    }

    /// Gives `commands` their defaults back. Menu commands go back together or not at all.
    pub fn reset(&mut self, commands: &[Command]) {
        for command in commands.iter().filter(|command| commands == menu::ALL || !menu::ALL.contains(command)) {
            self.keys.remove(command.id);
            self.buttons.remove(command.id);
        }
    }

    pub fn panel_key(&self, seat: u8, button: Button) -> Key {
        self.panels.unwrap_or(PANELS)[usize::from(seat)][button as usize]
    }

    /// The player and the control that a cabinet key stands for.
    pub fn panel_control(&self, key: Key) -> Option<(u8, Button)> {
        let is_twin = [key, self.panel_key(1, Button::Lb)].iter().all(|key| SECOND_PLAYERS_FIFTH.contains(key));
        self.wired_to(key).or(is_twin.then_some((1, Button::Lb)))
    }

    fn wired_to(&self, key: Key) -> Option<(u8, Button)> {
        let find = |(seat, keys): (u8, [Key; 12])| Some((seat, Button::ALL[keys.iter().position(|&own| own == key)?]));
        (0..).zip(self.panels.unwrap_or(PANELS)).find_map(find)
    }

    /// A key that another control has is swapped with it, so that none is left without.
    pub fn bind_panel(&mut self, seat: u8, button: Button, key: Key) {
        let (old, holder) = (self.panel_key(seat, button), self.wired_to(key));
        let panels = self.panels.get_or_insert(PANELS);
        if let Some((seat, button)) = holder {
            panels[usize::from(seat)][button as usize] = old;
        }
        panels[usize::from(seat)][button as usize] = key;
    }

    /// The panels' wiring and the pads' layouts describe the machine, and so are the same for every player.
    pub fn take_hardware_from(&mut self, other: &Self) {
        self.panels = other.panels;
        self.layouts.clone_from(&other.layouts);
    }

    pub fn reset_panels(&mut self) {
        self.panels = None;
    }

    pub fn layout(&self, model: &str) -> &[(Contact, Button)] {
        self.layouts.get(model).map_or(&[], Vec::as_slice)
    }

    pub fn set_layout(&mut self, model: String, layout: Vec<(Contact, Button)>) {
        self.layouts.insert(model, layout);
    }
}

/// Makes `control` the only one for `command`. Among menu commands it is taken
/// from any that had it, and one left with nothing swaps with `command`, so the
/// menus can always be worked.
fn bind<T: Copy + PartialEq>(
    changes: &mut BTreeMap<String, Vec<T>>,
    defaults: fn(Command) -> &'static [T],
    may_share: fn(Command, Command) -> bool,
    command: Command,
    control: T,
) {
    let bound = |command: Command| changes.get(command.id).map_or(defaults(command).to_vec(), Vec::clone);
    let old = bound(command).first().copied();
    let mut others: Vec<(Command, Vec<T>)> = menu::ALL
        .iter()
        .filter(|&&other| menu::ALL.contains(&command) && other != command)
        .map(|&other| (other, bound(other)))
        .collect();
    let must_swap = others.iter().any(|(other, controls)| !may_share(command, *other) && controls[..] == [control]);
    for (other, controls) in &mut others {
        match old.filter(|_| must_swap) {
            Some(old) => controls.iter_mut().for_each(|own| {
                *own = if *own == control {
                    old
                } else if *own == old {
                    control
                } else {
                    *own
                }
            }),
            None => controls.retain(|&own| own != control || may_share(command, *other)),
        }
    }
    others.retain(|(other, controls)| *controls != bound(*other));
    changes.extend(
        others.into_iter().chain([(command, vec![control])]).map(|(command, controls)| (command.id.into(), controls)),
    );
}
