//! The screen of moon.

pub const CARTRIDGE: Option<&dyn super::Cartridge> = None;
