//! The card of figures, left of the paper.

use crate::{
    games::CREDIT_PLATE,
    {raster::Rect, rules::sudoku::LIVES},
};

pub const CARD: Rect = Rect::new(5, 118, 144, 184);
/// The Pentathlon's clock.
pub const EVENT_CLOCK: Rect = Rect { y: CARD.y - 80, h: 76, ..CARD };
/// A cabinet's clock.
pub const PLATE_OF_CREDIT: Rect = CREDIT_PLATE.offset(19, 44);
const INSIDE: Rect = Rect::new(CARD.x + 8, CARD.y + 9, CARD.w - 17, CARD.h - 14);
pub const HEADING: Rect = strip(0, 11);
pub const HEADING_RULE: Rect = strip(16, 1);
pub const TIMER: Rect = strip(22, 22);
pub const MISTAKES: Rect = strip(49, 15);
pub const SOLVED: Rect = strip(68, 9);
pub const SOLVED_METER: Rect = strip(81, 8);
pub const REMARK_RULE: Rect = strip(94, 1);
pub const REMARK: Rect = strip(100, INSIDE.h - 100);
pub const DIFFICULTY: Rect = strip(INSIDE.h - 14, 9);
/// During set-up, these two take the place of all below the heading.
pub const GIVENS: Rect = strip(24, 11);
pub const SET_UP_REMARK: Rect = strip(44, INSIDE.h - 44);

const fn strip(top: i32, height: i32) -> Rect {
    Rect { y: INSIDE.y + top, h: height, ..INSIDE }
}

/// The box that a mistake is crossed in, counted from 0.
pub const fn mistake(index: u32) -> Rect {
    Rect::new(MISTAKES.right() + 2 - 17 * (LIVES - index) as i32, MISTAKES.y, 15, 15)
}
