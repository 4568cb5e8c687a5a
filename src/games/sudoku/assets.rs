//! The sheets and sounds, and the sprites that the sheets are cut into.

use super::layout::{paper::CELL, sheets};
use crate::{
    games::ResultArt,
    raster::{Sheet, Sprite, sheet},
    rules::sudoku::{Colour, Digit},
    synth::{Sounds, sounds},
};

pub static SOUNDS: Sounds = sounds!("sudoku/effects.txt");

/// The desk without the things on it that a menu's panel would half hide.
pub static MENU_ROOM: Sheet = sheet!("sudoku/menu-room.png");
pub static BACKDROP: Sheet = sheet!("sudoku/backdrop.png");
pub static MINIATURE_GROUND: Sheet = sheet!("sudoku/miniature.png");
pub static LOGO: Sheet = sheet!("sudoku/logo.png");
pub static MARQUEE: Sheet = sheet!("sudoku/marquee.png");
pub static STAMPS: Sheet = sheet!("sudoku/stamps.png");
pub static BOARDS: Sheet = sheet!("sudoku/boards.png");
pub static MEDAL_PICTURES: Sheet = sheet!("sudoku/medals.png");
pub static MENU_FACES: Sheet = sheet!("sudoku/menu-cards.png");
pub static MENU_PANEL: Sheet = sheet!("sudoku/menu-panel.png");
pub const RESULT_ART: ResultArt =
    ResultArt { room: &RESULT_ROOM, furniture: &RESULT_FURNITURE, scenes: &RESULT_SCENES, numerals: &NUMERALS };
static RESULT_FURNITURE: Sheet = sheet!("sudoku/result-furniture.png");
pub static LATER_PAGE: Sheet = sheet!("sudoku/result-page.png");
static RESULT_ROOM: Sheet = sheet!("sudoku/result-room.png");
/// Point up: the bar of an earlier game, and of the latest.
pub static PENCILS: Sheet = sheet!("sudoku/result-pencils.png");
static RESULT_SCENES: Sheet = sheet!("sudoku/result-scenes.png");
static NUMERALS: Sheet = sheet!("sudoku/result-numerals.png");
static PAPER: Sheet = sheet!("sudoku/paper.png");
static DARK_PAPER: Sheet = sheet!("sudoku/paper-dark.png");
static CRAYONS: Sheet = sheet!("sudoku/crayons.png");
static DIGITS: Sheet = sheet!("sudoku/digits.png");
static TINY_DIGITS: Sheet = sheet!("sudoku/tiny.png");
static TILES: Sheet = sheet!("sudoku/tiles.png");
static PLATES: Sheet = sheet!("sudoku/keys.png");
static TOOL_ICONS: Sheet = sheet!("sudoku/icons.png");

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shade {
    Light,
    Dark,
}

impl Shade {
    pub fn choose<T>(self, light: T, dark: T) -> T {
        if self == Self::Dark { dark } else { light }
    }
}

/// The rows of the sheet of digits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DigitStyle {
    Printed,
    Right,
    Wrong,
    Key,
    DarkPrinted,
    DarkRight,
    DarkWrong,
}

/// What may be laid over a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tile {
    Given,
    Right,
    Wrong,
    Cover,
}

/// The backgrounds of keys and cards, which stretch to any size.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Plate {
    Key,
    LitKey,
    SpentKey,
    Card,
}

#[derive(Clone, Copy)]
pub enum ToolIcon {
    Notes,
    Erase,
    Fill,
    Undo,
    Hint,
    Reveal,
    Paste,
    Clear,
    Start,
    Tools,
    Redo,
}

/// As large as a cell.
pub fn digit(digit: Digit, style: DigitStyle) -> Sprite<'static> {
    DIGITS.cell(CELL, CELL, digit.index() as i32, style as i32)
}

/// In white, to be drawn in any colour.
pub fn tiny_digit(digit: Digit) -> Sprite<'static> {
    TINY_DIGITS.cell(sheets::TINY_DIGIT.w, sheets::TINY_DIGIT.h, digit.index() as i32, 0)
}

pub fn paper(shade: Shade) -> &'static Sheet {
    if shade == Shade::Dark { &DARK_PAPER } else { &PAPER }
}

/// To lay over a cell. Each colour has a hatching of its own.
pub fn crayon(colour: Colour) -> Sprite<'static> {
    CRAYONS.cell(CELL, CELL, colour as i32, 0)
}

pub fn tile(tile: Tile, shade: Shade) -> Sprite<'static> {
    TILES.cell(CELL, CELL, tile as i32, shade as i32)
}

pub fn plate(plate: Plate) -> Sprite<'static> {
    PLATES.cell(sheets::PLATE.w, sheets::PLATE.h, plate as i32, 0)
}

pub fn tool_icon(icon: ToolIcon) -> Sprite<'static> {
    TOOL_ICONS.cell(sheets::TOOL_ICON.w, sheets::TOOL_ICON.h, icon as i32, 0)
}
