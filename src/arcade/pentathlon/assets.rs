//! The embedded pictures and sounds.

use super::rules::Pacer;
use crate::{
    games::ResultArt,
    raster::{Sheet, Sprite, sheet},
    synth::{Sounds, sounds},
    ui::portrait::Size,
};

pub static LOGO: Sheet = sheet!("pentathlon/logo.png");
pub static MARQUEE: Sheet = sheet!("pentathlon/marquee.png");
pub static STAMPS: Sheet = sheet!("pentathlon/stamps.png");
pub static STADIUM: Sheet = sheet!("pentathlon/backdrop.png");
pub static BOARDS: Sheet = sheet!("pentathlon/boards.png");
pub static MEDAL_PICTURES: Sheet = sheet!("pentathlon/medals.png");
pub static MENU_FACES: Sheet = sheet!("pentathlon/menu-cards.png");
pub static MENU_PANEL: Sheet = sheet!("pentathlon/menu-panel.png");
pub const RESULT_ART: ResultArt =
    ResultArt { room: &STADIUM, furniture: &RESULT_FURNITURE, scenes: &RESULT_SCENES, numerals: &NUMERALS };
static RESULT_FURNITURE: Sheet = sheet!("pentathlon/result-furniture.png");
static RESULT_SCENES: Sheet = sheet!("pentathlon/result-scenes.png");
static NUMERALS: Sheet = sheet!("pentathlon/result-numerals.png");
/// A column for each event: lit, over dim.
static BADGES: Sheet = sheet!("pentathlon/badges.png");
/// A column for each place: its step of the podium, over its disc.
static PLACES: Sheet = sheet!("pentathlon/places.png");
static PACERS: Sheet = sheet!("pentathlon/pacers.png");

pub static SOUNDS: Sounds = sounds!("pentathlon/effects.txt");

const BADGE_SIDE: i32 = 24;
pub const PLACE_SIDE: i32 = 30;
/// The part of a step's sprite that is not stretched.
pub const STEP_BORDER: i32 = 10;

pub fn badge(event: usize, is_lit: bool) -> Sprite<'static> {
    BADGES.cell(BADGE_SIDE, BADGE_SIDE, event as i32, (!is_lit).into())
}

/// `place` is from 1 to 4.
pub fn step(place: usize) -> Sprite<'static> {
    PLACES.cell(PLACE_SIDE, PLACE_SIDE, place as i32 - 1, 0)
}

pub fn disc(place: usize) -> Sprite<'static> {
    PLACES.cell(PLACE_SIDE, PLACE_SIDE, place as i32 - 1, 1)
}

pub fn pacer(pacer: Pacer) -> Sprite<'static> {
    PACERS.cell(Size::Large.side(), Size::Large.side(), pacer as i32, 0)
}
