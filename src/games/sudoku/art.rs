//! The sheets, and the pieces that they are cut into.

use super::layout::{CELL, PAPER};
use crate::{
    raster::{Canvas, Color, Font, Point, Rect, Sheet, Sprite, TextStyle, sheet},
    rules::sudoku::Digit,
};

pub static BACKDROP: Sheet = sheet!("sudoku/backdrop.png");
pub static LOGO: Sheet = sheet!("sudoku/logo.png");
pub static MARQUEE: Sheet = sheet!("sudoku/marquee.png");
static PAPER_SHEET: Sheet = sheet!("sudoku/paper.png");
static DIGITS: Sheet = sheet!("sudoku/digits.png");
static TINY_DIGITS: Sheet = sheet!("sudoku/tiny.png");
static TILES: Sheet = sheet!("sudoku/tiles.png");
static PLATES: Sheet = sheet!("sudoku/keys.png");
static ICONS: Sheet = sheet!("sudoku/icons.png");

/// The rows of the sheet of digits.
#[derive(Clone, Copy)]
pub enum Hand {
    Printed,
    Right,
    Wrong,
    Key,
}

/// What may be laid over a cell.
#[derive(Clone, Copy)]
pub enum Tile {
    Given,
    Right,
    Wrong,
    Cover,
}

/// Things of any size.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Plate {
    Key,
    LitKey,
    SpentKey,
    Card,
}

#[derive(Clone, Copy)]
pub enum Icon {
    Notes,
    Erase,
    Fill,
    Undo,
    Hint,
    Reveal,
    Paste,
    Clear,
    Start,
    Redo,
}

/// The size of a cell.
pub fn digit(digit: Digit, hand: Hand) -> Sprite<'static> {
    DIGITS.cell(CELL, CELL, digit.index() as i32, hand as i32)
}

/// 3 by 5, in white.
pub fn tiny_digit(digit: Digit) -> Sprite<'static> {
    TINY_DIGITS.cell(3, 5, digit.index() as i32, 0)
}

/// Draws a digit in the cell at `origin`. Most of a cell is clear, and skipping that saves most of the time.
pub fn write(canvas: &mut Canvas, value: Digit, hand: Hand, origin: Point) {
    const INK: Rect = Rect::new(8, 6, 17, 22);
    canvas.sprite(digit(value, hand).part(INK), origin.offset(INK.x, INK.y));
}

pub fn tile(canvas: &mut Canvas, tile: Tile, area: Rect) {
    const TICK: Rect = Rect::new(24, 24, 9, 9);
    let sprite = TILES.cell(CELL, CELL, tile as i32, 0);
    match tile {
        Tile::Given => canvas.nine_slice(sprite, 2, area),
        Tile::Right => canvas.sprite(sprite.part(TICK), area.origin().offset(TICK.x, TICK.y)),
        Tile::Wrong | Tile::Cover => canvas.sprite(sprite, area.origin()),
    }
}

/// The solid sheet is drawn apart from its shadow, so that its rows can be copied whole.
pub fn paper(canvas: &mut Canvas) {
    const SIDE: i32 = 333;
    canvas.sprite(PAPER_SHEET.part(Rect::new(0, 0, SIDE, SIDE)).solid(), PAPER);
    for part in [Rect::new(SIDE, 0, 5, SIDE), Rect::new(0, SIDE, SIDE + 5, 5)] {
        canvas.sprite(PAPER_SHEET.part(part), PAPER.offset(part.x, part.y));
    }
}

pub fn icon(icon: Icon) -> Sprite<'static> {
    ICONS.cell(15, 12, icon as i32, 0)
}

pub fn plate(canvas: &mut Canvas, plate: Plate, area: Rect) {
    canvas.nine_slice(PLATES.cell(24, 24, plate as i32, 0), 8, area);
}

pub fn numeral(digit: Digit) -> &'static str {
    &"123456789"[digit.index()..=digit.index()]
}

/// A small digit with its middle on `center`.
pub fn note(canvas: &mut Canvas, digit: Digit, center: Point, color: Color) {
    canvas.text(numeral(digit), center.offset(0, -3), TextStyle::new(Font::Small, color).centered());
}
