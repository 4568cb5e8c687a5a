//! The cards of the game's menu, in the order in which `scripts/art/menu_blocks.py` paints them.

use super::assets::{BOARDS, MENU_FACES, MENU_PANEL};
use crate::{
    games::{Inks, Menu, MenuCard},
    raster::palette::{ICE, NAVY},
    text::menu as text,
};

pub const MENU: Menu = Menu {
    cards: &[
        MenuCard::new(text::CARD_PLAY, &["marathon", "endless", "master", "classic"]),
        MenuCard::new(text::CARD_RACE, &["sprint", "ultra", "dig"]),
        MenuCard::new(text::CARD_VERSUS, &["cpu", "versus", "sparring"]),
        MenuCard::new(text::CARD_LEARN, &["zen", "practice", "drills"]),
        MenuCard::new(text::CARD_DAILY, &["daily"]),
    ],
    faces: &MENU_FACES,
    panel: &MENU_PANEL,
    boards: &BOARDS,
    inks: Inks::on_dark(ICE, NAVY),
};
