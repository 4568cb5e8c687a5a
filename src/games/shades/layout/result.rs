//! The result's page.

use crate::{
    games::RESULT_PAGE,
    raster::{Point, Rect},
};

pub const SWATCH: Rect = Rect::new(0, 12, 190, 60);
pub const SWATCH_TITLE: Point = Point::new(SWATCH.center().x, 1);
/// Under the middle of each half of the swatch.
pub const BASE_COLOUR_NAME: Point = Point::new(SWATCH.x + SWATCH.w / 4, SWATCH.bottom() + 4);
pub const ODD_COLOUR_NAME: Point = Point::new(SWATCH.x + SWATCH.w * 3 / 4, BASE_COLOUR_NAME.y);

pub const FIGURES: Rect = Rect::new(202, 0, 298, 84);

pub const CHART: Rect = Rect::new(0, 104, RESULT_PAGE.w, 85);
pub const CHART_TITLE: Point = CHART.origin().offset(2, -11);
pub const CHART_LEGEND: Point = Point::new(CHART.right() - 2, CHART_TITLE.y);
/// The chart has room for at least this many stages, and numbers each one if it needs no more.
pub const FEWEST_COLUMNS: usize = 18;

/// One of the figures, which stand in two rows of three.
pub const fn figure(index: i32) -> Rect {
    let inside = FIGURES.inset(5);
    let cell = Rect { w: inside.w / 3, h: inside.h / 2, ..inside };
    cell.offset(index % 3 * cell.w, index / 3 * cell.h)
}

/// Over a column of the chart, or inside it if it reaches the top.
pub fn miss_mark(column: Rect) -> Point {
    Point::new(column.center().x, (column.y - 8).max(CHART.y + 1))
}

pub const fn column_number(column: Rect) -> Point {
    Point::new(column.center().x, CHART.bottom() + 3)
}
