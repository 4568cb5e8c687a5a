//! The names under which the wizard's layouts store controls.
//!
//! They follow gilrs's own events, which depend on the device's entry in the database: a stick's vertical axis is high
//! at the top, and a hat or a trigger is a button. A change here would break the layouts that players have stored.

use super::{
    hardware::{Control, End, Hardware},
    wire::{Role, Wire},
};
use crate::input::{Button, Contact};

/// The name of `control`. `listed` is the entry that has the device's own GUID, if there is one.
pub fn contact_of(control: Control, hardware: &Hardware, listed: Option<&[Wire]>) -> Contact {
    use Button::{Down, Left, Right, Up};
    let (Control::Key(code) | Control::Axis(code, _)) = control;
    let role = match listed {
        Some(wires) => last_role(code, wires),
        None => guessed_role(code, hardware),
    };
    let is_stick = matches!(role, Some(Role::LeftStick(_) | Role::RightStick(_)));
    let Control::Axis(_, end) = control else {
        return if is_stick { Contact::AxisHigh(code) } else { Contact::Button(code) };
    };
    let codes = hardware.system.codes();
    let [up, down, left, right] = codes.dpad;
    let is_first_hat = [codes.hat, codes.hat + 1].contains(&code);
    match (role, end) {
        (Some(Role::Button(Up | Down)), End::Low) if is_first_hat => Contact::Button(up),
        (Some(Role::Button(Up | Down)), End::High) if is_first_hat => Contact::Button(down),
        (Some(Role::Button(Left | Right)), End::Low) if is_first_hat => Contact::Button(left),
        (Some(Role::Button(Left | Right)), End::High) if is_first_hat => Contact::Button(right),
        (Some(Role::LeftStick(Up | Down) | Role::RightStick(Up | Down)), End::Low) => Contact::AxisHigh(code),
        (Some(Role::LeftStick(Up | Down) | Role::RightStick(Up | Down)), End::High) => Contact::AxisLow(code),
        (Some(_), End::High) if !is_stick && !is_first_hat => Contact::Button(code),
        (_, End::High) => Contact::AxisHigh(code),
        (_, End::Low) => Contact::AxisLow(code),
    }
}

/// gilrs keeps only the last thing that an entry says of a code.
fn last_role(code: u32, wires: &[Wire]) -> Option<Role> {
    wires.iter().rfind(|(Control::Key(wired) | Control::Axis(wired, _), _)| *wired == code).map(|&(_, role)| role)
}

/// The kind of thing that gilrs takes a code for on a device with no entry, where that changes its name.
fn guessed_role(code: u32, hardware: &Hardware) -> Option<Role> {
    let codes = hardware.system.codes();
    let has_dpad_keys = codes.dpad.iter().any(|key| hardware.keys.contains(key));
    let hat_role = if has_dpad_keys { Role::LeftStick } else { Role::Button };
    if code == codes.hat {
        Some(hat_role(Button::Left))
    } else if code == codes.hat + 1 {
        Some(hat_role(Button::Up))
    } else if [codes.left_stick[1], codes.right_stick_y].contains(&code) {
        Some(Role::LeftStick(Button::Up))
    } else {
        codes.shoulder_axes.contains(&code).then_some(Role::Other)
    }
}
