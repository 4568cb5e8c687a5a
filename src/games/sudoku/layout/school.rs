//! The school: the paper at the left, and beside it the lesson's card above a note with its buttons.

use super::{paper, small_grid::SmallGrid};
use crate::{
    games::course::{LESSON_PICTURE, note_buttons},
    raster::{Point, Rect},
    ui::row_of,
};

/// How far the paper lies from its usual place.
pub const PAPER_SHIFT: i32 = 4 - paper::CORNER.x;
pub const CARD: Rect = Rect::new(346, 4, 290, 124);
pub const NOTE: Rect = Rect { y: CARD.bottom() + 4, h: 208, ..CARD };
/// Where the note has its words.
pub const WORDS: Rect = Rect::new(NOTE.x + 26, NOTE.y + 10, NOTE.w - 36, NOTE.h);
/// A replay's inputs.
pub const INPUTS: Rect = Rect::new(NOTE.x + 8, NOTE.bottom() - 60, NOTE.w - 16, 52);

/// Beside the list: the example in small, and how to spot it.
pub const EXAMPLE: SmallGrid = SmallGrid { origin: Point::new(3, 4), pitch: 13 };
pub const SPOTTING_TITLE: Rect = Rect::new(126, 6, LESSON_PICTURE.w - 132, 9);
pub const SPOTTING: Rect = Rect { y: SPOTTING_TITLE.bottom() + 5, h: 104, ..SPOTTING_TITLE };

/// The keys of 1 to 9, in place of the upper two buttons.
pub fn digit_keys() -> Vec<Rect> {
    let [left, right, ..] = note_buttons(NOTE);
    row_of(9, Rect { w: right.right() - left.x, ..left }, NOTE.w, 5)
}

/// One of the four entries of a chain's legend, in two columns above the buttons.
pub fn legend(index: usize) -> Rect {
    let button = note_buttons(NOTE)[index / 2];
    Rect { y: button.y - 30 + 13 * (index % 2) as i32, h: 13, ..button }
}

/// Where a point of the stage is on the paper.
pub const fn on_paper(point: Point) -> Point {
    point.offset(-PAPER_SHIFT, 0)
}
