//! The screen of blocks.

pub const CARTRIDGE: Option<&dyn super::Cartridge> = None;
