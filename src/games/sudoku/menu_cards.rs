//! The cards of the game's menu, in the order in which `scripts/art/menu_sudoku.py` paints them.

use super::assets::{BOARDS, MENU_FACES, MENU_PANEL};
use crate::{
    games::{Inks, Menu, MenuCard},
    text::menu as text,
};

pub const MENU: Menu = Menu {
    cards: &[
        MenuCard::new(text::CARD_PLAY, &["easy", "medium", "hard", "school"]),
        MenuCard::new(text::CARD_CHALLENGE, &["expert", "master", "extreme"]),
        MenuCard::new(text::CARD_VERSUS, &["duel"]),
        MenuCard::new(text::CARD_DAILY, &["daily", "daily-hard", "daily-expert"]),
        MenuCard::new(text::CARD_COPY_IN, &["custom"]),
    ],
    faces: &MENU_FACES,
    panel: &MENU_PANEL,
    boards: &BOARDS,
    inks: Inks::ON_PAPER,
};
