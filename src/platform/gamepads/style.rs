//! What is printed on a pad's buttons, judged by its maker and its names.

use super::hardware::Hardware;
use crate::input::PadStyle::{self, Nintendo, Numbered, PlayStation, Xbox};

enum Clue {
    Vendor(u16),
    Product(u16, u16),
    /// Any of these, in lower case, anywhere in a name.
    Words(&'static [&'static str]),
}

/// The first clue that fits decides.
const CLUES: &[(Clue, PadStyle)] = &[
    // Bare boards, whatever they pose as: Ultimarc, Xin-Mo and DragonRise's "zero delay".
    (Clue::Vendor(0xD209), Numbered),
    (Clue::Product(0x16C0, 0x05E1), Numbered),
    (Clue::Product(0x0079, 0x0006), Numbered),
    (Clue::Words(&["encoder", "fighting board", "gp2040", "akishop", "toodles"]), Numbered),
    // These have letters, but their A is the button under the thumb, as on an Xbox pad.
    (Clue::Words(&["gamecube", "n64", "8bitdo 64", "sega", "genesis", "mega drive"]), Xbox),
    (Clue::Vendor(0x054C), PlayStation),
    (Clue::Vendor(0x057E), Nintendo),
    (Clue::Words(&["xbox", "x-box"]), Xbox),
    (Clue::Words(&["playstation", "dualshock", "dualsense", "ps1", "ps2", "ps3", "ps4", "ps5", "psx"]), PlayStation),
    (Clue::Words(&["nintendo", "switch", "joy-con", "wii", "snes", " nes", "famicom", "buffalo"]), Nintendo),
    (Clue::Words(&["sn30", "sf30", "fc30", "8bitdo n30", "retroport", "retro controller"]), Nintendo),
    (Clue::Words(&["8bitdo pro", "8bitdo lite", "8bitdo zero", "8bitdo micro", "8bitdo dogbone"]), Nintendo),
    // The Switch edition of 8BitDo's Ultimate, and the commonest copy of the SNES pad.
    (Clue::Product(0x2DC8, 0x6007), Nintendo),
    (Clue::Product(0x0079, 0x0011), Nintendo),
    (Clue::Words(&["arcade", "fightstick", "fight stick", "fighting stick", "hitbox", "control panel"]), Numbered),
];

/// `listed_name` is the name in the database, which often says more than the device's own.
pub fn style_of(hardware: &Hardware, listed_name: Option<&str>) -> Option<PadStyle> {
    let names = format!(" {} | {}", hardware.name, listed_name.unwrap_or_default()).to_lowercase();
    let fits = |clue: &Clue| match *clue {
        Clue::Vendor(vendor) => hardware.vendor == vendor,
        Clue::Product(vendor, product) => (hardware.vendor, hardware.product) == (vendor, product),
        Clue::Words(words) => words.iter().any(|word| names.contains(word)),
    };
    CLUES.iter().find(|(clue, _)| fits(clue)).map(|&(_, style)| style)
}
