//! The practice room: the usual stage, with a column of tools on either side.

use super::stage::{SCOREBOARD, SOLO, under_caption};
use crate::raster::{Point, Rect};

pub const TOOLS: Rect = Rect::new(12, 36, 110, 166);
pub const TIP: Rect = Rect::new(TOOLS.x, 262, TOOLS.w, 80);
pub const FUMEN: Rect = Rect::new(518, 36, 110, 206);
/// Under its buttons.
pub const FUMEN_NOTE: Rect = Rect::new(FUMEN.x + 8, FUMEN.y + 122, FUMEN.w - 16, 78);
pub const PALETTE: Rect = SCOREBOARD;
pub const OPTIONS: Rect = SOLO.figures;
pub const REMARK: Rect = Rect::new(SOLO.field.x + 4, SOLO.field.y + 56, SOLO.field.w - 8, 62);
/// In the order of the tools.
pub const BUTTONS: [Rect; 11] = [
    button(TOOLS, 0),
    button(TOOLS, 1),
    button(TOOLS, 2),
    button(TOOLS, 3),
    button(TOOLS, 4),
    button(TOOLS, 5),
    button(PALETTE, 4).offset(0, 3),
    button(PALETTE, 5).offset(0, 3),
    button(FUMEN, 0),
    button(FUMEN, 1),
    button(FUMEN, 2),
];

const BUTTON_PITCH: i32 = 23;
const ARROW_WIDTH: i32 = 18;
const SLOTS_A_COLUMN: i32 = 7;

/// One of a column of buttons under a panel's caption.
pub const fn button(panel: Rect, index: i32) -> Rect {
    Rect::new(panel.x + 8, panel.y + 21 + BUTTON_PITCH * index, panel.w - 16, 19)
}

/// The row of the gravity or the garbage, with its two arrows.
pub const fn option(index: i32) -> Rect {
    Rect::new(OPTIONS.x + 6, OPTIONS.y + 23 + 42 * index, OPTIONS.w - 12, 19)
}

pub fn option_caption(row: Rect) -> Point {
    Point::new(row.center().x, row.y - 14)
}

/// The arrow at the left of a row, or at its right if `direction` is 1.
pub fn arrow(row: Rect, direction: i32) -> Rect {
    Rect { x: if direction > 0 { row.right() - ARROW_WIDTH } else { row.x }, w: ARROW_WIDTH, ..row }
}

/// Three to a row.
pub fn brush(index: i32) -> Rect {
    Rect::new(PALETTE.x + 9 + 30 * (index % 3), PALETTE.y + 22 + 30 * (index / 3), 26, 26)
}

/// A bag to a column.
pub fn slot(index: i32) -> Rect {
    let (column, row) = (index / SLOTS_A_COLUMN, index % SLOTS_A_COLUMN);
    Rect::new(SOLO.next.x + 7 + 46 * column, SOLO.next.y + 19 + 26 * row, 44, 24)
}

/// Only the top of each column has one, which is enough to show that they read downwards.
pub fn slot_number(index: i32) -> Option<Point> {
    (index % SLOTS_A_COLUMN == 0).then(|| slot(index).origin().offset(3, 3))
}

pub fn hold_slot() -> Rect {
    under_caption(SOLO.hold).inset(2)
}

/// A row of incoming garbage, beside the well.
pub fn garbage_mark(row: i8) -> Rect {
    let beside = SOLO.grid().row(row);
    Rect::new(SOLO.well().right() + 1, beside.y + 1, 4, beside.h - 2)
}
