//! The result's first page.

use super::{stage::FRAME_WIDTH, tiles::span};
use crate::{
    games::RESULT_PAGE,
    raster::{Point, Rect},
    ui::row_of,
};

const ANSWER: Rect = Rect::new(0, 0, 296, 52);
/// The middle of the top edge of the answer's tiles.
pub const ANSWER_TILES: Point = Point::new(ANSWER.center().x, ANSWER.y + FRAME_WIDTH);
pub const MEANING: Rect = Rect::new(0, 58, ANSWER.w, 54);
pub const MEANING_TEXT: Rect = MEANING.inset(8);
const FIGURES: Rect = Rect::new(0, 120, ANSWER.w, 44);
pub const HINTS: Rect = Rect::new(0, 170, ANSWER.w, 30);
/// Moved aside to make room for the bulb.
pub const HINTS_TEXT: Rect = HINTS.offset(8, 0);

pub const STATISTICS: Rect = Rect::new(306, 0, RESULT_PAGE.w - 306, RESULT_PAGE.h);
const INSIDE_STATISTICS: Rect = STATISTICS.inset(8);
pub const STATISTICS_TITLE: Point = Point::new(INSIDE_STATISTICS.center().x, INSIDE_STATISTICS.y);
pub const HISTOGRAM_TITLE: Point = INSIDE_STATISTICS.origin().offset(0, 86);
pub const HISTOGRAM: Rect = Rect { y: INSIDE_STATISTICS.y + 98, h: 90, ..INSIDE_STATISTICS };

pub const fn answer_frame(length: usize) -> Rect {
    Rect::around(ANSWER.center(), span(length) + 2 * FRAME_WIDTH, ANSWER.h)
}

/// The round's own figures, side by side.
pub fn figures(count: usize) -> Vec<Rect> {
    row_of(count, FIGURES, FIGURES.w, 4)
}

/// The middle of the bulb, just before the text about hints.
pub const fn hints_icon(text_width: i32) -> Point {
    HINTS.center().offset(-text_width / 2 - 3, 0)
}

/// One of the figures of the statistics, which stand in two rows of two.
pub const fn statistic(index: i32) -> Rect {
    let Rect { x, y, w, .. } = INSIDE_STATISTICS;
    Rect::new(x + index % 2 * w / 2, y + 18 + index / 2 * 30, w / 2, 26)
}
