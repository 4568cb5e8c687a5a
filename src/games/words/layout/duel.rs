//! The duel: a board and a keyboard on each half of the desk, and a card between them.
//!
//! Each half is the solo game's, moved sideways. Places "on a half" are in the solo game's coordinates.

use super::{
    cards::ROUND_CARD,
    keyboard::{self, WIDEST_TRAY},
    rows,
    stage::{self, FRAME_WIDTH, MIDDLE},
    tiles::{SMALL, SMALL_PITCH, span},
};
use crate::{
    raster::{Point, Rect},
    rules::words::{Action, Round, duel::ROUNDS},
    settings::Settings,
};

/// The card between the boards.
pub const CARD: Rect = Rect { x: MIDDLE - ROUND_CARD.w / 2, y: 12, ..ROUND_CARD };
const BESIDE_CARD: i32 = 6;
/// Its foot has a caption, and under that the rounds or a clock.
pub const CARD_CAPTION: Rect = Rect::new(CARD.x + 6, CARD.y + 105, CARD.w - 13, 9);
pub const CLOCK: Rect = Rect { y: CARD.y + 118, h: 22, ..CARD_CAPTION };
pub const ROUND_RADIUS: i32 = 9;
/// A replay's inputs, under the card.
pub const INPUTS: &[Rect] = &[Rect::new(CARD.x, 168, 57, 78), Rect::new(CARD.right() - 57, 168, 57, 78)];
/// Over the rows that are filled last.
pub const BANNER: Point = Point::new(MIDDLE, 192);

/// On a half: the plate with the seat's name, and the wider one of a last chance.
pub const NAME_PLATE: Rect = Rect::new(MIDDLE - 80, 227, 160, 21);
pub const NAME: Rect = Rect::new(NAME_PLATE.x + 24, NAME_PLATE.y, NAME_PLATE.w - 48, NAME_PLATE.h);
pub const NAME_PORTRAIT: Point = NAME_PLATE.origin().offset(8, 4);
pub const ALERT_PLATE: Rect = Rect::new(MIDDLE - 108, 221, 216, 28);
pub const ALERT: Rect = Rect { h: 18, ..ALERT_PLATE.offset(0, 1) };
pub const FUSE: Rect = Rect::new(ALERT_PLATE.x + 8, ALERT_PLATE.bottom() - 10, ALERT_PLATE.w - 16, 5);

/// On a half: the slip of paper that covers a keyboard to give its word and meaning.
pub const SLIP: Rect = Rect::new(MIDDLE - 148, WIDEST_TRAY.y + 3, 296, 87);
pub const SLIP_WORD: Point = Point::new(MIDDLE, SLIP.y + 6);
pub const SLIP_MEANING: Rect = Rect::new(SLIP.x + 8, SLIP.y + 43, 280, 38);

/// How far right a seat's keyboard and plate are moved.
pub const fn shift(seat: usize) -> i32 {
    (2 * seat as i32 - 1) * MIDDLE / 2
}

/// The same for its board, which keeps clear of the card.
pub fn board_shift(seat: usize, length: usize) -> i32 {
    let least = CARD.w / 2 + BESIDE_CARD + FRAME_WIDTH + span(length) / 2;
    shift(seat).signum() * least.max(shift(seat).abs())
}

/// On a half.
pub const fn frame(length: usize) -> Rect {
    stage::board(length).inset(-FRAME_WIDTH)
}

/// On a half: this row of the board, and all below it.
pub fn rows_from(row: usize, length: usize) -> Rect {
    let board = stage::board(length);
    Rect { y: stage::row(length, row).y, ..board }.intersect(board)
}

/// On a half.
pub fn keys(settings: &Settings) -> Vec<(Action, Rect)> {
    keyboard::typing_keys(settings, MIDDLE)
}

/// Where a pointer finds them.
pub fn keys_on_stage(seat: usize, settings: &Settings) -> Vec<(Action, Rect)> {
    keys(settings).into_iter().map(|(key, place)| (key, place.offset(shift(seat), 0))).collect()
}

pub fn open_tiles_on_stage(seat: usize, board: &Round) -> Vec<(usize, Rect)> {
    let shift = board_shift(seat, board.answer().len());
    rows::open_tiles(board).into_iter().map(|(place, tile)| (place, tile.offset(shift, 0))).collect()
}

/// A seat's portrait on the card.
pub const fn portrait(seat: usize) -> Rect {
    Rect::new(CARD.x + 16 + 51 * seat as i32, CARD.y + 41, 32, 32)
}

pub const fn wins(seat: usize) -> Rect {
    Rect { y: CARD.y + 79, h: 22, ..portrait(seat) }
}

/// The middle of the disc that says who took a round.
pub const fn round_disc(round: usize) -> Point {
    CLOCK.center().offset(26 * (round as i32 - ROUNDS as i32 / 2), 0)
}

/// The top left of a row of small tiles, on a board whose own is `corner`.
pub const fn small_row(corner: Point, row: i32) -> Point {
    corner.offset(0, row * (SMALL.h + 1))
}

/// Where the tiles of a small row would be, had it been guessed.
pub fn small_slots(row: Point, length: usize) -> impl Iterator<Item = Rect> {
    (0..length as i32).map(move |place| Rect::new(row.x + place * SMALL_PITCH, row.y, SMALL.w, SMALL.h).inset(1))
}

/// One line of the result's picture: the seat's number, its word, and the star of a win.
pub const fn result_line(round: usize, seat: usize, length: usize) -> (Rect, Point, Rect) {
    let (width, top) = (length as i32 * SMALL_PITCH, 89 + 35 * round as i32 + SMALL.h * seat as i32);
    let word = Point::new(74 - width / 2, top);
    (Rect::new(word.x - 17, top + 1, 13, 13), word, Rect::new(word.x + width + 2, top, 16, SMALL.h))
}

/// One seat's half of a round's page of the result.
pub struct Recap {
    pub name: Rect,
    pub star: Point,
    pub board: Point,
    pub answer: Rect,
    pub tries: Rect,
    pub meaning: Rect,
}

pub const fn recap(seat: usize) -> Recap {
    let half = 212;
    let left = 18 + half * seat as i32;
    let text = Rect::new(left + 108, 50, half - 114, 11);
    Recap {
        name: Rect::new(left, 17, half - 8, 22),
        star: Point::new(left + 14, 28),
        board: Point::new(left + 2, 47),
        answer: text,
        tries: text.offset(0, 17),
        meaning: Rect { y: 158, h: 66, x: left + 2, w: half - 14 },
    }
}
