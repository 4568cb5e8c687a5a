//! Where everything in the case is. `scripts/art/medal_case.py` paints the cupboard to match.

use crate::{
    games::{Medal, Metal},
    raster::{Point, Rect},
    ui::row_of,
};

/// Behind the tabs, where the room has its neon signs.
pub const RAIL: Rect = Rect::new(0, 0, 640, 70);
const TABS: Rect = Rect::new(4, 6, 632, 46);
/// Within a tab.
pub const MARQUEE: Rect = Rect::new(2, 2, 96, 26);
pub const TAB_COUNT: Rect = Rect::new(47, 31, 50, 11);
pub const TAB_MEDAL: Point = Point::new(36, 36);

pub const CUPBOARD: Rect = Rect::new(12, 58, 408, 256);
/// The gold medals' shelf. The others are below it.
const TOP_SHELF: Rect = Rect::new(CUPBOARD.x + 14, CUPBOARD.y + 14, CUPBOARD.w - 28, 66);
const SHELF_PITCH: i32 = 79;
const PLACE_WIDTH: i32 = 56;
/// Within a medal's place.
pub const MEDAL: Point = Point::new(8, 2);
pub const UNDER_MEDAL: Rect = Rect::new(8, 57, 40, 6);
pub const NEW_TAG: Rect = Rect::new(13, 52, 30, 13);

pub const DETAILS: Rect = Rect::new(428, CUPBOARD.y, 200, CUPBOARD.h);
pub const ENLARGED: Rect = Rect::new(DETAILS.center().x - 40, DETAILS.y + 8, 80, 104);
pub const TITLE: Rect = line(116, 12);
pub const METAL: Rect = line(131, 9);
pub const TASK: Rect = line(149, 52);
pub const METER: Rect = line(207, 9);
pub const PROGRESS: [Rect; 2] = [line(221, 9), line(234, 9)];

pub const FOOT: Rect = Rect::new(CUPBOARD.x, 319, DETAILS.right() - CUPBOARD.x, 21);
pub const FOOT_TEXT: Rect = Rect { x: FOOT.x + 10, w: FOOT.w - 20, ..FOOT };
/// What the player's name is cut to there.
pub const NAME_WIDTH: i32 = 130;

const fn line(y: i32, h: i32) -> Rect {
    Rect::new(DETAILS.x + 12, DETAILS.y + y, DETAILS.w - 24, h)
}

pub fn tabs(count: usize) -> Vec<Rect> {
    row_of(count, TABS, MARQUEE.w + 4, 6)
}

/// Each medal's place, in the order of the table.
pub fn places(table: &[Medal]) -> Vec<Rect> {
    let shelf = |metal: Metal| {
        let area = TOP_SHELF.offset(0, SHELF_PITCH * (Metal::Gold as i32 - metal as i32));
        row_of(table.iter().filter(|medal| medal.metal == metal).count(), area, PLACE_WIDTH, 18)
    };
    Metal::ALL.into_iter().flat_map(shelf).collect()
}
