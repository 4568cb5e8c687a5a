//! The review's picture: the card played, over the better one.

use super::board;
use crate::{
    games::review::REVIEW_PICTURE,
    raster::{Point, Rect},
    rules::moon::Board,
};

const STARS_PERCENT: [i32; 2] = [70, 56];

/// The upper half is 0, and the lower 1.
pub const fn half(index: usize) -> Rect {
    Rect { y: index as i32 * REVIEW_PICTURE.h / 2, h: REVIEW_PICTURE.h / 2, ..REVIEW_PICTURE }.inset(2)
}

pub const fn caption(half: Rect) -> Rect {
    Rect::new(half.x, half.y, 150, 22)
}

pub const fn chances(half: Rect) -> Rect {
    Rect::new(half.x + 156, half.y, half.w - 164, 22)
}

pub fn stars(board: &Board, half: Rect) -> Vec<Point> {
    // The top row leaves room under the caption for its points.
    board::shrunk(board, Rect::new(half.x + 22, half.y + 50, half.w - 44, half.h - 64), STARS_PERCENT)
}
