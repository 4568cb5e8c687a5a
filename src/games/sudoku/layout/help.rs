//! The pictures of the help pages.

use crate::{
    games::HELP_PICTURE,
    raster::{Point, Rect},
};

/// It shows the top left four boxes of the grid.
pub const GRID_CORNER: Rect = Rect::around(HELP_PICTURE.center(), 208, 208);

/// The card of a grade, counted from 0 for the easiest.
pub const fn grade_card(rank: i32) -> Rect {
    Rect::new(10, 6 + 35 * rank, HELP_PICTURE.w - 18, 34)
}

pub const fn grade_title(card: Rect) -> Point {
    card.origin().offset(8, 6)
}

pub const fn grade_techniques(card: Rect) -> Point {
    card.origin().offset(8, 20)
}

/// Stars are counted from 0 at the right.
pub const fn grade_star(card: Rect, star: i32) -> Point {
    card.origin().offset(card.w - 15 - 13 * star, 11)
}
