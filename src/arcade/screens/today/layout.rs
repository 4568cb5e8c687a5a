//! Where the parts of the board and the calendar go.

use crate::{
    raster::{Point, Rect},
    ui::row_of,
};

pub const TITLE: Rect = Rect::new(170, 16, 300, 30);
pub const LEAF: Point = Point::new(16, 11);
/// Within the leaf.
pub const DAY_NUMBER: Rect = Rect::new(1, 17, 40, 22);
pub const DATE: Point = Point::new(66, 20);
pub const PORTRAIT: Rect = Rect::new(590, 17, 32, 32);
/// With no portrait, these two move along to its place.
pub const FLAME: Point = Point::new(573, 33);
pub const STREAK: Point = Point::new(558, 20);
pub const SECOND_LINE: i32 = 16;

const TICKETS: Rect = Rect::new(14, 75, 612, 232);
pub const TICKET_WIDTH: i32 = 112;
/// The room for a ticket's shadow, at its right and below it.
pub const SHADOW: (i32, i32) = (2, 3);
// These are within a ticket of full width.
pub const PIN: Point = Point::new(56, 1);
pub const MARQUEE: Point = Point::new(56, 22);
pub const STAMP: Point = Point::new(56, 77);
pub const VERDICT: Rect = Rect::new(7, 119, 98, 13);
pub const OFFER: Rect = Rect::new(10, 138, 92, 20);
pub const STUB: Rect = Rect::new(8, 170, 96, 56);
pub const RIVAL_ROWS: usize = 4;

/// The middle of the plate that says how the day stands, on the rail under the title.
pub const PLATE: Point = Point::new(320, 58);

pub const FOOT: Rect = Rect::new(22, 313, 596, 22);
/// The extra's slip shares the foot with the buttons.
pub const SLIP: Rect = Rect { w: 404, ..FOOT };
pub const SLIP_STAMP: Point = Point::new(SLIP.x + 17, SLIP.center().y);
pub const SLIP_TITLE: Rect = Rect { x: SLIP.x + 35, w: 78, ..SLIP };
pub const SLIP_VERDICT: Rect = Rect { x: SLIP_TITLE.right(), w: 74, ..SLIP };
pub const SLIP_OFFER: Rect = Rect::new(SLIP_VERDICT.right() + 2, SLIP.y + 2, 70, SLIP.h - 4);
pub const SLIP_STUB: Rect = Rect { x: SLIP_OFFER.right() + 5, w: SLIP.right() - SLIP_OFFER.right() - 5, ..SLIP };
const BUTTON_WIDTH: i32 = 88;
const BUTTON_GAP: i32 = 8;

pub fn tickets(count: usize) -> Vec<Rect> {
    row_of(count, TICKETS, TICKET_WIDTH, 9)
}

/// At the right of the foot.
pub fn buttons(count: usize) -> Vec<Rect> {
    let width = count as i32 * (BUTTON_WIDTH + BUTTON_GAP) - BUTTON_GAP;
    row_of(count, Rect { x: FOOT.right() - width, w: width, ..FOOT }, BUTTON_WIDTH, BUTTON_GAP)
}

pub fn rival_row(row: usize) -> Rect {
    let height = STUB.h / RIVAL_ROWS as i32;
    Rect { y: STUB.y + row as i32 * height, h: height, ..STUB }
}

pub const EARLIER_MONTH: Rect = Rect::new(180, 21, 24, 22);
pub const LATER_MONTH: Rect = Rect::new(436, 21, 24, 22);
pub const MONTH: Rect = Rect::new(EARLIER_MONTH.x, 16, LATER_MONTH.right() - EARLIER_MONTH.x, 32);
const WEEKDAYS_Y: i32 = 70;
const DAYS: Rect = Rect::new(21, 85, 602, 228);
const DAY_GAP: i32 = 4;

pub fn weekday(column: i32) -> Rect {
    Rect { y: WEEKDAYS_Y, h: 13, ..day(column, 1) }
}

/// The place of a day in a month that spans so many `weeks`, counted from its first Monday.
pub fn day(place: i32, weeks: i32) -> Rect {
    let (width, height) = (DAYS.w / 7, DAYS.h / weeks);
    Rect::new(DAYS.x + place % 7 * width, DAYS.y + place / 7 * height, width - DAY_GAP, height - DAY_GAP)
}
