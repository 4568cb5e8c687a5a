//! Linux's standard codes, which say what a control is wherever it comes in the device's list.

use super::{
    hardware::{Control, End, Hardware, System},
    wire::{Role, Wire, cross},
};
use crate::input::Button;

const fn key(code: u32) -> Control {
    Control::Key(0x1_0000 | code)
}

const fn axis(code: u32) -> Control {
    Control::Axis(0x3_0000 | code, End::High)
}

const BTN_JOYSTICK: Control = key(0x120);
const BTN_SOUTH: Control = key(0x130);
const BTN_EAST: Control = key(0x131);
const BTN_C: Control = key(0x132);
/// Also called `BTN_X`.
const BTN_NORTH: Control = key(0x133);
/// Also called `BTN_Y`.
const BTN_WEST: Control = key(0x134);
const BTN_TL: Control = key(0x136);
const BTN_TR: Control = key(0x137);
const BTN_TL2: Control = key(0x138);
const BTN_TR2: Control = key(0x139);
const BTN_SELECT: Control = key(0x13A);
const BTN_START: Control = key(0x13B);
const BTN_DPAD_UP: Control = key(0x220);
const ABS_X: Control = axis(0x00);
const ABS_Z: Control = axis(0x02);
const ABS_RX: Control = axis(0x03);
const ABS_RZ: Control = axis(0x05);
const ABS_GAS: Control = axis(0x09);
const ABS_BRAKE: Control = axis(0x0A);
const ABS_HAT0X: Control = axis(0x10);
const ABS_HAT2X: Control = axis(0x14);
const ABS_HAT2Y: Control = axis(0x15);

/// Microsoft and Valve.
const VENDORS_WITH_X_ON_THE_LEFT: [u16; 2] = [0x045E, 0x28DE];
/// Sony and Nintendo.
const VENDORS_WITH_CODES_BY_POSITION: [u16; 2] = [0x054C, 0x057E];

/// Whether a driver that knows the pad chose its codes.
///
/// The generic HID driver hands them out in a row, from `BTN_JOYSTICK` or from `BTN_SOUTH`, whatever the buttons are.
/// A row from `BTN_SOUTH` gives itself away by including `BTN_C`. Half a pad, such as one Joy-Con, has no left stick
/// or d-pad, and is held sideways.
pub fn is_standard(hardware: &Hardware) -> bool {
    let has = |control| hardware.has(control);
    hardware.system == System::Linux
        && [BTN_SOUTH, BTN_EAST].into_iter().all(has)
        && ![BTN_JOYSTICK, BTN_C].into_iter().any(has)
        && [ABS_X, ABS_HAT0X, BTN_DPAD_UP].into_iter().any(has)
}

/// The d-pad's keys. No row reaches them, so they are right on any device.
pub fn dpad() -> impl Iterator<Item = Wire> {
    System::Linux.codes().dpad.map(Control::Key).into_iter().zip(Button::DIRECTIONS.map(Role::Button))
}

/// What the standard codes mean. `listed` is the device's entry in the database, or empty.
pub fn wires(hardware: &Hardware, listed: &[Wire]) -> Vec<Wire> {
    let [west, north] = if has_x_on_the_left(hardware, listed) { [BTN_NORTH, BTN_WEST] } else { [BTN_WEST, BTN_NORTH] };
    let buttons = [
        (BTN_SOUTH, Button::South),
        (BTN_EAST, Button::East),
        (west, Button::West),
        (north, Button::North),
        (BTN_TL, Button::Lb),
        (BTN_TR, Button::Rb),
        (BTN_START, Button::Start),
        (BTN_SELECT, Button::Select),
    ];
    // Without another right stick, Z and RZ are that stick.
    let z_triggers = hardware.has(ABS_RX).then_some([ABS_Z, ABS_RZ]);
    let triggers = [[BTN_TL2, BTN_TR2], [ABS_BRAKE, ABS_GAS], [ABS_HAT2Y, ABS_HAT2X]].into_iter().chain(z_triggers);
    let triggers = triggers.into_iter().find(|pair| pair.iter().all(|&control| hardware.has(control)));
    let codes = System::Linux.codes();
    // The codes cannot say that a stick is fitted upside down or sideways. Its entry can.
    let stick = cross(codes.left_stick, Role::LeftStick).map(|(control, usual)| {
        let own = listed.iter().find(|&&(own, role)| own == control && matches!(role, Role::LeftStick(_)));
        own.copied().unwrap_or((control, usual))
    });
    (buttons.into_iter().map(|(control, button)| (control, Role::Button(button))))
        .chain(triggers.into_iter().flatten().zip([Button::Lb, Button::Rb].map(Role::Trigger)))
        .chain(dpad())
        .chain(cross([codes.hat, codes.hat + 1], Role::Button))
        .chain(stick)
        .collect()
}

/// The one point on which drivers differ: those for pads lettered like an Xbox's send `BTN_X` for the X on the left,
/// though the code's other name is `BTN_NORTH`.
fn has_x_on_the_left(hardware: &Hardware, listed: &[Wire]) -> bool {
    let lists = |control, button| listed.contains(&(control, Role::Button(button)));
    let lists_faces =
        |west, north| lists(BTN_SOUTH, Button::South) && lists(west, Button::West) && lists(north, Button::North);
    if VENDORS_WITH_CODES_BY_POSITION.contains(&hardware.vendor) || lists_faces(BTN_WEST, BTN_NORTH) {
        return false;
    }
    let has_xbox_triggers = hardware.has(ABS_Z) && hardware.has(ABS_RZ) && !hardware.has(BTN_TL2);
    // A generic HID pad that is made for Android has the same letters.
    VENDORS_WITH_X_ON_THE_LEFT.contains(&hardware.vendor)
        || lists_faces(BTN_NORTH, BTN_WEST)
        || has_xbox_triggers
        || hardware.has(BTN_C)
}
