//! The duel's own sheets, each with a row for each seat, and the seats' inks.

use crate::{
    games::sudoku::{
        assets::Shade,
        layout::duel::{CLAIM, KEY, MARK},
    },
    raster::{Color, Sheet, Sprite, palette::*, sheet},
    rules::sudoku::duel::SEATS,
};

static MARKS: Sheet = sheet!("sudoku/duel-marks.png");
static KEYS: Sheet = sheet!("sudoku/duel-keys.png");
pub static PADLOCK: Sheet = sheet!("sudoku/duel-padlock.png");

/// What each seat writes in, on its own claims and on paper.
pub const INKS: [Color; SEATS] = [NAVY, WALNUT];
pub const DARK_BOARD_INKS: [Color; SEATS] = [ICE, CREAM];
/// The ground of each seat's claims.
pub const GROUNDS: [Color; SEATS] = [ICE, GOLD];

pub fn claim(seat: usize, shade: Shade) -> Sprite<'static> {
    let column = if shade == Shade::Dark { 3 } else { 0 };
    MARKS.cell(MARK.w, MARK.h, column, seat as i32).part(CLAIM)
}

pub fn cursor(seat: usize) -> Sprite<'static> {
    MARKS.cell(MARK.w, MARK.h, 1, seat as i32)
}

pub fn locked_cursor(seat: usize) -> Sprite<'static> {
    MARKS.cell(MARK.w, MARK.h, 2, seat as i32)
}

pub fn key(seat: usize) -> Sprite<'static> {
    KEYS.cell(KEY.w, KEY.h, 0, seat as i32)
}

pub fn lit_key(seat: usize) -> Sprite<'static> {
    KEYS.cell(KEY.w, KEY.h, 1, seat as i32)
}
