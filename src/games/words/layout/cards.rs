//! The two cards beside the board. Text is placed by the middle of its top edge.

use crate::{
    games::CREDIT_PLATE,
    raster::{Point, Rect, WIDTH},
};

/// At the left: the mode, the try, and what a win is worth.
pub const ROUND_CARD: Rect = Rect::new(34, 42, 116, 148);
/// At the right: what the marks mean, and the streak.
pub const LEGEND_CARD: Rect = Rect { x: WIDTH - ROUND_CARD.right(), ..ROUND_CARD };
pub const STREAK: Point = Point::new(LEGEND_CARD.center().x, LEGEND_CARD.y + 107);
/// The Pentathlon's clock. It covers what a try is worth, which does not count there.
pub const EVENT_CLOCK: Rect = Rect::new(ROUND_CARD.x + 4, ROUND_CARD.y + 68, ROUND_CARD.w - 8, 76);
/// A cabinet's clock.
pub const PLATE_OF_CREDIT: Rect = CREDIT_PLATE.offset(36, 198);

/// The top left of a card's sprite, which starts above the card.
pub const fn sprite(card: Rect) -> Point {
    card.origin().offset(0, -8)
}

pub const fn title(card: Rect) -> Point {
    Point::new(card.center().x, card.y + 15)
}

/// The caption of one of the round card's entries.
pub const fn round_entry(index: i32) -> Point {
    Point::new(ROUND_CARD.center().x, ROUND_CARD.y + 41 + 33 * index)
}

pub const fn figure_under(caption: Point) -> Point {
    caption.offset(0, 13)
}

/// The top left of one of the legend's tiles.
pub const fn legend_tile(index: i32) -> Point {
    LEGEND_CARD.origin().offset(14, 42 + 20 * index)
}

/// The top left of that tile's name.
pub const fn legend_name(index: i32) -> Point {
    legend_tile(index).offset(21, 3)
}

/// How many of an evasive round's earlier guesses the right card holds.
pub const EARLIER_ROWS: usize = 6;

/// The top left of one of those.
pub const fn earlier_guess(index: i32) -> Point {
    LEGEND_CARD.origin().offset(18, 38 + 17 * index)
}
