//! The keys right of the paper: three rows of digits, above three rows of tools.

use super::{paper::CELL, sheets::TOOL_ICON};
use crate::{
    raster::{Point, Rect},
    rules::sudoku::Digit,
    ui::row_of,
};

const WHOLE: Rect = Rect::new(496, 8, 138, 258);
const GAP: i32 = 3;
const DIGIT_HEIGHT: i32 = 42;
const TOOL_HEIGHT: i32 = 37;
const LOW_HEIGHT: i32 = 23;
const CRAYON_HEIGHT: i32 = 20;
pub const BADGE_RADIUS: i32 = 7;

/// Under the keys of the toolbox.
pub const TRAY: Rect = Rect::new(WHOLE.x - 2, WHOLE.bottom() + 1, WHOLE.w + 4, 76);

/// A replay's inputs.
pub const INPUTS: Rect = Rect { y: WHOLE.bottom() + 2, h: 72, ..WHOLE };

/// The keys of 1 to 9.
pub fn digits() -> impl Iterator<Item = Rect> {
    (0..3).flat_map(|row| keys(3, row * (DIGIT_HEIGHT + GAP), DIGIT_HEIGHT))
}

/// The keys of one row of tools, counted from 0 at the top.
pub fn tools(row: i32, count: usize) -> Vec<Rect> {
    keys(count, WHOLE.h + GAP - (3 - row) * (TOOL_HEIGHT + GAP), TOOL_HEIGHT)
}

/// Under the tools: two rows of three low keys, and a row of six crayons.
pub fn toolbox() -> impl Iterator<Item = Rect> {
    let top = |row: i32| WHOLE.h + GAP + row * (LOW_HEIGHT + GAP);
    [keys(3, top(0), LOW_HEIGHT), keys(3, top(1), LOW_HEIGHT), keys(6, top(2), CRAYON_HEIGHT)].into_iter().flatten()
}

fn keys(count: usize, top: i32, height: i32) -> Vec<Rect> {
    row_of(count, Rect { y: WHOLE.y + top, h: height, ..WHOLE }, WHOLE.w, GAP)
}

/// The top of a key, without its front edge. The places below lie on it.
#[derive(Clone, Copy)]
pub struct Face(Rect);

impl Face {
    pub const fn of(key: Rect) -> Self {
        Self(Rect { h: key.h - 4, ..key })
    }

    pub const fn digit_center(self) -> Point {
        self.0.center().offset(0, 1)
    }

    pub const fn digits_left(self) -> Point {
        Point::new(self.0.right() - 7, self.0.y + 4)
    }

    pub const fn spent_digit(self) -> Point {
        Rect::around(self.0.center(), CELL, CELL).origin()
    }

    pub const fn spent_tick(self) -> Point {
        Point::new(self.0.right() - 9, self.0.y + 9)
    }

    /// While notes are on, a digit sits on its key where its note will sit in a cell.
    pub const fn note(self, digit: Digit) -> Rect {
        let (column, row) = (digit.index() as i32 % 3 - 1, digit.index() as i32 / 3 - 1);
        self.0.offset(11 * column, 8 * row + 1)
    }

    pub const fn tool_icon(self) -> Point {
        Rect::around(self.0.center().offset(0, -6), TOOL_ICON.w, TOOL_ICON.h).origin()
    }

    pub const fn tool_label(self) -> Point {
        self.0.center().offset(0, 4)
    }

    pub const fn whole(self) -> Rect {
        self.0
    }

    pub const fn badge_center(self) -> Point {
        Point::new(self.0.right() - 11, self.0.y + 11)
    }
}
