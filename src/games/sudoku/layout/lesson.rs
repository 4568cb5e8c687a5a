//! The card that explains a hint, in place of the keypad.

use crate::{
    raster::{Point, Rect},
    ui::row_of,
};

/// The most room that the card may take.
pub const TALLEST_CARD: Rect = Rect::new(493, 6, 145, 282);
pub const ICON: Point = TALLEST_CARD.origin().offset(4, 7);
pub const CAPTION: Point = TALLEST_CARD.origin().offset(20, 9);
pub const TITLE: Point = TALLEST_CARD.origin().offset(7, 23);
pub const BODY: Rect = Rect::new(TITLE.x, TALLEST_CARD.y + 44, TALLEST_CARD.w - 15, TALLEST_CARD.h - 50);
pub const RULE: Rect = Rect { y: BODY.y - 6, h: 1, ..BODY };
pub const LEGEND_HEIGHT: i32 = 30;

/// Most of a hint's stages need no more, so its buttons stay under the pointer from one to the next.
const SHORTEST_BODY: i32 = 9 * 13;

/// The card around a body of this height.
pub fn card(body_height: i32) -> Rect {
    Rect { h: TALLEST_CARD.h - BODY.h + body_height.max(SHORTEST_BODY), ..TALLEST_CARD }
}

/// Two to a row, under the card.
pub fn buttons(count: usize, card: Rect) -> Vec<Rect> {
    let row = |index: usize| Rect::new(card.x + 2, card.bottom() + 4 + 27 * index as i32, card.w - 6, 22);
    (0..count.div_ceil(2)).flat_map(|index| row_of((count - 2 * index).min(2), row(index), card.w, 6)).collect()
}

/// The ends of a sample link, and the place of its meaning, in one row of the legend under the explanation.
pub const fn legend(row: i32, explanation_height: i32) -> ((Point, Point), Point) {
    let left = BODY.origin().offset(0, explanation_height + 4 + 13 * row);
    ((left.offset(1, 5), left.offset(20, 5)), left.offset(26, 0))
}
