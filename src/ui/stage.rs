//! The two parts of the screen.

use crate::raster::{HEIGHT, Rect, WIDTH};

/// Along the bottom, for the controls that work now.
pub const BAR: Rect = Rect::new(0, HEIGHT - 16, WIDTH, 16);
/// All of the screen above the bar.
pub const STAGE: Rect = Rect::new(0, 0, WIDTH, BAR.y);
