//! The screen of the lobby's cabinet.

use super::small_grid::SmallGrid;
use crate::raster::Point;

pub const GRID: SmallGrid = SmallGrid { origin: Point::new(8, -1), pitch: 8 };
