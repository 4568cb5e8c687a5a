//! The screen of words.

pub const CARTRIDGE: Option<&dyn super::Cartridge> = None;
