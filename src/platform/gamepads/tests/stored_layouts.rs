//! The names in stored layouts. Each here is what the wizard of release 0.1.0 wrote for the same touch.

use super::simulated::{Simulated, Touch, axis, key, xpad};
use crate::input::Contact::{self, AxisHigh, AxisLow, Button};

/// The hat up and left, the left stick up and left, A, the left trigger, and the right stick up and right.
const TOUCHES: [Touch; 8] = [
    axis(0x11, -1),
    axis(0x10, -1),
    axis(1, -32768),
    axis(0, -32768),
    key(0x130),
    axis(2, 255),
    axis(4, -32768),
    axis(3, 32767),
];

fn assert_stored(ids: [u16; 4], more_keys: &[u32], id: &str, [up, left, trigger]: [Contact; 3]) {
    let mut device = Simulated::plug(xpad(ids, more_keys.iter().copied()));
    let stored = [
        up,
        left,
        AxisHigh(0x3_0001),
        AxisLow(0x3_0000),
        Button(0x1_0130),
        trigger,
        AxisHigh(0x3_0004),
        AxisHigh(0x3_0003),
    ];
    assert_eq!(device.pad.model.id, id);
    assert_eq!(TOUCHES.map(|touch| device.contact(touch)), stored.map(Some));
}

#[test]
fn a_listed_pad_has_buttons_for_its_hat_and_triggers() {
    let contacts = [Button(0x1_0220), Button(0x1_0222), Button(0x3_0002)];
    assert_stored([3, 0x045E, 0x028E, 0x0110], &[], "030000005e0400008e02000010010000", contacts);
}

#[test]
fn a_hat_that_the_entry_leaves_out_is_two_plain_axes() {
    let contacts = [AxisLow(0x3_0011), AxisLow(0x3_0010), Button(0x3_0002)];
    assert_stored(
        [3, 0x045E, 0x02A1, 0x0100],
        &[0x220, 0x221, 0x222, 0x223],
        "030000005e040000a102000000010000",
        contacts,
    );
}

#[test]
fn an_unlisted_pad_has_axes_for_its_triggers() {
    let contacts = [Button(0x1_0220), Button(0x1_0222), AxisHigh(0x3_0002)];
    assert_stored([3, 0x7E57, 9, 1], &[], "03000000577e00000900000001000000", contacts);
}

#[test]
fn an_unlisted_hat_beside_dpad_keys_is_like_a_stick() {
    let contacts = [AxisHigh(0x3_0011), AxisLow(0x3_0010), AxisHigh(0x3_0002)];
    assert_stored([3, 0x7E57, 9, 1], &[0x220, 0x221, 0x222, 0x223], "03000000577e00000900000001000000", contacts);
}
