//! What the console's menus say of the game.

pub mod categories;
pub mod commands;
pub mod modes;
pub mod settings;

use super::{assets, help, medals::MEDALS, menu_cards::MENU, music::ALBUMS};
use crate::{
    games::{Info, Pace},
    raster::palette::GREENS,
    text::words as text,
};

pub const INFO: Info = Info {
    id: "words",
    title: text::TITLE,
    tagline: text::TAGLINE,
    accent: GREENS,
    logo: &assets::LOGO,
    marquee: &assets::MARQUEE,
    stamps: &assets::STAMPS,
    backdrop: &assets::BACKDROP,
    albums: &ALBUMS,
    pace: Pace::Turns,
    exact_colours: false,
    modes: &[modes::CLASSIC, modes::HARD, modes::QUAD, modes::EVASIVE, modes::DAILY, modes::DUEL],
    menu: MENU,
    medals: MEDALS,
    result: assets::RESULT_ART,
    demo: &modes::CLASSIC,
    commands: commands::ALL,
    restart: None,
    settings: &[settings::KEYBOARD, settings::QUICK_KEYS, settings::HIGH_CONTRAST],
    fine_settings: None,
    try_out: None,
    help: help::PAGES,
    categories: categories::BY_LENGTH,
    histogram: Some(text::HISTOGRAM),
};
