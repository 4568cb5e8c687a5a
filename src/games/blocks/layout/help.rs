//! The help's pictures, with a module for each.

use super::grid::{Grid, TileSize, field};
use crate::{
    games::HELP_PICTURE,
    raster::{Point, Rect},
};

const MIDDLE: i32 = HELP_PICTURE.center().x;

/// The bottom five rows of a field.
const fn shallow_field(left: i32, bottom: i32) -> Rect {
    field(Point::new(left, bottom), 5, TileSize::Large)
}

pub mod basics {
    use super::{Point, Rect, TileSize, field};

    pub const FIELD: Rect = field(Point::new(62, 208), 13, TileSize::Large);
    pub const HOLD_CAPTION: Point = Point::new(31, 16);
    pub const HELD_PIECE: Point = Point::new(31, 36);
    pub const LINES_CAPTION: Point = Point::new(31, 189);
}

pub mod spin {
    use super::{MIDDLE, Point, Rect, shallow_field};

    pub const BEFORE: Rect = shallow_field(40, 88);
    pub const BEFORE_CAPTION: Point = Point::new(MIDDLE, 99);
    pub const AFTER: Rect = shallow_field(40, 192);
    pub const AFTER_CAPTION: Point = Point::new(MIDDLE, 202);
    /// The radius of the disc behind the mark on a filled corner.
    pub const MARK_RADIUS: i32 = 6;
}

pub mod attack {
    use super::{Grid, Point, Rect, TileSize, shallow_field};

    pub const FIELD: Rect = shallow_field(46, 210);

    pub fn line(index: i32) -> Rect {
        Rect::new(14, 8 + 19 * index, 202, 19)
    }

    /// The tiles that count the rows sent, on one line of the table.
    pub fn tiles(index: i32) -> Grid {
        Grid::new(Point::new(108, line(index).bottom() - 2), TileSize::Large)
    }

    pub fn garbage_mark(row: i8) -> Rect {
        Rect { x: 34, w: 7, ..Grid::over(FIELD, TileSize::Large).row(row) }.inset(1)
    }
}

pub mod finesse {
    use super::{MIDDLE, Point, Rect, shallow_field};

    pub const TAPPING: Rect = shallow_field(40, 84);
    pub const SLIDING: Rect = shallow_field(40, 190);

    pub fn presses(field: Rect) -> Point {
        Point::new(142, field.bottom() - 22)
    }

    pub fn verdict(field: Rect) -> Point {
        Point::new(MIDDLE, field.bottom() + 9)
    }
}
