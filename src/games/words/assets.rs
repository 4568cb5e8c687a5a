//! The embedded pictures and sounds.

use crate::{
    games::ResultArt,
    raster::{Sheet, sheet},
    synth::{Sounds, sounds},
};

pub static LOGO: Sheet = sheet!("words/logo.png");
pub static MARQUEE: Sheet = sheet!("words/marquee.png");
pub static STAMPS: Sheet = sheet!("words/stamps.png");
pub static BOARDS: Sheet = sheet!("words/boards.png");
pub static MEDAL_PICTURES: Sheet = sheet!("words/medals.png");
pub static MENU_FACES: Sheet = sheet!("words/menu-cards.png");
pub static MENU_PANEL: Sheet = sheet!("words/menu-panel.png");
pub const RESULT_ART: ResultArt =
    ResultArt { room: &RESULT_ROOM, furniture: &RESULT_FURNITURE, scenes: &RESULT_SCENES, numerals: &NUMERALS };
static RESULT_FURNITURE: Sheet = sheet!("words/result-furniture.png");
pub static LATER_PAGE: Sheet = sheet!("words/result-page.png");
static RESULT_ROOM: Sheet = sheet!("words/result-room.png");
static RESULT_SCENES: Sheet = sheet!("words/result-scenes.png");
static NUMERALS: Sheet = sheet!("words/result-numerals.png");
pub static BACKDROP: Sheet = sheet!("words/backdrop.png");
/// A column for each `Panel`.
pub static PANELS: Sheet = sheet!("words/frames.png");
/// One of the two cards beside the board, with the clip that holds it.
pub static CARD: Sheet = sheet!("words/card.png");
/// A column for each letter and one for none; a row for each `Face`.
pub static TILES: Sheet = sheet!("words/tiles.png");
/// Smaller tiles without letters: a column for each `Size`, and a row for each `Face`.
pub static BLANKS: Sheet = sheet!("words/blanks.png");

pub static SOUNDS: Sounds = sounds!("words/effects.txt");
