//! The screen of shades.

pub const CARTRIDGE: Option<&dyn super::Cartridge> = None;
