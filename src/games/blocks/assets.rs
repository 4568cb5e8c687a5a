//! The pictures, sounds and music.

use crate::{
    games::ResultArt,
    raster::{Sheet, sheet},
    synth::{Sounds, sounds},
};

pub static LOGO: Sheet = sheet!("blocks/logo.png");
pub static MARQUEE: Sheet = sheet!("blocks/marquee.png");
pub static STAMPS: Sheet = sheet!("blocks/stamps.png");
pub static BOARDS: Sheet = sheet!("blocks/boards.png");
pub static MEDAL_PICTURES: Sheet = sheet!("blocks/medals.png");
pub static MENU_FACES: Sheet = sheet!("blocks/menu-cards.png");
pub static MENU_PANEL: Sheet = sheet!("blocks/menu-panel.png");
pub const RESULT_ART: ResultArt =
    ResultArt { room: &BACKDROP, furniture: &RESULT_FURNITURE, scenes: &RESULT_SCENES, numerals: &NUMERALS };
static RESULT_FURNITURE: Sheet = sheet!("blocks/result-furniture.png");
pub static LATER_PAGE: Sheet = sheet!("blocks/result-page.png");
static RESULT_SCENES: Sheet = sheet!("blocks/result-scenes.png");
static NUMERALS: Sheet = sheet!("blocks/result-numerals.png");
pub static BACKDROP: Sheet = sheet!("blocks/backdrop.png");
pub static MINIATURE_GROUND: Sheet = sheet!("blocks/miniature.png");
/// The calm well, then the one that warns.
pub static WELLS: Sheet = sheet!("blocks/wells.png");
/// For each size, a row of tiles and a row of ghosts: the seven kinds, then garbage, then stone.
pub static TILES: Sheet = sheet!("blocks/tiles.png");

/// The city at each hour, unlit. Morning's is only its sky, for the sun rises between that and [`MORNING_CITY`].
pub static HOURS: [Sheet; 8] = [
    sheet!("blocks/journey/midnight.png"),
    sheet!("blocks/journey/stars.png"),
    sheet!("blocks/journey/aurora.png"),
    sheet!("blocks/journey/mist.png"),
    sheet!("blocks/journey/first-light.png"),
    sheet!("blocks/journey/dawn.png"),
    sheet!("blocks/journey/morning.png"),
    sheet!("blocks/journey/sunset.png"),
];
pub static MORNING_CITY: Sheet = sheet!("blocks/journey/morning-city.png");
/// Every light in the city, and its reflection.
pub static WINDOWS: Sheet = sheet!("blocks/journey/windows.png");
pub static PROPS: Sheet = sheet!("blocks/journey/props.png");

pub static SOUNDS: Sounds = sounds!("blocks/effects.txt");
