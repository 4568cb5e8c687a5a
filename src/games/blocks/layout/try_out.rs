//! The practice field beside the settings.

use super::grid::{Grid, TileSize, field};
use crate::{
    raster::{Point, Rect},
    rules::blocks::VISIBLE_ROWS,
};

/// The visible rows and the one above, in which pieces appear.
pub const FIELD: Rect = field(Point::new(3, 195), VISIBLE_ROWS as i32 + 1, TileSize::Small);
pub const GRID: Grid = Grid::over(FIELD, TileSize::Small);

const QUEUE_X: i32 = 119;
pub const NEXT_CAPTION: Point = Point::new(QUEUE_X, 6);
pub const HOLD_CAPTION: Point = Point::new(QUEUE_X, 160);
pub const HELD_PIECE: Point = Point::new(QUEUE_X, 182);

pub fn next_piece(index: i32) -> Point {
    Point::new(QUEUE_X, 28 + 25 * index)
}
