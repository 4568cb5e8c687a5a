//! The panel that a race or master has at the right of the stage, and classic's in place of the hold.

use super::grid::{TileSize, field};
use crate::{
    raster::{Point, Rect},
    rules::blocks::VISIBLE_ROWS,
};

const LEFT: i32 = 523;

pub const GHOST_PANEL: Rect = Rect::new(LEFT, 36, 104, 242);
pub const GHOST_TIME: Rect = Rect::new(LEFT, 54, 104, 12);
pub const GHOST_FIELD: Rect = field(Point::new(LEFT + 7, 250), VISIBLE_ROWS as i32, TileSize::Small);
pub const GHOST_LEAD: Rect = Rect::new(LEFT, 255, 104, 16);

pub const GRADE_PANEL: Rect = Rect::new(LEFT, 36, 104, 112);
pub const GRADE: Rect = Rect::new(LEFT + 22, 56, 60, 44);
pub const NEXT_GRADE: Rect = Rect::new(LEFT + 6, 103, 92, 28);
pub const GRADE_METER: Rect = Rect::new(LEFT + 10, 133, 84, 7);

pub const CLASSIC_PANEL: Rect = Rect::new(407, 100, 104, 72);

pub fn classic_figure(index: i32) -> Rect {
    Rect { y: CLASSIC_PANEL.y + 7 + 29 * index, h: 28, ..CLASSIC_PANEL }
}

/// The ghost's place along a `meter`, when it is `done` of the way to `all`.
pub fn ghost_mark(meter: Rect, done: u32, all: u32) -> Rect {
    let along = (meter.w - 3) * done.min(all) as i32 / all.max(1) as i32;
    Rect::new(meter.x + along, meter.y - 1, 3, meter.h + 2)
}
