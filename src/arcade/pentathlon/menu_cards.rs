//! The cards of the menu, in the order in which `scripts/art/menu_pentathlon.py` paints them.

use super::assets::{BOARDS, MENU_FACES, MENU_PANEL};
use crate::{
    games::{Inks, Menu, MenuCard},
    raster::palette::{GOLD, NAVY},
    text::{menu as text, pentathlon},
};

pub const MENU: Menu = Menu {
    cards: &[
        MenuCard::new(text::CARD_PLAY, &["solo"]),
        MenuCard::new(text::CARD_DAILY, &["daily"]),
        MenuCard::new(pentathlon::MODE_PARTY, &["party"]),
    ],
    faces: &MENU_FACES,
    panel: &MENU_PANEL,
    boards: &BOARDS,
    inks: Inks::on_dark(GOLD, NAVY),
};
