//! Each entry of the database, on a device made to fit it. The entries are read here a second time, more plainly.

use std::collections::{BTreeMap, BTreeSet};

use super::simulated::{BYTE, DATABASE_FILE, HAT, Simulated, Touch, hardware};
use crate::{
    input::Button::{self, *},
    platform::gamepads::{
        database::{Database, included_in_gilrs},
        hardware::{Guid, Hardware, System},
    },
};

const TARGETS: [(&str, Button); 18] = [
    ("dpup", Up),
    ("dpdown", Down),
    ("dpleft", Left),
    ("dpright", Right),
    ("a", South),
    ("b", East),
    ("x", West),
    ("y", North),
    ("leftshoulder", Lb),
    ("rightshoulder", Rb),
    ("start", Start),
    ("back", Select),
    ("-lefty", Up),
    ("+lefty", Down),
    ("-leftx", Left),
    ("+leftx", Right),
    ("lefttrigger", Lb),
    ("righttrigger", Rb),
];

fn lines_for(system: System) -> Vec<&'static str> {
    let platform = format!("platform:{},", system.name_in_database());
    // `xinput` stands for no make of device.
    DATABASE_FILE.lines().filter(|line| line.ends_with(&platform) && !line.starts_with("xinput")).collect()
}

/// The codes of buttons, axes and hats, in the order that SDL numbers them.
fn codes(system: System) -> (Vec<u32>, Vec<u32>, Vec<u32>) {
    match system {
        // Some axes come after the hats, where gilrs would count the hats among them.
        System::Linux => {
            ((0x1_0120..0x1_0220).collect(), (0x3_0000..0x3_0004).chain(0x3_0018..0x3_0040).collect(), vec![0x3_0010])
        }
        System::Windows => ((0..256).collect(), (0x1_0000..0x1_0028).collect(), vec![0x2_0000]),
        System::MacOs => {
            ((0x9_0001..0x9_0101).collect(), (0x1_0030..0x1_0039).chain(0x2_00B0..0x2_00D0).collect(), vec![0x1_0039])
        }
    }
}

fn device_for(line: &str, system: System) -> Hardware {
    let (keys, axes, hats) = codes(system);
    let mut axes: Vec<_> = axes.into_iter().map(|code| (code, BYTE)).collect();
    axes.extend(hats.into_iter().flat_map(|code| [(code, HAT), (code + 1, HAT)]));
    axes.sort();
    Hardware { guid: Guid(u128::from_str_radix(&line[..32], 16).unwrap()), ..hardware(system, "", [0; 4], keys, axes) }
}

/// The entry's fields, with a whole stick as its two halves.
fn fields(line: &str) -> BTreeMap<String, String> {
    let mut fields = BTreeMap::new();
    for (target, source) in line.split(',').skip(2).filter_map(|field| field.split_once(':')) {
        if ["leftx", "lefty"].contains(&target) {
            let (low, high) = if source.ends_with('~') { ('+', '-') } else { ('-', '+') };
            let source = source.trim_end_matches('~');
            fields.insert(format!("-{target}"), format!("{low}{source}"));
            fields.insert(format!("+{target}"), format!("{high}{source}"));
        } else {
            // One entry gives a whole axis to one trigger and half of it to the other. That axis rests in the middle.
            let is_shared = line.contains(&format!("trigger:-{source},"));
            fields.insert(target.into(), if is_shared { format!("+{source}") } else { source.into() });
        }
    }
    fields
}

/// What a player does to work `source`, and that control's name, in which `a2` and `+a2` are the same.
fn touch_for(source: &str, system: System) -> (Touch, String) {
    let (keys, axes, hats) = codes(system);
    let number = || source.trim_matches(|letter: char| !letter.is_ascii_digit()).parse::<usize>().unwrap();
    let axis = |to, back_to| (Touch::Axis { code: axes[number()], to, back_to }, format!("a{} to {to}", number()));
    let hat = |down, to| (Touch::Axis { code: hats[0] + down, to, back_to: 0 }, source.into());
    match source {
        "h0.1" => hat(1, -1),
        "h0.2" => hat(0, 1),
        "h0.4" => hat(1, 1),
        "h0.8" => hat(0, -1),
        _ if source.starts_with('b') => (Touch::Key(keys[number()]), source.into()),
        _ if source.starts_with("-a") => axis(0, 127),
        _ if source.starts_with("+a") => axis(255, 128),
        _ if source.ends_with('~') => axis(0, 255),
        _ => axis(255, 0),
    }
}

/// Gives the number of entries.
fn check_every_entry(system: System) -> usize {
    let database = Database::parse(system, &DATABASE_FILE, "");
    let lines = lines_for(system);
    for line in &lines {
        let hardware = device_for(line, system);
        let keys = hardware.keys.clone();
        let mut device = Simulated::plug_with(hardware, &database);
        let fields = fields(line);
        // A few entries give one control two meanings. It has the one that comes first in the table.
        let mut checked = BTreeSet::new();
        let mut touches = Vec::new();
        for (source, button) in TARGETS.iter().filter_map(|&(target, button)| Some((fields.get(target)?, button))) {
            let (touch, control) = touch_for(source, system);
            if checked.insert(control) {
                assert_eq!(device.button(touch), Some(button), "{source} of {line}");
                touches.push(touch);
            }
        }
        for unnamed in keys.into_iter().take(32).map(Touch::Key).filter(|key| !touches.contains(key)) {
            assert_eq!(device.button(unnamed), None, "{unnamed:x?} of {line}");
        }
    }
    lines.len()
}

#[test]
fn each_control_of_every_linux_entry_gives_its_button_and_no_other() {
    assert_eq!(check_every_entry(System::Linux), 716);
}

#[test]
fn each_control_of_every_windows_entry_gives_its_button_and_no_other() {
    assert_eq!(check_every_entry(System::Windows), 858);
}

#[test]
fn each_control_of_every_macos_entry_gives_its_button_and_no_other() {
    assert_eq!(check_every_entry(System::MacOs), 315);
}

#[test]
fn gilrs_gives_up_every_entry_for_this_system() {
    let included = included_in_gilrs().unwrap();
    let included: BTreeSet<&str> = included.lines().collect();
    let missing: Vec<_> = lines_for(System::HERE).into_iter().filter(|line| !included.contains(line)).collect();
    assert_eq!(missing, [""; 0]);
}
