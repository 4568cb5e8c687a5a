//! The screen of sudoku.

pub const CARTRIDGE: Option<&dyn super::Cartridge> = None;
pub const DEALING_BUDGET: i32 = 1500;
