//! What the console's menus say of the game: its modes, commands and settings.

use super::{assets, help, medals::MEDALS, menu_cards::MENU, music::ALBUMS};
use crate::{
    games::{Info, Mode, Pace, Ranking, Role, Seating},
    input::{Command, menu},
    raster::palette::REDS,
    rules::shades::race::GOALS,
    settings::{Choice, Kind, Setting, shared::COLOUR_VISION},
    text::shades as text,
};

pub const CLASSIC: Mode = Mode::new("classic", text::MODE_CLASSIC, text::MODE_CLASSIC_BLURB);
pub const ZEN: Mode = Mode::new("zen", text::MODE_ZEN, text::MODE_ZEN_BLURB);
pub const DAILY: Mode = Mode { role: Role::Daily, ..Mode::new("daily", text::MODE_DAILY, text::MODE_DAILY_BLURB) };
pub const EYE: Mode = Mode {
    ranking: Ranking::Unranked,
    cannot_be_lost: true,
    help_page: Some(text::HELP_EYE_TITLE),
    ..Mode::new("eye", text::MODE_EYE, text::MODE_EYE_BLURB)
};
pub const RACE: Mode = Mode {
    players: 2,
    seating: Seating {
        most: 4,
        has_bots: true,
        handicaps: Some([text::HEAD_START_ONE, text::HEAD_START_TWO, text::HEAD_START_THREE]),
        ..Seating::TWO_PEOPLE
    },
    pace: Some(Pace::RealTime),
    ranking: Ranking::Unranked,
    options: &[RACE_LENGTH],
    help_page: Some(text::HELP_RACE_TITLE),
    ..Mode::new("race", text::MODE_RACE, text::MODE_RACE_BLURB)
};

/// An index into [`GOALS`].
pub const RACE_LENGTH: Setting = Setting {
    id: "shades.race_length",
    label: text::RACE_LENGTH,
    help: text::RACE_LENGTH_HELP,
    kind: Kind::Choice(&RACE_LENGTHS),
    default: 1,
};
const RACE_LENGTHS: [Choice; GOALS.len()] = [
    Choice::new("short", text::RACE_SHORT),
    Choice::new("medium", text::RACE_MEDIUM),
    Choice::new("long", text::RACE_LONG),
];

/// The menus' own commands are enough, so the game declares none.
pub const COMMANDS: &[Command] = &[menu::UP, menu::DOWN, menu::LEFT, menu::RIGHT, menu::CONFIRM];

pub const INFO: Info = Info {
    id: "shades",
    title: text::TITLE,
    tagline: text::TAGLINE,
    accent: REDS,
    logo: &assets::LOGO,
    marquee: &assets::MARQUEE,
    stamps: &assets::STAMPS,
    backdrop: &assets::SALON,
    albums: &ALBUMS,
    pace: Pace::Turns,
    exact_colours: true,
    modes: &[CLASSIC, ZEN, DAILY, RACE, EYE],
    menu: MENU,
    medals: MEDALS,
    result: assets::RESULT_ART,
    demo: &CLASSIC,
    commands: COMMANDS,
    restart: None,
    settings: &[COLOUR_VISION],
    fine_settings: None,
    try_out: None,
    help: help::PAGES,
    categories: &[],
    histogram: Some(text::HISTOGRAM),
};
