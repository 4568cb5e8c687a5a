//! The small screen of the lobby's cabinet.

use crate::raster::Rect;

pub const BOARD: Rect = Rect::new(4, 4, 64, 64);
pub const STAGE_NUMBER: Rect = Rect::new(72, 3, 16, 11);
/// An upright meter, which drains downwards.
pub const CLOCK: Rect = Rect::new(77, 18, 6, 50);
