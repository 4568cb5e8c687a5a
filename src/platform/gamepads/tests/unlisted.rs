//! Devices that have no entry in the database.

use gilrs_core::native_ev_codes as native;

use super::simulated::{BYTE, HAT, Simulated, Touch, WORD, hardware, key, linux};
use crate::{
    input::{Button::*, PadStyle},
    platform::gamepads::hardware::{Hardware, System},
};

fn board(system: System, ids: [u16; 4]) -> Hardware {
    let first_key = match system {
        System::Linux => 0x1_0120,
        System::Windows => 0,
        System::MacOs => 0x9_0001,
    };
    let codes = system.codes();
    let axes = [(codes.left_stick[0], BYTE), (codes.left_stick[1], BYTE), (codes.hat, HAT), (codes.hat + 1, HAT)];
    hardware(system, "Board", ids, first_key..first_key + 15, axes)
}

#[test]
fn an_unknown_board_is_left_to_the_wizard_on_every_system_but_can_steer() {
    for system in [System::Linux, System::Windows, System::MacOs] {
        let hardware = board(system, [3, 0x7E57, 1, 0]);
        let (keys, codes) = (hardware.keys.clone(), system.codes());
        let mut device = Simulated::plug(hardware);
        let model = device.pad.model.clone();
        assert_eq!((model.is_known, model.style, model.buttons), (false, PadStyle::Numbered, vec![]), "{system:?}");
        assert!(keys.into_iter().all(|code| device.button(Touch::Key(code)).is_none()), "{system:?}");
        assert_eq!(device.button(Touch::Axis { code: codes.left_stick[1], to: 0, back_to: 128 }), Some(Up));
        assert_eq!(device.button(Touch::Axis { code: codes.hat, to: 1, back_to: 0 }), Some(Right));
    }
}

#[test]
fn a_board_that_linux_gives_a_row_of_gamepad_codes_plays_with_numbered_buttons() {
    let mut device = Simulated::plug(linux("Board", [3, 0x7E57, 1, 0], 0x130..0x13C, &[(0, BYTE), (1, BYTE)]));
    assert_eq!((device.pad.model.is_known, device.pad.model.style), (true, PadStyle::Numbered));
    assert_eq!([0x130, 0x131, 0x13B].map(|code| device.button(key(code))), [South, East, Start].map(Some));
}

#[test]
fn a_pad_that_windows_itself_knows_needs_no_wizard() {
    let keys = [0, 1, 2, 3, 4, 5, 8, 9, 10, 11].into_iter().chain(u32::MAX - 3..=u32::MAX);
    let axes = [(0x1_0000, WORD), (0x1_0001, WORD), (0x1_0003, (0, i32::MAX)), (0x1_0004, (0, i32::MAX))];
    let mut device = Simulated::plug(hardware(System::Windows, "Xbox One Game Controller", [0; 4], keys, axes));
    assert_eq!((device.pad.model.is_known, device.pad.model.buttons.len()), (true, 12));
    let touches = [
        Touch::Key(1),
        Touch::Key(9),
        Touch::Key(u32::MAX),
        Touch::Axis { code: 0x1_0001, to: -32768, back_to: 0 },
        Touch::Axis { code: 0x1_0004, to: i32::MAX, back_to: 0 },
    ];
    assert_eq!(touches.map(|touch| device.button(touch)), [South, Start, Left, Up, Rb].map(Some));
}

#[test]
fn only_on_macos_does_a_pad_with_new_firmware_take_the_entry_of_the_old() {
    let is_known = |system| Simulated::plug(board(system, [3, 0x045E, 0x0B13, 0x7777])).pad.model.is_known;
    assert_eq!([System::MacOs, System::Linux].map(is_known), [true, false]);
}

#[test]
fn the_codes_for_this_system_are_those_of_gilrs() {
    let codes = System::HERE.codes();
    let axes =
        [native::AXIS_LSTICKX, native::AXIS_LSTICKY, native::AXIS_RSTICKY, native::AXIS_DPADX, native::AXIS_DPADY];
    assert_eq!(
        axes.map(|code| code.into_u32()),
        [codes.left_stick[0], codes.left_stick[1], codes.right_stick_y, codes.hat, codes.hat + 1]
    );
    let dpad = [native::BTN_DPAD_UP, native::BTN_DPAD_DOWN, native::BTN_DPAD_LEFT, native::BTN_DPAD_RIGHT];
    assert_eq!(dpad.map(|code| code.into_u32()), codes.dpad);
    assert!([native::AXIS_LT2, native::AXIS_RT2].iter().all(|code| codes.shoulder_axes.contains(&code.into_u32())));
}
