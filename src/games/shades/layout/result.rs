//! The result's picture, and its later pages.

use crate::{
    games::page_board::{self as board, TITLE},
    raster::{Point, Rect},
};

/// The opening of the frame that `scripts/art/result_shades.py` hangs in the scene.
pub const BOARD: Rect = Rect::new(30, 21, 136, 136);
/// On the card under it, a dab of the others' paint and one of the odd tile's.
pub const DABS: [Rect; 2] = [Rect::new(25, 175, 12, 12), Rect::new(101, 175, 12, 12)];

pub const fn dab_name(dab: Rect) -> Rect {
    Rect { x: dab.right() + 5, w: 56, ..dab }
}

pub const SWATCH: Rect = Rect { y: 38, h: 150, ..TITLE };
/// Under the middle of each half of the swatch.
pub const BASE_COLOUR_NAME: Point = Point::new(SWATCH.x + SWATCH.w / 4, SWATCH.bottom() + 7);
pub const ODD_COLOUR_NAME: Point = Point::new(SWATCH.x + SWATCH.w * 3 / 4, BASE_COLOUR_NAME.y);

/// The left of the title's page, from top to bottom.
pub const TITLE_NAME: Rect = Rect { y: 42, w: 256, h: 22, ..TITLE };
pub const TITLE_MEANING: Rect = Rect { y: 74, h: 28, ..TITLE_NAME };
pub const FINEST_SWATCH: Rect = Rect::new(TITLE_NAME.x + 38, 108, TITLE_NAME.w - 76, 54);
pub const POINTS_MEANING: Rect = Rect { y: 171, h: 38, ..TITLE_NAME };

/// The line of a title on the right, counting from the lowest.
pub const fn rung(index: usize) -> Rect {
    Rect::new(298, 183 - 21 * index as i32, 132, 19)
}

pub const fn rung_icon(rung: Rect) -> Point {
    Point::new(rung.x + 10, rung.center().y)
}

pub const fn rung_text(rung: Rect) -> Rect {
    Rect { x: rung.x + 21, w: rung.w - 27, ..rung }
}

/// One of `count` strokes of the chart of times.
pub fn stroke(index: usize, count: usize, height: i32) -> Rect {
    let place = board::column(index, count, 36, height.max(3));
    Rect { w: place.w - place.w / 6, ..place }
}

/// The light and the dark streak that the brush leaves in a stroke.
pub const fn bristles(stroke: Rect) -> [Rect; 2] {
    let wet = stroke.inset(1);
    [
        Rect::new(wet.x + wet.w / 6, wet.y + 1, 1 + wet.w / 8, wet.h * 2 / 3),
        Rect { x: wet.right() - wet.w / 4, w: wet.w / 4, ..wet },
    ]
}

pub const fn miss_mark(stroke: Rect) -> Point {
    Point::new(stroke.center().x, stroke.y - 12)
}
