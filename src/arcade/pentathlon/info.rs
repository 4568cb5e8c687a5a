//! What the console's menus say of the Pentathlon.

use super::{assets, help, medals::MEDALS, menu_cards::MENU, music::ALBUMS};
use crate::{
    games::{Info, Mode, Pace, Ranking, Role, Seating},
    input::menu,
    raster::palette::BLUES,
    settings::shared::COLOUR_VISION,
    text::pentathlon as text,
};

pub const SOLO: Mode = Mode::new("solo", text::MODE_SOLO, text::MODE_SOLO_BLURB);
const DAILY: Mode = Mode { role: Role::Daily, ..Mode::new("daily", text::MODE_DAILY, text::MODE_DAILY_BLURB) };
pub const PARTY: Mode = Mode {
    players: 2,
    seating: Seating {
        most: 4,
        has_bots: true,
        shares_controller: true,
        handicaps: Some([text::HANDICAP_SMALL, text::HANDICAP_MIDDLING, text::HANDICAP_LARGE]),
        ..Seating::TWO_PEOPLE
    },
    ranking: Ranking::Unranked,
    help_page: Some(text::HELP_RIVALS_TITLE),
    ..Mode::new("party", text::MODE_PARTY, text::MODE_PARTY_BLURB)
};

pub const INFO: Info = Info {
    id: "pentathlon",
    title: text::TITLE,
    tagline: text::TAGLINE,
    accent: BLUES,
    logo: &assets::LOGO,
    marquee: &assets::MARQUEE,
    stamps: &assets::STAMPS,
    backdrop: &assets::STADIUM,
    albums: &ALBUMS,
    pace: Pace::RealTime,
    // For the sake of Odd Shade's event.
    exact_colours: true,
    modes: &[SOLO, DAILY, PARTY],
    menu: MENU,
    medals: MEDALS,
    result: assets::RESULT_ART,
    demo: &SOLO,
    // Each event has its own game's controls.
    commands: &[menu::CONFIRM],
    restart: None,
    settings: &[COLOUR_VISION],
    fine_settings: None,
    try_out: None,
    help: help::PAGES,
    categories: &[],
    histogram: Some(text::HISTOGRAM),
};
