//! The picture on the lobby's cabinet.

use super::board;
use crate::{
    games::MINIATURE,
    raster::{Point, Rect},
    rules::moon::Board,
};

pub const TOTALS: Rect = Rect::new(4, 3, MINIATURE.w - 8, 9);
const STARS: Rect = Rect::new(6, 20, 76, 44);
const STARS_PERCENT: [i32; 2] = [26, 26];

pub fn stars(board: &Board) -> Vec<Point> {
    board::shrunk(board, STARS, STARS_PERCENT)
}

pub const fn card(center: Point) -> Rect {
    Rect::around(center, 9, 9)
}
