//! The result's picture, and its later page.

use super::small_grid::SmallGrid;
use crate::{
    games::RESULT_PAGE,
    raster::{Point, Rect},
};

/// Beside the cat that is painted in the scene.
pub const SOLUTION: SmallGrid = SmallGrid { origin: Point::new(3, 3), pitch: 21 };

pub const CHART: Rect = Rect { y: 16, h: RESULT_PAGE.h - 16, ..RESULT_PAGE };
pub const CHART_CAPTION: Point = CHART.origin().offset(2, -14);

/// The middle of the cross on a lost game's bar.
pub const fn loss_mark(bar: Rect) -> Point {
    Point::new(bar.center().x, bar.bottom() - 6)
}
