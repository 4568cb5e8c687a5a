//! The screen of the lobby's cabinet.

use super::small_grid::SmallGrid;
use crate::{
    games::MINIATURE,
    raster::{Point, Rect},
};

/// The part of the backdrop that shows behind the grid.
pub const BACKDROP_PART: Rect = MINIATURE.offset(200, 90);
pub const GRID: SmallGrid = SmallGrid { origin: Point::new(8, -1), pitch: 8 };
