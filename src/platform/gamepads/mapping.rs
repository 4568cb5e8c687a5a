//! Deciding what each control of a device means.

use super::{
    database::Match,
    evdev,
    hardware::{Control, End, Guid, Hardware, System},
    wire::{Role, Wire, cross},
};
use crate::input::Button;

/// Each control has one role at most, and every one is on the device.
pub struct Mapping(Vec<Wire>);

impl Mapping {
    /// `listed` is the device's entry in the database, if it has one.
    pub fn choose(hardware: &Hardware, listed: Option<(&[Wire], Match)>) -> Self {
        let mut mapping = Self(Vec::new());
        let mut add = |wires: Vec<Wire>| mapping.add(hardware, wires);
        match listed {
            Some((wires, Match::PlayersOwn)) => add(wires.into()),
            // An entry counts controls, and so goes wrong when a new kernel adds one. Here it only fills gaps.
            Some((wires, _)) if evdev::is_standard(hardware) => {
                add(evdev::wires(hardware, wires));
                add(wires.into());
            }
            Some((wires, _)) => {
                add(if hardware.system == System::Linux { evdev::dpad().collect() } else { Vec::new() });
                add(wires.into());
            }
            None if hardware.system == System::Linux => add(evdev::wires(hardware, &[])),
            None if is_windows_gamepad(hardware) => add(windows_gamepad()),
            // Elsewhere a button's code is only its number. gilrs would guess, but the wizard can ask.
            None => {}
        }
        if !mapping.gives_all(&Button::DIRECTIONS) {
            let codes = hardware.system.codes();
            let hat = cross([codes.hat, codes.hat + 1], Role::Button);
            mapping.add(hardware, hat.chain(cross(codes.left_stick, Role::LeftStick)).collect());
        }
        mapping
    }

    /// Adds those of `wires` whose control is free, and whose role no earlier call has filled.
    fn add(&mut self, hardware: &Hardware, mut wires: Vec<Wire>) {
        wires.retain(|&(control, role)| {
            hardware.has(control) && role.meaning().is_some() && self.0.iter().all(|&(_, filled)| filled != role)
        });
        wires.sort_by_key(|&(_, role)| role);
        for (control, role) in wires {
            if self.role(control).is_none() {
                self.0.push((control, role));
            }
        }
    }

    pub fn role(&self, control: Control) -> Option<Role> {
        self.0.iter().find(|&&(wired, _)| wired == control).map(|&(_, role)| role)
    }

    pub fn gives(&self, button: Button) -> bool {
        self.0.iter().any(|(_, role)| role.meaning() == Some(button))
    }

    pub fn gives_all(&self, buttons: &[Button]) -> bool {
        buttons.iter().all(|&button| self.gives(button))
    }
}

/// Windows knows the layout of an Xbox pad and its like. gilrs gives those no GUID.
fn is_windows_gamepad(hardware: &Hardware) -> bool {
    hardware.system == System::Windows && hardware.guid == Guid(0)
}

fn windows_gamepad() -> Vec<Wire> {
    use Button::*;
    const KEYS: [(u32, Button); 8] =
        [(0, West), (1, South), (2, East), (3, North), (4, Lb), (5, Rb), (8, Select), (9, Start)];
    const TRIGGERS: [(u32, Button); 2] = [(0x1_0003, Lb), (0x1_0004, Rb)];
    let codes = System::Windows.codes();
    let keys = KEYS.into_iter().chain(codes.dpad.into_iter().zip(Button::DIRECTIONS));
    keys.map(|(code, button)| (Control::Key(code), Role::Button(button)))
        .chain(TRIGGERS.map(|(code, button)| (Control::Axis(code, End::High), Role::Trigger(button))))
        .chain(cross(codes.left_stick, Role::LeftStick))
        .collect()
}
