//! The player's own pad mappings, from `SDL_GAMECONTROLLERCONFIG`.
//!
//! The fuzzer is built without the `platform` feature, so the three files that read them are compiled here again.

#![allow(dead_code, clippy::duplicate_mod)]

#[path = "../platform/gamepads/entry.rs"]
mod entry;
#[path = "../platform/gamepads/hardware.rs"]
mod hardware;
#[path = "../platform/gamepads/wire.rs"]
mod wire;

use entry::Entry;
use hardware::{Axis, Hardware, System};

/// Each line, on each system, for a pad of twelve buttons, a stick and a hat.
pub fn mapping(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for system in [System::Linux, System::Windows, System::MacOs] {
        let codes = system.codes();
        let stick = codes.left_stick.map(|code| Axis { code, min: 0, max: 255 });
        let hat = [codes.hat, codes.hat + 1].map(|code| Axis { code, min: -1, max: 1 });
        for entry in text.lines().filter_map(|line| Entry::parse(line, system)) {
            let (guid, name, keys, axes) = (entry.guid, entry.name.clone(), (0..12).collect(), [stick, hat].concat());
            let pad = Hardware { system, guid, name, vendor: 0, product: 0, keys, axes };
            assert!(entry.wires(&pad).iter().all(|&(control, _)| pad.has(control)), "a wire leads to no control");
        }
    }
}
