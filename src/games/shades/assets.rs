//! The embedded pictures and sounds.

use crate::{
    games::ResultArt,
    raster::{Sheet, sheet},
    synth::{Sounds, sounds},
};

pub static LOGO: Sheet = sheet!("shades/logo.png");
pub static MARQUEE: Sheet = sheet!("shades/marquee.png");
pub static STAMPS: Sheet = sheet!("shades/stamps.png");
pub static BOARDS: Sheet = sheet!("shades/boards.png");
pub static MEDAL_PICTURES: Sheet = sheet!("shades/medals.png");
pub static MENU_FACES: Sheet = sheet!("shades/menu-cards.png");
pub static MENU_PANEL: Sheet = sheet!("shades/menu-panel.png");
pub const RESULT_ART: ResultArt =
    ResultArt { room: &RESULT_ROOM, furniture: &RESULT_FURNITURE, scenes: &RESULT_SCENES, numerals: &NUMERALS };
static RESULT_FURNITURE: Sheet = sheet!("shades/result-furniture.png");
pub static LATER_PAGE: Sheet = sheet!("shades/result-page.png");
/// The gallery with its pictures hung, which would tire the eye in play.
pub static SALON: Sheet = sheet!("shades/salon.png");
static RESULT_ROOM: Sheet = sheet!("shades/result-room.png");
static RESULT_SCENES: Sheet = sheet!("shades/result-scenes.png");
static NUMERALS: Sheet = sheet!("shades/result-numerals.png");
pub static GALLERY: Sheet = sheet!("shades/gallery.png");
pub static MINIATURE_WALL: Sheet = sheet!("shades/miniature.png");
/// The gilt frame's top over its bottom, and its left beside its right.
pub static FRAME_RAILS: Sheet = sheet!("shades/frame-rails.png");
pub static FRAME_POSTS: Sheet = sheet!("shades/frame-posts.png");
/// One fold, as tall as the board.
pub static CURTAIN: Sheet = sheet!("shades/curtain.png");
/// A whole heart and a broken one.
pub static HEARTS: Sheet = sheet!("shades/hearts.png");
/// Pointing down, up, right and left.
pub static POINTERS: Sheet = sheet!("shades/pointers.png");
/// A shape for each seat of a race, in its colour.
pub static BADGES: Sheet = sheet!("shades/badges.png");
/// One under another, in the order of their table.
pub static PAINTINGS: Sheet = sheet!("shades/paintings.png");
/// The size of a painting. Each pixel's transparency is the number of the stroke that brings its colour back.
pub static PAINTING_STROKES: Sheet = sheet!("shades/painting-strokes.png");
pub static PAINTING_FRAME: Sheet = sheet!("shades/painting-frame.png");
/// A tiny copy of each painting, and then an empty frame, a colour wheel and a history.
pub static PAINTING_PIPS: Sheet = sheet!("shades/painting-pips.png");
pub static GALLERY_ICON: Sheet = sheet!("shades/gallery-icon.png");
/// The digits and a comma, at rest and then lit.
pub static SCORE_DIGITS: Sheet = sheet!("shades/score-digits.png");

pub static SOUNDS: Sounds = sounds!("shades/effects.txt");
