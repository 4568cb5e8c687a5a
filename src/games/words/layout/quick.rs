//! The quick keys, in the keyboard's tray. Each `way` is a place in a cross, in reading order.

use super::{
    keyboard::{ROW_PITCH, TOP_ROW_Y, TRAY_RIM},
    stage::MIDDLE,
    tiles::KEY,
};
use crate::raster::{Point, Rect};

/// The column and row of each way.
const CROSS: [(i32, i32); 5] = [(0, 0), (-1, 1), (0, 1), (1, 1), (0, 2)];
const GROUP_GAP: i32 = 7;
/// The width of a key of the open group, which has room for a word.
const OPEN_KEY_WIDTH: i32 = 46;
const ARROW_MARGIN: i32 = 9;

/// A closed group, in a tray so wide.
pub const fn group(tray: Rect, way: usize) -> Rect {
    let width = (tray.w - 2 * TRAY_RIM - 2 * GROUP_GAP) / 15 * 5;
    in_cross(way, width, GROUP_GAP)
}

/// One of the five keys of a closed group.
pub const fn key_in(group: Rect, index: usize) -> Rect {
    Rect { x: group.x + index as i32 * group.w / 5, w: group.w / 5, ..group }
}

pub const fn open_key(way: usize) -> Rect {
    in_cross(way, OPEN_KEY_WIDTH, 2)
}

/// The middle of the arrow that goes with a group or a key: beside the top and bottom ones, and over the others.
pub const fn arrow(of: Rect, way: usize) -> Point {
    match CROSS[way].0 {
        0 => Point::new(of.x - ARROW_MARGIN, of.center().y),
        side => Point::new(of.center().x + side * of.w / 4, of.y - ARROW_MARGIN),
    }
}

const fn in_cross(way: usize, width: i32, gap: i32) -> Rect {
    let (column, row) = CROSS[way];
    Rect::new(MIDDLE - width / 2 + column * (width + gap), TOP_ROW_Y + row * ROW_PITCH, width, KEY.h)
}
