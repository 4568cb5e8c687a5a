//! The pictures of the help pages.

use crate::{
    games::HELP_PICTURE,
    raster::{Point, Rect},
};

pub const BOARD: Rect = Rect::around(HELP_PICTURE.center(), 180, 180);

/// A worked example of scoring, from top to bottom.
pub struct Example {
    pub caption: Point,
    pub sum: Point,
    pub points: Point,
}

pub const CLASSIC_EXAMPLE: Example = Example { caption: centered(16), sum: centered(53), points: centered(72) };
pub const CLASSIC_METER: Rect = Rect::around(centered(38), 150, 9);
pub const DIVIDER: Rect = Rect::new(20, 108, HELP_PICTURE.w - 40, 1);
pub const ZEN_EXAMPLE: Example = Example { caption: centered(118), sum: centered(166), points: centered(184) };
pub const ZEN_HEARTS: Point = centered(146);

/// One row of the ladder: a stage's name, its swatch and its difference.
pub const fn ladder_row(index: i32) -> Rect {
    Rect::new(12, 12 + 40 * index, HELP_PICTURE.w - 24, 36)
}

pub const fn ladder_swatch(row: Rect) -> Rect {
    Rect::around(row.center().offset(10, 0), 120, row.h)
}

const fn centered(y: i32) -> Point {
    Point::new(HELP_PICTURE.center().x, y)
}
