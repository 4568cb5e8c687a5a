//! The result's picture, and its later page.

use super::small_grid::SmallGrid;
use crate::{
    games::page_board::{self as board, CHART, TITLE},
    raster::{Point, Rect},
};

/// Beside the cat that is painted in the scene.
pub const SOLUTION: SmallGrid = SmallGrid { origin: Point::new(3, 3), pitch: 21 };

/// How far it is moved on its own page, and the words beside it there.
pub const SOLUTION_ON_PAGE: Point = Point::new(TITLE.x, TITLE.y);
pub const SOLUTION_KEY: Rect = Rect::new(TITLE.x + 210, TITLE.y + 8, 190, 100);
/// Covers the squares that are ruled there for a chart.
pub const OVER_CHART: Rect = CHART.inset(-10);

pub const FLOOR: Rect = Rect { y: CHART.bottom(), h: 1, ..TITLE };
const PENCIL_WIDTH: i32 = 19;
const SHORTEST_PENCIL: i32 = 22;
const TALLEST_PENCIL: i32 = 124;

/// One of `count` pencils, at a `speed` from 0 to 1. Without one, it is the place of a cross.
pub fn pencil(index: usize, count: usize, speed: Option<f32>) -> Rect {
    let height = speed.map_or(15, |speed| ((speed * TALLEST_PENCIL as f32) as i32).max(SHORTEST_PENCIL));
    let place = board::column(index, count, 64, height);
    Rect { x: place.center().x - 24, w: PENCIL_WIDTH, ..place }
}

/// Over a pencil, with a margin round words that are `width` wide.
pub const fn time(pencil: Rect, width: i32) -> Rect {
    Rect::around(Point::new(pencil.center().x, pencil.y - 7), width + 4, 13)
}

pub const fn star(pencil: Rect) -> Point {
    Point::new(pencil.center().x, pencil.y - 20)
}
