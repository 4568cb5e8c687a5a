//! A review's picture: two words side by side, over a list.

use super::tiles::SMALL_PITCH;
use crate::{
    games::review::REVIEW_PICTURE,
    raster::{Point, Rect},
};

const HALF: Rect = Rect::new(0, 23, 188, 152);
pub const HALVES: [Rect; 2] = [HALF, HALF.offset(REVIEW_PICTURE.w - HALF.w, 0)];
const MARGIN: i32 = 9;

pub const GROUP_LINES: usize = 6;
const PIP_PITCH: i32 = 7;

const LIST_HEADING_HEIGHT: i32 = 24;
const ENTRY_HEIGHT: i32 = 26;
/// The most that a capital letter takes.
const LETTER_WIDTH: i32 = 7;
const BOARD_WIDTH: i32 = 46;

pub const fn caption(half: Rect) -> Rect {
    Rect { y: 0, h: 20, ..half }
}

const fn line(panel: Rect, down: i32, h: i32) -> Rect {
    Rect::new(panel.x + MARGIN, panel.y + down, panel.w - 2 * MARGIN, h)
}

/// The top left of the word.
pub const fn tiles(half: Rect, letters: usize) -> Point {
    Point::new(half.center().x - letters as i32 * SMALL_PITCH / 2, half.y + 9)
}

pub const fn summary(half: Rect) -> Rect {
    line(half, 31, 9)
}

pub const fn strip(half: Rect) -> Rect {
    line(half, 47, 9)
}

pub struct GroupLine {
    pub arrow: Point,
    /// From the first pip to the end of the line.
    pub pips: Rect,
}

impl GroupLine {
    pub const fn after_pips(&self, letters: usize) -> Rect {
        self.pips.offset(letters as i32 * PIP_PITCH + 4, 0)
    }
}

pub const fn group_line(half: Rect, index: usize) -> GroupLine {
    let line = line(half, 65 + 13 * index as i32, 9);
    GroupLine { arrow: Point::new(line.x + 2, line.center().y), pips: Rect { x: line.x + 9, w: line.w - 9, ..line } }
}

pub const fn pip(line: Rect, place: usize) -> Rect {
    Rect::new(line.x + place as i32 * PIP_PITCH, line.y + 1, PIP_PITCH - 1, PIP_PITCH - 1)
}

/// One of several boards: its line of text, and its strip.
pub const fn board(half: Rect, index: usize) -> (Rect, Rect) {
    let down = 33 + 28 * index as i32;
    (line(half, down, 9), line(half, down + 14, 6))
}

pub const fn board_pips(line: Rect) -> Rect {
    line.offset(44, 0)
}

/// On a later sheet, the list has the whole picture.
pub const fn list(sheet: usize) -> Rect {
    let top = if sheet == 0 { HALF.bottom() + 3 } else { 0 };
    Rect { y: top, h: REVIEW_PICTURE.h - top, ..REVIEW_PICTURE }
}

pub const fn list_heading(sheet: usize) -> Rect {
    line(list(sheet), 9, 11)
}

pub const fn list_arrow(sheet: usize) -> Point {
    Point::new(list_heading(sheet).right() - 4, list_heading(sheet).center().y)
}

/// How many words a sheet lists.
pub const fn entries(sheet: usize) -> usize {
    ((list(sheet).h - LIST_HEADING_HEIGHT - 4) / ENTRY_HEIGHT) as usize
}

pub const fn entry(sheet: usize, index: usize) -> Rect {
    line(list(sheet), LIST_HEADING_HEIGHT + ENTRY_HEIGHT * index as i32, ENTRY_HEIGHT)
}

/// The middle of its icon, its word and its meaning.
pub const fn parts_of_entry(entry: Rect, letters: usize) -> (Point, Rect, Rect) {
    let word = Rect { x: entry.x + 15, y: entry.y + 1, w: letters as i32 * LETTER_WIDTH + 12, ..entry };
    (Point::new(entry.x + 5, word.center().y), word, Rect { x: word.right(), w: entry.right() - word.right(), ..word })
}

/// In a quad, the end of the line says whose word it is.
pub const fn meaning_and_board(rest: Rect) -> (Rect, Rect) {
    (Rect { w: rest.w - BOARD_WIDTH, ..rest }, Rect { x: rest.right() - BOARD_WIDTH, w: BOARD_WIDTH, ..rest })
}

pub const fn two_lines(area: Rect) -> [Rect; 2] {
    [Rect { y: area.y + 2, h: 9, ..area }, Rect { y: area.y + 13, h: 9, ..area }]
}
