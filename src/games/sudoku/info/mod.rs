//! The facts about Sudoku that the console's screens are built from.

pub mod commands;
pub mod modes;
pub mod settings;

use super::{assets, help, medals::MEDALS, menu_cards::MENU, music::ALBUMS};
use crate::{
    games::{Info, Pace},
    raster::palette::ORANGES,
    rules::sudoku::Grade,
    text::sudoku as text,
};

pub const INFO: Info = Info {
    id: "sudoku",
    title: text::TITLE,
    tagline: text::TAGLINE,
    accent: ORANGES,
    logo: &assets::LOGO,
    marquee: &assets::MARQUEE,
    stamps: &assets::STAMPS,
    backdrop: &assets::MENU_ROOM,
    albums: &ALBUMS,
    pace: Pace::Turns,
    exact_colours: false,
    modes: modes::ALL,
    menu: MENU,
    medals: MEDALS,
    result: assets::RESULT_ART,
    demo: modes::of(Grade::Hard),
    commands: commands::REBINDABLE,
    restart: None,
    settings: &[
        settings::RELAXED,
        settings::HIGHLIGHTS,
        settings::TIMER,
        settings::CHECKING,
        settings::DIGIT_FIRST,
        settings::FLICK,
        settings::DARK,
    ],
    fine_settings: None,
    try_out: None,
    help: help::PAGES,
    categories: &[],
    histogram: None,
};
