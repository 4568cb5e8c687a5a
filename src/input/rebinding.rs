//! Giving a command one control more, or one fewer, without ever locking a player out of the menus.

use super::{
    bindings::Bindings,
    command::{Command, menu},
    event::Button,
    key::Key,
    keymap::Keymap,
};

/// How many keys a command may have, and how many buttons.
pub const MOST_CONTROLS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// This menu command would be left with no key, or no button.
    NeededBy(Command),
    TooMany,
}

/// A key or a button.
pub trait Control: Copy + PartialEq + Send + Sync + 'static {
    fn bound_to(command: Command, keymap: Keymap) -> Vec<Self>;
    /// The command under which those of `command` are stored.
    fn holder(command: Command, keymap: Keymap) -> Command;
    fn store(bindings: &mut Bindings, holder: Command, controls: Vec<Self>);
    fn may_be_shared(one: Command, other: Command) -> bool;
}

impl Control for Key {
    fn bound_to(command: Command, keymap: Keymap) -> Vec<Self> {
        keymap.keys(command)
    }

    fn holder(command: Command, _: Keymap) -> Command {
        command
    }

    fn store(bindings: &mut Bindings, holder: Command, keys: Vec<Self>) {
        bindings.set_keys(holder, keys);
    }

    fn may_be_shared(one: Command, other: Command) -> bool {
        menu::may_share_a_key(one, other)
    }
}

impl Control for Button {
    fn bound_to(command: Command, keymap: Keymap) -> Vec<Self> {
        keymap.buttons(command)
    }

    fn holder(command: Command, keymap: Keymap) -> Command {
        keymap.holder_of_buttons(command)
    }

    fn store(bindings: &mut Bindings, holder: Command, buttons: Vec<Self>) {
        bindings.set_buttons(holder, buttons);
    }

    fn may_be_shared(_: Command, _: Command) -> bool {
        false
    }
}

/// The new controls of some commands, ready to be stored.
#[derive(Debug)]
pub struct Rebinding<C>(Vec<(Command, Vec<C>)>);

impl<C: Control> Rebinding<C> {
    /// Among menu commands, the control is taken from any other that had it.
    pub fn adding(control: C, command: Command, keymap: Keymap) -> Result<Self, Refusal> {
        let mut controls = C::bound_to(command, keymap);
        if !controls.contains(&control) {
            controls.push(control);
        }
        if controls.len() > MOST_CONTROLS {
            return Err(Refusal::TooMany);
        }
        let mut changes = vec![(C::holder(command, keymap), controls)];
        let rivals = if menu::ALL.contains(&command) { menu::ALL } else { &[] };
        for &rival in rivals.iter().filter(|&&rival| rival != command && !C::may_be_shared(command, rival)) {
            if C::bound_to(rival, keymap).contains(&control) {
                changes.extend(Self::removing(control, rival, keymap)?.0);
            }
        }
        Ok(Self(changes))
    }

    pub fn removing(control: C, command: Command, keymap: Keymap) -> Result<Self, Refusal> {
        let mut controls = C::bound_to(command, keymap);
        controls.retain(|&own| own != control);
        if controls.is_empty() && menu::ALL.contains(&command) {
            return Err(Refusal::NeededBy(command));
        }
        Ok(Self(vec![(C::holder(command, keymap), controls)]))
    }

    pub fn store(&self, bindings: &mut Bindings) {
        self.0.iter().for_each(|(holder, controls)| C::store(bindings, *holder, controls.clone()));
    }
}
