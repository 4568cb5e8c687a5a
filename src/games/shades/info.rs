//! What the console's menus say of the game: its modes, commands and settings.

use super::{assets, help, menu_cards::MENU, music::ALBUMS};
use crate::{
    games::{Info, Mode, Pace, Role},
    input::{Command, menu},
    raster::palette::REDS,
    settings::shared::COLOUR_VISION,
    text::shades as text,
};

pub const CLASSIC: Mode = Mode::new("classic", text::MODE_CLASSIC, text::MODE_CLASSIC_BLURB);
pub const ZEN: Mode = Mode::new("zen", text::MODE_ZEN, text::MODE_ZEN_BLURB);
pub const DAILY: Mode = Mode { role: Role::Daily, ..Mode::new("daily", text::MODE_DAILY, text::MODE_DAILY_BLURB) };

/// The menus' own commands are enough, so the game declares none.
pub const COMMANDS: &[Command] = &[menu::UP, menu::DOWN, menu::LEFT, menu::RIGHT, menu::CONFIRM];

pub const INFO: Info = Info {
    id: "shades",
    title: text::TITLE,
    tagline: text::TAGLINE,
    accent: REDS,
    logo: &assets::LOGO,
    marquee: &assets::MARQUEE,
    backdrop: &assets::GALLERY,
    albums: &ALBUMS,
    pace: Pace::Turns,
    exact_colours: true,
    modes: &[CLASSIC, ZEN, DAILY],
    menu: MENU,
    result: assets::RESULT_ART,
    demo: &CLASSIC,
    commands: COMMANDS,
    restart: None,
    settings: &[COLOUR_VISION],
    try_out: None,
    help: help::PAGES,
    categories: &[],
    histogram: Some(text::HISTOGRAM),
};
