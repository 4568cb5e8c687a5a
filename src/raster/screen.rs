//! The size of the picture.

use super::geometry::Rect;

pub const WIDTH: i32 = 640;
pub const HEIGHT: i32 = 360;
pub const SCREEN: Rect = Rect::new(0, 0, WIDTH, HEIGHT);
