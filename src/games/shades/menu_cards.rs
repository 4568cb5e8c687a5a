//! The cards of the game's menu, in the order in which `scripts/art/menu_shades.py` paints them.

use super::assets::{BOARDS, MENU_FACES, MENU_PANEL};
use crate::{
    games::{Inks, Menu, MenuCard},
    raster::palette::{CRIMSON, GOLD},
    text::{menu as text, shades},
};

pub const MENU: Menu = Menu {
    cards: &[
        MenuCard::new(text::CARD_PLAY, &["classic"]),
        MenuCard::new(text::CARD_VERSUS, &["race"]),
        MenuCard::new(text::CARD_RELAX, &["zen"]),
        MenuCard::new(text::CARD_DAILY, &["daily"]),
        MenuCard::new(shades::CARD_EYE, &["eye"]),
    ],
    faces: &MENU_FACES,
    panel: &MENU_PANEL,
    boards: &BOARDS,
    inks: Inks::on_dark(GOLD, CRIMSON),
};
