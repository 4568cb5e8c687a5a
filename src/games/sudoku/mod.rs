//! The screen of sudoku.

pub const CARTRIDGE: Option<&dyn super::Cartridge> = None;
