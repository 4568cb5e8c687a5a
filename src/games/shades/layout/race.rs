//! The race's placards, and the badges that follow its cursors.

use super::placards::INPUTS;
use crate::{
    input::MAX_SEATS,
    raster::{Point, Rect},
};

const LEFT: Rect = Rect::new(12, 44, 126, 96);
const RIGHT: Rect = Rect { x: 502, ..LEFT };
const ROW_PITCH: i32 = 102;

/// By seat. A tip hangs in each of the last two if no seat does.
pub const PLACARDS: [Rect; MAX_SEATS] = [LEFT, RIGHT, LEFT.offset(0, ROW_PITCH), RIGHT.offset(0, ROW_PITCH)];

const STRIP_HEIGHT: i32 = 28;
pub const STAGE_STRIP: Rect = Rect { y: 10, h: STRIP_HEIGHT, ..LEFT };
pub const STAGE_LINE: Rect = STAGE_STRIP.inset(9);
pub const CLOCK_STRIP: Rect = Rect { x: RIGHT.x, ..STAGE_STRIP };
pub const CLOCK_FIGURE: Rect = Rect { w: 18, ..CLOCK_STRIP.inset(9) };
pub const CLOCK_METER: Rect = Rect::new(CLOCK_FIGURE.right() + 5, CLOCK_STRIP.center().y - 3, 85, 7);

/// Each seat's inputs in a replay.
pub const INPUT_PLACES: [Rect; MAX_SEATS] = [inputs(LEFT, 0), inputs(RIGHT, 0), inputs(LEFT, 1), inputs(RIGHT, 1)];

const fn inputs(column: Rect, row: i32) -> Rect {
    Rect::new(column.x, column.y + 2 * ROW_PITCH + 44 * row, INPUTS.w, 42)
}

pub const BADGE_SIDE: i32 = 11;

/// The parts of a seat's placard.
pub struct Placard {
    pub plate: Rect,
    pub badge: Point,
    pub name: Rect,
    pub portrait: Rect,
    pub points: Rect,
    pub pips: Rect,
    pub status: Rect,
    pub status_meter: Rect,
}

pub fn placard(seat: usize) -> Placard {
    let area = PLACARDS[seat];
    let plate = Rect { h: 15, ..area.inset(5) };
    let status = Rect::new(area.x + 10, area.y + 77, area.w - 20, 11);
    Placard {
        plate,
        badge: Point::new(plate.x + 9, plate.center().y),
        name: Rect { x: plate.x + 18, w: plate.w - 22, ..plate },
        portrait: Rect::new(area.x + 12, area.y + 26, 32, 32),
        points: Rect::new(area.x + 52, area.y + 26, 64, 32),
        pips: Rect { y: area.y + 64, h: 7, ..status },
        status,
        status_meter: Rect::new(status.x + 48, status.y + 2, status.w - 48, 7),
    }
}

/// One of the `count` lights that a seat must light to win.
pub fn pip(pips: Rect, index: usize, count: usize) -> Rect {
    let pitch = (pips.w + 2) / count as i32;
    let left = pips.center().x - (pitch * count as i32 - 2) / 2;
    Rect { x: left + pitch * index as i32, w: pitch - 2, ..pips }
}

pub const fn tip(placard: Rect) -> Rect {
    Rect::new(placard.x + 10, placard.y + 34, placard.w - 20, 56)
}

/// The badges on the frame round `board` for a cursor at `target`: above, below, left and right.
/// Where cursors are in line, each is the one at this place in a row of so many.
pub fn badges(board: Rect, target: Point, in_column: (usize, usize), in_row: (usize, usize)) -> [Point; 4] {
    let aside = |(index, count): (usize, usize)| (2 * index as i32 + 1 - count as i32) * (BADGE_SIDE - 1) / 2;
    let (track, at) = (board.inset(-BADGE_SIDE / 2), target.offset(aside(in_column), aside(in_row)));
    [
        Point::new(at.x, track.y),
        Point::new(at.x, track.bottom() - 1),
        Point::new(track.x, at.y),
        Point::new(track.right() - 1, at.y),
    ]
}

/// The four corners of a ring, clockwise from the top left.
pub fn quarters(ring: Rect) -> [Rect; 4] {
    let half = (ring.w + 1) / 2;
    [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, y)| Rect::new(ring.x + x * half, ring.y + y * half, half, half))
}

/// Where a point sets off from the frame for a seat's placard, from a tile whose middle is at `y`.
pub fn point_start(seat: usize, y: i32) -> Point {
    let placard = PLACARDS[seat];
    Point::new(if placard.x == LEFT.x { placard.right() - 4 } else { placard.x + 4 }, y)
}

/// The badge of the `index`th seat to take a stage, over its column of the result's chart.
pub fn chart_badge(column: Rect, index: usize) -> Point {
    Point::new(column.center().x, column.y - 7 + index as i32 * BADGE_SIDE)
}
