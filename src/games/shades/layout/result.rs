//! The result's picture, and its later pages.

use crate::{
    games::RESULT_PAGE,
    raster::{Point, Rect},
};

/// Beside the chameleon that is painted in the scene.
pub const BOARD: Rect = Rect::new(4, 4, 188, 188);

pub const SWATCH: Rect = Rect::new(50, 22, 400, 156);
pub const SWATCH_TITLE: Point = Point::new(SWATCH.center().x, 4);
/// Under the middle of each half of the swatch.
pub const BASE_COLOUR_NAME: Point = Point::new(SWATCH.x + SWATCH.w / 4, SWATCH.bottom() + 7);
pub const ODD_COLOUR_NAME: Point = Point::new(SWATCH.x + SWATCH.w * 3 / 4, BASE_COLOUR_NAME.y);

pub const CHART: Rect = Rect::new(0, 16, RESULT_PAGE.w, 172);
pub const CHART_TITLE: Point = CHART.origin().offset(2, -14);
pub const CHART_LEGEND: Point = Point::new(CHART.right() - 2, CHART_TITLE.y);
/// The chart has room for at least this many stages, and numbers each one if it needs no more.
pub const FEWEST_COLUMNS: usize = 18;

/// Over a column of the chart, or inside it if it reaches the top.
pub fn miss_mark(column: Rect) -> Point {
    Point::new(column.center().x, (column.y - 8).max(CHART.y + 1))
}

pub const fn column_number(column: Rect) -> Point {
    Point::new(column.center().x, CHART.bottom() + 3)
}
