//! The cards of the game's menu, in the order in which `scripts/art/menu_moon.py` paints them.

use super::assets::{BOARDS, MENU_FACES, MENU_PANEL};
use crate::{
    games::{Inks, Menu, MenuCard},
    raster::palette::{GOLD, PLUM},
    text::menu as text,
};

pub const MENU: Menu = Menu {
    cards: &[
        MenuCard::new(text::CARD_PLAY, &["campaign"]),
        MenuCard::new(text::CARD_CHALLENGE, &["endless", "voyage", "quick"]),
        MenuCard::new(text::CARD_VERSUS, &["duel"]),
        MenuCard::new(text::CARD_LEARN, &["tutorial"]),
        MenuCard::new(text::CARD_DAILY, &["daily"]),
    ],
    faces: &MENU_FACES,
    panel: &MENU_PANEL,
    boards: &BOARDS,
    inks: Inks::on_dark(GOLD, PLUM),
};
