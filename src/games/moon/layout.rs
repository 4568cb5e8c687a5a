//! Where things are, for drawing and for hit-testing.

use crate::{
    raster::{Point, Rect},
    rules::moon::{Board, CHART, Side},
};

/// The side of a card at rest.
pub const CARD: i32 = 36;
const WILDCARD: i32 = 30;

/// Where the middles of cards may lie, and all that they may cover.
const STARS: Rect = Rect::new(148, 75, CHART[0], CHART[1]);
pub const SKY: Rect = STARS.inset(-24);

/// For a banner that must not hide the cards that it is about.
pub const OVER_SKY: Point = Point::new(SKY.center().x, 25);
pub const TITLE: Point = Point::new(128, 12);
pub const DECK: Point = Point::new(630, 12);
pub const CAPTION: Rect = Rect::new(122, 295, 184, 44);
pub const RING: Rect = Rect::new(5, 115, 112, 114);
pub const LESSON: Rect = Rect::new(492, 92, 142, 160);

pub const fn plate(side: Side) -> Rect {
    match side {
        Side::Moon => Rect::new(5, 5, 112, 72),
        Side::Player => Rect::new(5, 267, 112, 72),
    }
}

/// The middle of a side's total.
pub const fn total(side: Side) -> Point {
    plate(side).origin().offset(79, 36)
}

pub const fn hand(side: Side, slot: usize) -> Point {
    let y = match side {
        Side::Moon => 26,
        Side::Player => 319,
    };
    Point::new(SKY.center().x + 46 * (slot as i32 - 1), y)
}

pub const fn wildcard(index: usize) -> Rect {
    Rect::around(hand(Side::Player, 2).offset(62 + 37 * index as i32, 0), WILDCARD, WILDCARD)
}

pub fn star(board: &Board, node: usize) -> Point {
    let [x, y] = board.stars[node];
    STARS.origin().offset(x, y)
}

pub const fn card(center: Point) -> Rect {
    Rect::around(center, CARD, CARD)
}

/// What a pointer must hit: a little more than the card, for fingers.
pub const fn target(center: Point) -> Rect {
    card(center).inset(-5)
}

/// The stars of `board`, shrunk to fit `area` and stretched by at most `percent`.
pub fn shrunk(board: &Board, area: Rect, percent: [i32; 2]) -> Vec<Point> {
    let [across, down] = [(0, area.w), (1, area.h)].map(|(axis, room)| {
        let along = || board.stars.iter().map(|star| star[axis]);
        let (least, most) = (along().min().unwrap_or(0), along().max().unwrap_or(0));
        let (extent, room) = ((most - least).max(1), room.min((most - least) * percent[axis] / 100));
        move |at: i32| (at - least) * room / extent - room / 2
    });
    board.stars.iter().map(|&[x, y]| area.center().offset(across(x), down(y))).collect()
}
