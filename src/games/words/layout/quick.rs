//! The quick keys, in the keyboard's tray. Each `way` is a place in a cross, in reading order.

use super::{
    keyboard::{ROW_PITCH, TOP_ROW_Y, TRAY_RIM},
    stage::{MEANING, MIDDLE},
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

/// The plate that offers the quick keys, and the places on it of a sentence, a button and its label, which are so wide.
pub const fn offer([lead, button, label]: [i32; 3]) -> (Rect, [Rect; 3]) {
    let line = Rect::around(MEANING, lead + 14 + button + 4 + label, 11);
    let places = [
        Rect { w: lead, ..line },
        Rect { x: line.x + lead + 14, w: button, ..line },
        Rect { x: line.right() - label, w: label, ..line },
    ];
    (Rect::around(MEANING, line.w + 20, 23), places)
}

/// The line along the foot of that plate, when a `fraction` of the hold has passed.
pub fn hold_meter(plate: Rect, fraction: f32) -> Rect {
    Rect::new(plate.x + 4, plate.bottom() - 5, ((plate.w - 8) as f32 * fraction) as i32, 2)
}

const fn in_cross(way: usize, width: i32, gap: i32) -> Rect {
    let (column, row) = CROSS[way];
    Rect::new(MIDDLE - width / 2 + column * (width + gap), TOP_ROW_Y + row * ROW_PITCH, width, KEY.h)
}
