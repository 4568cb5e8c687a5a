//! The screen of the lobby's cabinet.

use super::grid::{Grid, TileSize};
use crate::{
    games::MINIATURE,
    raster::{Point, Rect},
};

pub const FIELD: Rect = Rect::new(24, 0, 40, 70);
pub const GRID: Grid = Grid::over(FIELD, TileSize::Tiny);
pub const INNER_WALL: Rect = Rect::new(FIELD.x - 1, 0, FIELD.w + 2, FIELD.h + 1);
pub const OUTER_WALL: Rect = Rect::new(FIELD.x - 2, 0, FIELD.w + 4, MINIATURE.h);

pub const HOLD_PANEL: Rect = Rect::new(2, 3, 18, 14);
pub const HELD_PIECE: Point = Point::new(11, 10);
pub const NEXT_PANEL: Rect = Rect::new(68, 3, 18, 38);
pub const NEXT_PIECES: [Point; 3] = [Point::new(77, 10), Point::new(77, 22), Point::new(77, 34)];
