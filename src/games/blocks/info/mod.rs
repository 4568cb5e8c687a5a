//! The facts that the console's screens are built from.

pub mod categories;
pub mod commands;
pub mod modes;
pub mod practice;
pub mod settings;

use super::{
    assets::{BACKDROP, LOGO, MARQUEE, RESULT_ART, STAMPS},
    help,
    medals::MEDALS,
    menu_cards::MENU,
    music::ALBUMS,
    try_out::PracticeField,
};
use crate::{
    games::{Info, Pace},
    raster::palette::CYANS,
    text::blocks as text,
};

pub const INFO: Info = Info {
    id: "blocks",
    title: text::TITLE,
    tagline: text::TAGLINE,
    accent: CYANS,
    logo: &LOGO,
    marquee: &MARQUEE,
    stamps: &STAMPS,
    backdrop: &BACKDROP,
    albums: &ALBUMS,
    pace: Pace::RealTime,
    exact_colours: false,
    modes: modes::ALL,
    menu: MENU,
    medals: MEDALS,
    result: RESULT_ART,
    demo: &modes::MARATHON,
    commands: commands::ALL,
    restart: Some(&commands::RESTART),
    settings: settings::ALL,
    fine_settings: Some(settings::FINE),
    try_out: Some(|| Box::new(PracticeField::new(0))),
    help: help::PAGES,
    categories: &categories::ALL,
    histogram: None,
};
