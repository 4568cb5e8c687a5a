//! The pictures, sounds and music.

use crate::{
    raster::{Sheet, sheet},
    synth::{Sounds, sounds},
};

pub static LOGO: Sheet = sheet!("blocks/logo.png");
pub static MARQUEE: Sheet = sheet!("blocks/marquee.png");
pub static MENU_FACES: Sheet = sheet!("blocks/menu-cards.png");
pub static MENU_PANEL: Sheet = sheet!("blocks/menu-panel.png");
pub static BACKDROP: Sheet = sheet!("blocks/backdrop.png");
/// The calm well, then the one that warns.
pub static WELLS: Sheet = sheet!("blocks/wells.png");
/// For each size, a row of tiles and a row of ghosts: the seven kinds, then garbage, then stone.
pub static TILES: Sheet = sheet!("blocks/tiles.png");

pub static SOUNDS: Sounds = sounds!("blocks/effects.txt");
