//! Devices as each system would describe them, read all the way to the standard pad's buttons.

use std::{fs, path::Path, process::Command, sync::LazyLock};

use serde_json::Value;

use crate::{
    input::{Bindings, Button, Contact, InputEvent, PadEvent, Pads, Switch},
    platform::gamepads::{
        database::Database,
        hardware::{Axis, Guid, Hardware, System},
        pad::Pad,
    },
};

/// The database for all systems, from the source of gilrs that Cargo has fetched.
pub static DATABASE_FILE: LazyLock<String> = LazyLock::new(|| {
    let cargo = |args: &[&str]| {
        let ran = Command::new(env!("CARGO")).args(args).current_dir(env!("CARGO_MANIFEST_DIR")).output().unwrap();
        assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
        String::from_utf8(ran.stdout).unwrap()
    };
    let version = cargo(&["-vV"]);
    let host = version.lines().find_map(|line| line.strip_prefix("host: ")).unwrap();
    let metadata = cargo(&["metadata", "--format-version=1", "--locked", "--filter-platform", host]);
    let metadata: Value = serde_json::from_str(&metadata).unwrap();
    let gilrs = metadata["packages"].as_array().unwrap().iter().find(|package| package["name"] == "gilrs").unwrap();
    let manifest = Path::new(gilrs["manifest_path"].as_str().unwrap());
    fs::read_to_string(manifest.with_file_name("SDL_GameControllerDB/gamecontrollerdb.txt")).unwrap()
});

pub const HAT: (i32, i32) = (-1, 1);
pub const BYTE: (i32, i32) = (0, 255);
pub const WORD: (i32, i32) = (-32768, 32767);

pub const fn evdev_key(code: u32) -> u32 {
    0x1_0000 | code
}

pub const fn evdev_axis(code: u32) -> u32 {
    0x3_0000 | code
}

/// `ids` are the bus, vendor, product and revision.
pub fn hardware(
    system: System,
    name: &str,
    ids: [u16; 4],
    keys: impl IntoIterator<Item = u32>,
    axes: impl IntoIterator<Item = (u32, (i32, i32))>,
) -> Hardware {
    Hardware {
        system,
        guid: Guid(ids.into_iter().fold(0, |guid, id| guid << 32 | u128::from(id.swap_bytes()) << 16)),
        name: name.into(),
        vendor: ids[1],
        product: ids[2],
        keys: keys.into_iter().collect(),
        axes: axes.into_iter().map(|(code, (min, max))| Axis { code, min, max }).collect(),
    }
}

/// The codes are without their event type.
pub fn linux(name: &str, ids: [u16; 4], keys: impl IntoIterator<Item = u32>, axes: &[(u32, (i32, i32))]) -> Hardware {
    let axes = axes.iter().map(|&(code, range)| (evdev_axis(code), range));
    hardware(System::Linux, name, ids, keys.into_iter().map(evdev_key), axes)
}

pub const XPAD_KEYS: [u32; 11] = [0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13A, 0x13B, 0x13C, 0x13D, 0x13E];
pub const XPAD_AXES: [(u32, (i32, i32)); 8] =
    [(0, WORD), (1, WORD), (2, BYTE), (3, WORD), (4, WORD), (5, BYTE), (0x10, HAT), (0x11, HAT)];

/// A pad as Linux's driver for Xbox pads describes it, with any more keys.
pub fn xpad(ids: [u16; 4], more_keys: impl IntoIterator<Item = u32>) -> Hardware {
    linux("Pad", ids, XPAD_KEYS.into_iter().chain(more_keys), &XPAD_AXES)
}

/// Something done to a device, and undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Touch {
    Key(u32),
    Axis { code: u32, to: i32, back_to: i32 },
}

pub struct Simulated {
    pub pad: Pad,
    pads: Pads,
}

impl Simulated {
    pub fn plug(hardware: Hardware) -> Self {
        let database = Database::parse(hardware.system, &DATABASE_FILE, "");
        Self::plug_with(hardware, &database)
    }

    pub fn plug_with(hardware: Hardware, database: &Database) -> Self {
        let (pad, mut pads) = (Pad::new(hardware, None, database), Pads::default());
        pads.translate(0, &PadEvent::Connected(pad.model.clone()), &Bindings::default());
        Self { pad, pads }
    }

    /// The events of doing it, and those of undoing it.
    fn events(&mut self, touch: Touch) -> [Vec<InputEvent>; 2] {
        let reports = match touch {
            Touch::Key(code) => [Switch::Down, Switch::Up].map(|switch| vec![self.pad.key(code, switch)]),
            Touch::Axis { code, to, back_to } => [to, back_to].map(|value| self.pad.axis(code, value)),
        };
        reports
            .map(|events| events.iter().flat_map(|event| self.pads.translate(0, event, &Bindings::default())).collect())
    }

    /// The button that it presses. That must be the only one, and undoing it must release that and no more.
    pub fn button(&mut self, touch: Touch) -> Option<Button> {
        let [done, undone] = self.events(touch).map(|events| {
            let changes = events.into_iter().filter_map(|event| match event {
                InputEvent::Pad { button, switch, .. } => Some((button, switch)),
                _ => None,
            });
            changes.collect::<Vec<_>>()
        });
        let button = done.first().map(|&(button, _)| button);
        let only = |switch| Vec::from_iter(button.map(|button| (button, switch)));
        assert_eq!([done, undone], [only(Switch::Down), only(Switch::Up)], "{touch:x?} on {:?}", self.pad.model);
        button
    }

    /// What the wizard would learn it as.
    pub fn contact(&mut self, touch: Touch) -> Option<Contact> {
        let [done, _] = self.events(touch);
        done.into_iter().find_map(|event| match event {
            InputEvent::Contact { contact, switch: Switch::Down, .. } => Some(contact),
            _ => None,
        })
    }
}

pub const fn key(code: u32) -> Touch {
    Touch::Key(evdev_key(code))
}

/// On an axis that rests at 0.
pub const fn axis(code: u32, to: i32) -> Touch {
    Touch::Axis { code: evdev_axis(code), to, back_to: 0 }
}
