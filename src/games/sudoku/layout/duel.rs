//! The duel: the same paper, with a card and a keypad for each seat beside it.

use super::{
    paper::{self, CELL},
    sheets,
};
use crate::{
    raster::{Point, Rect},
    rules::sudoku::{Cell, Digit, duel::SEATS},
    ui::row_of,
};

/// A cursor's sprite is this much larger than a cell on each side.
const CURSOR_REACH: i32 = 5;
/// One cell of the sheet of marks, and the part of it that a claim fills.
pub const MARK: Rect = Rect::new(0, 0, CELL + 2 * CURSOR_REACH, CELL + 2 * CURSOR_REACH);
pub const CLAIM: Rect = MARK.inset(CURSOR_REACH);
pub const KEY: Rect = sheets::PLATE;

const CARDS: [Rect; SEATS] = [Rect::new(5, 118, 144, 74), Rect::new(493, 118, 144, 74)];
const KEY_HEIGHT: i32 = 36;
const KEY_GAP: i32 = 3;
/// A replay's inputs, under the keypads.
pub const INPUTS: &[Rect] = &[Rect { y: 313, h: 27, ..CARDS[0] }, Rect { y: 313, h: 27, ..CARDS[1] }];
/// How high a score jumps when it grows.
pub const SCORE_JUMP: i32 = 4;
/// How far a padlock falls as it appears.
pub const PADLOCK_FALL: i32 = 14;

/// The card at the top right, which says how the whole duel stands.
pub const NOTICE: Rect = Rect { y: 8, h: 102, ..CARDS[1] };
const NOTICE_INSIDE: Rect = Rect::new(NOTICE.x + 8, NOTICE.y + 9, NOTICE.w - 17, 11);
pub const NOTICE_HEADING: Rect = NOTICE_INSIDE;
pub const NOTICE_RULE: Rect = Rect { h: 1, ..NOTICE_INSIDE.offset(0, 16) };
pub const CELLS_LEFT: Rect = NOTICE_INSIDE.offset(0, 23);
/// Each seat's share of the points.
pub const SHARES: Rect = Rect { h: 10, ..NOTICE_INSIDE.offset(0, 40) };
pub const UNIT_RULE: Rect = Rect { h: 26, ..NOTICE_INSIDE.offset(0, 58) };

/// The places on one seat's card.
pub struct Card {
    pub area: Rect,
    pub portrait: Point,
    pub name: Rect,
    pub score: Rect,
    pub remark: Rect,
}

pub const fn card(seat: usize) -> Card {
    let area = CARDS[seat];
    Card {
        area,
        portrait: area.origin().offset(11, 13),
        name: Rect::new(area.x + 52, area.y + 9, 85, 11),
        score: Rect::new(area.x + 52, area.y + 26, 85, 22),
        remark: Rect::new(area.x + 8, area.y + 55, 127, 11),
    }
}

pub const fn keypad(seat: usize) -> Rect {
    Rect { y: CARDS[seat].bottom() + 3, h: 3 * KEY_HEIGHT + 2 * KEY_GAP, w: CARDS[seat].w - 3, ..CARDS[seat] }
}

/// The keys of 1 to 9.
pub fn keys(seat: usize) -> Vec<Rect> {
    let top = Rect { h: KEY_HEIGHT, ..keypad(seat) };
    (0..3).flat_map(|row| row_of(3, top.offset(0, row * (KEY_HEIGHT + KEY_GAP)), top.w, KEY_GAP)).collect()
}

/// Where a padlock at `center` shows its seconds.
pub const fn padlock_face(center: Point) -> Rect {
    Rect::around(center.offset(1, 13), 40, 31)
}

/// The top left of a cursor's sprite, round something as large as a cell.
pub const fn cursor_round(corner: Point) -> Point {
    corner.offset(-CURSOR_REACH, -CURSOR_REACH)
}

/// Where two cursors are on one cell, the second shows only here.
pub const fn right_half(cell: Cell) -> Rect {
    let whole = paper::cell(cell).inset(-CURSOR_REACH);
    Rect { x: whole.center().x, ..whole }
}

/// The second seat's part of a margin's label that both cursors light.
pub const fn far_half(label: Rect) -> Rect {
    if label.w > label.h { Rect { x: label.center().x, ..label } } else { Rect { y: label.center().y, ..label } }
}

/// The part of the bar of shares that is the first seat's.
pub fn first_share(points: [u32; SEATS]) -> Rect {
    let (inside, [first, second]) = (SHARES.inset(1), points.map(|points| points as i32 + 1));
    Rect { w: inside.w * first / (first + second), ..inside }
}

/// The ends of the line through a digit that has been tried.
pub const fn crossing_out(cell: Cell, digit: Digit) -> (Point, Point) {
    (paper::note(cell, digit).offset(-4, 4), paper::note(cell, digit).offset(4, -4))
}

/// The mark in a claimed cell of the result: at the top left for the first seat, and the bottom right for the second.
pub const fn small_emblem(cell: Rect, seat: usize) -> Rect {
    let along = 1 + seat as i32 * (cell.w - 5);
    Rect::new(cell.x + along, cell.y + along, 3, 3)
}
