//! Pads that many people own, as Linux describes them.

use super::simulated::{
    BYTE, DATABASE_FILE, HAT, Simulated, Touch, WORD, XPAD_AXES, axis, evdev_axis, key, linux, xpad,
};
use crate::{
    input::{
        Button::{self, *},
        PadStyle::{self, Nintendo, Numbered, PlayStation, Xbox},
    },
    platform::gamepads::{
        database::Database,
        hardware::{Hardware, System},
    },
};

const TWO_AXES: [(u32, (i32, i32)); 2] = [(0, BYTE), (1, BYTE)];
const TWO_STICKS: [(u32, (i32, i32)); 6] = [(0, BYTE), (1, BYTE), (2, BYTE), (5, BYTE), (0x10, HAT), (0x11, HAT)];
const WIRELESS_360: [u16; 4] = [3, 0x045E, 0x02A1, 0x0100];

fn sony(name: &str, product: u16) -> Hardware {
    linux(name, [3, 0x054C, product, 0x8111], [0x130, 0x131, 0x133, 0x134].into_iter().chain(0x136..=0x13E), &XPAD_AXES)
}

fn snes_copy() -> Hardware {
    linux("USB gamepad", [3, 0x081F, 0xE401, 0x0110], 0x120..0x12A, &TWO_AXES)
}

#[test]
fn each_has_its_own_style_and_its_buttons_by_position() {
    let switch_pro = linux(
        "Nintendo Switch Pro Controller",
        [3, 0x057E, 0x2009, 0x8111],
        [0x130, 0x131].into_iter().chain(0x133..=0x13E),
        &[(0, WORD), (1, WORD), (3, WORD), (4, WORD), (0x10, HAT), (0x11, HAT)],
    );
    let row = |name, ids, count: u32| linux(name, ids, 0x130..0x130 + count, &TWO_STICKS);
    let joystick = |name, ids, count: u32| linux(name, ids, 0x120..0x120 + count, &TWO_AXES);
    // The keys at the bottom, right, left and top.
    let pads: [(Hardware, PadStyle, [u32; 4]); 14] = [
        // A, B, X, Y.
        (xpad([3, 0x045E, 0x028E, 0x0110], []), Xbox, [0x130, 0x131, 0x133, 0x134]),
        (xpad([3, 0x046D, 0xC21D, 0x4014], []), Xbox, [0x130, 0x131, 0x133, 0x134]),
        (xpad([3, 0x7E57, 0x0009, 0x0001], []), Xbox, [0x130, 0x131, 0x133, 0x134]),
        (row("Xbox Wireless Controller", [5, 0x045E, 0x0B13, 0x0509], 15), Xbox, [0x130, 0x131, 0x133, 0x134]),
        // Cross, circle, square, triangle.
        (sony("Wireless Controller", 0x09CC), PlayStation, [0x130, 0x131, 0x134, 0x133]),
        (sony("DualSense Wireless Controller", 0x0CE6), PlayStation, [0x130, 0x131, 0x134, 0x133]),
        (row("Wireless Controller", [3, 0x054C, 0x05C4, 0x0111], 14), PlayStation, [0x131, 0x132, 0x130, 0x133]),
        // B, A, Y, X.
        (switch_pro, Nintendo, [0x130, 0x131, 0x134, 0x133]),
        (row("HORIPAD S", [3, 0x0F0D, 0x00C1, 0x0111], 14), Nintendo, [0x131, 0x132, 0x130, 0x133]),
        (row("8Bitdo SN30 Pro", [3, 0x2DC8, 0x6001, 0x0111], 15), Nintendo, [0x131, 0x130, 0x134, 0x133]),
        (
            joystick("USB,2-axis 8-button gamepad", [3, 0x0583, 0x2060, 0x0110], 8),
            Nintendo,
            [0x121, 0x120, 0x123, 0x122],
        ),
        (snes_copy(), Nintendo, [0x122, 0x121, 0x123, 0x120]),
        // No letters.
        (
            joystick("DragonRise Generic USB Joystick", [3, 0x0079, 6, 0x0107], 12),
            Numbered,
            [0x122, 0x121, 0x123, 0x120],
        ),
        (row("Mayflash Arcade Stick", [3, 0x0079, 0x1830, 0x0111], 13), Numbered, [0x131, 0x132, 0x130, 0x133]),
    ];
    let database = Database::parse(System::Linux, &DATABASE_FILE, "");
    for (hardware, style, faces) in pads {
        let mut device = Simulated::plug_with(hardware, &database);
        let model = device.pad.model.clone();
        assert_eq!((model.is_known, model.style), (true, style), "{model:?}");
        assert_eq!(faces.map(|code| device.button(key(code))), [South, East, West, North].map(Some), "{model:?}");
    }
}

#[test]
fn a_model_lists_only_the_buttons_that_it_has() {
    assert_eq!(Simulated::plug(snes_copy()).pad.model.buttons, Button::ALL);
    let nes = linux("8BitDo N30", [3, 0x2DC8, 0x5104, 0x0100], 0x130..0x13C, &TWO_AXES);
    assert_eq!(Simulated::plug(nes).pad.model.buttons, [Up, Down, Left, Right, South, East, Start, Select]);
}

#[test]
fn a_wireless_xbox_360_pad_has_the_same_dpad_on_every_kernel() {
    // Up, down, left and right. The entry has them in the old order, at the same place in the list of keys.
    let (before_6_17, since) = ([0x2C2, 0x2C3, 0x2C0, 0x2C1], [0x220, 0x221, 0x222, 0x223]);
    for keys in [before_6_17, since] {
        let mut device = Simulated::plug(xpad(WIRELESS_360, keys));
        let hat = [axis(0x11, -1), axis(0x11, 1), axis(0x10, -1), axis(0x10, 1)];
        assert_eq!(hat.map(|touch| device.button(touch)), [Up, Down, Left, Right].map(Some));

        let mut without_hat = xpad(WIRELESS_360, keys);
        without_hat.axes.truncate(6);
        let mut device = Simulated::plug(without_hat);
        assert_eq!(keys.map(|code| device.button(key(code))), [Up, Down, Left, Right].map(Some));
    }
}

#[test]
fn a_key_that_a_new_kernel_adds_moves_no_other() {
    // BTN_TL2 and BTN_TR2 come before Select and Start, where the entry counts on there being nothing.
    let mut device = Simulated::plug(xpad([3, 0x045E, 0x028E, 0x0110], [0x138, 0x139]));
    let keys = [0x138, 0x139, 0x13A, 0x13B, 0x13C];
    assert_eq!(keys.map(|code| device.button(key(code))), [Some(Lb), Some(Rb), Some(Select), Some(Start), None]);
}

#[test]
fn triggers_double_the_shoulders_and_the_right_stick_does_nothing() {
    let mut device = Simulated::plug(xpad([3, 0x045E, 0x028E, 0x0110], []));
    let touches = [axis(2, 255), axis(5, 255), axis(2, 128), axis(3, 32767), axis(4, -32768)];
    assert_eq!(touches.map(|touch| device.button(touch)), [Some(Lb), Some(Rb), None, None, None]);
}

#[test]
fn a_dpad_is_found_where_an_entry_counts_axes_that_the_device_lacks() {
    let entry = "030000001f08000001e4000010010000,Old,a:b0,b:b1,start:b2,dpleft:-a3,dpright:+a3,dpup:-a4,dpdown:+a4,";
    let mut device = Simulated::plug_with(snes_copy(), &Database::parse(System::Linux, entry, ""));
    assert_eq!(device.button(Touch::Axis { code: evdev_axis(0), to: 0, back_to: 127 }), Some(Left));
}

#[test]
fn the_players_own_mapping_wins_over_the_database_and_the_standard_codes() {
    let own = |lines: &str| {
        let database = Database::parse(System::Linux, &DATABASE_FILE, lines);
        let mut device = Simulated::plug_with(xpad([3, 0x045E, 0x028E, 0x0110], []), &database);
        [key(0x130), axis(1, 32767)].map(|touch| device.button(touch))
    };
    let guid = "030000005e0400008e02000010010000";
    assert_eq!(own(&format!("{guid},Mine,y:b0,leftx:a0,lefty:a1~")), [Some(North), Some(Up)]);
    // As newer tools write it, with a checksum.
    assert_eq!(own("0300f8815e0400008e02000010010000,Mine,crc:81f8,y:b0,platform:Linux,"), [Some(North), Some(Down)]);
    assert_eq!(own(&format!("{guid},Mine,a:b0,hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,"))[0], Some(East));
    assert_eq!(
        own(&format!("{guid},Old,x:b0\n{guid},Mine,a:,b:b99999999999999999999,x:h0.3,é:é,y:b0"))[0],
        Some(North)
    );
    assert_eq!(own(&format!("nonsense\n{guid},Mine,y:b0,platform:Windows,")), [Some(South), Some(Down)]);
}
