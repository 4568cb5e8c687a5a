//! Sizes and places within the sprite sheets.

use crate::raster::Rect;

const PAPER_SIDE: i32 = 333;
pub const PAPER: Rect = Rect::new(0, 0, PAPER_SIDE, PAPER_SIDE);
/// The parts of a cell's sprite that are not clear.
pub const DIGIT_INK: Rect = Rect::new(8, 6, 17, 22);
pub const TICK_INK: Rect = Rect::new(24, 24, 9, 9);
pub const TINY_DIGIT: Rect = Rect::new(0, 0, 3, 5);
pub const TOOL_ICON: Rect = Rect::new(0, 0, 15, 12);
pub const PLATE: Rect = Rect::new(0, 0, 24, 24);
pub const PLATE_CORNER: i32 = 8;
