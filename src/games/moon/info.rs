//! Half Moon's modes, settings and commands.

use super::{art, help};
use crate::settings::Kind;
use crate::settings::Setting;
use crate::{
    games::{Info, Mode, Pace, Ranking, Role},
    input::{Button, Command, Key, menu},
    raster::palette::VIOLETS,
    rules::moon::{HAND, LEVELS},
    synth::{Music, tune},
};

static TUNE: Music = tune!("moon/tune.txt");

pub const TAKE: [Command; HAND] = [
    Command::new("moon.first", crate::text::Message::todo("Left card"), &[Key::Digit1], &[]),
    Command::new("moon.second", crate::text::Message::todo("Middle card"), &[Key::Digit2], &[]),
    Command::new("moon.third", crate::text::Message::todo("Right card"), &[Key::Digit3], &[]),
];
pub const NEXT_CARD: Command =
    Command::new("moon.next", crate::text::Message::todo("Next card"), &[Key::Tab], &[Button::West, Button::Rb]);

pub const LEVEL: Setting = Setting {
    id: "moon.level",
    label: crate::text::Message::todo("Level"),
    help: crate::text::Message::todo("Any level that you have reached."),
    kind: Kind::range(1, LEVELS as i32),
    default: 1,
};

/// After the first, the campaign's boards in order.
pub const BOARD: Setting = Setting {
    id: "moon.board",
    label: crate::text::Message::todo("Board"),
    help: crate::text::Message::todo("A new constellation, or one from the campaign."),
    kind: Kind::Choice(&[
        crate::settings::Choice::new("new", crate::text::Message::todo("New")),
        crate::settings::Choice::new("window", crate::text::Message::todo("Window")),
        crate::settings::Choice::new("halo", crate::text::Message::todo("Halo")),
        crate::settings::Choice::new("rowan", crate::text::Message::todo("Rowan")),
        crate::settings::Choice::new("twins", crate::text::Message::todo("Twins")),
        crate::settings::Choice::new("wheel", crate::text::Message::todo("Wheel")),
        crate::settings::Choice::new("moth", crate::text::Message::todo("Moth")),
        crate::settings::Choice::new("isles", crate::text::Message::todo("Isles")),
        crate::settings::Choice::new("crown", crate::text::Message::todo("Crown")),
        crate::settings::Choice::new("whale", crate::text::Message::todo("Whale")),
        crate::settings::Choice::new("milky way", crate::text::Message::todo("Milky Way")),
    ]),
    default: 0,
};

pub const PREVIEW: Setting = Setting {
    id: "moon.preview",
    label: crate::text::Message::todo("Preview"),
    help: crate::text::Message::todo("Shows what a card would score before you play it."),
    kind: Kind::Toggle,
    default: 1,
};

pub const CAMPAIGN: Mode = Mode {
    options: &[LEVEL],
    ..Mode::new(
        "campaign",
        crate::text::Message::todo("Campaign"),
        crate::text::Message::todo("Ten constellations, each with a wilier Moon. Win wildcards on the way."),
    )
};
pub const ENDLESS: Mode = Mode::new(
    "endless",
    crate::text::Message::todo("Endless"),
    crate::text::Message::todo("A new constellation each time, against the Moon at its best."),
);
pub const DUEL: Mode = Mode {
    ranking: Ranking::Unranked,
    players: 2,
    options: &[BOARD],
    ..Mode::new(
        "duel",
        crate::text::Message::todo("Duel"),
        crate::text::Message::todo("Two people take turns at one screen, with open hands."),
    )
};
pub const DAILY: Mode = Mode {
    role: Role::Daily,
    ..Mode::new(
        "daily",
        crate::text::Message::todo("Daily"),
        crate::text::Message::todo("The same sky and the same deck for everyone tonight."),
    )
};
const TUTORIAL: Mode = Mode {
    role: Role::Tutorial,
    ranking: Ranking::Unranked,
    ..Mode::new(
        "tutorial",
        crate::text::Message::todo("Tutorial"),
        crate::text::Message::todo("Learn pairs, cycles and steals in five moves."),
    )
};

pub const INFO: Info = Info {
    id: "moon",
    title: crate::text::Message::todo("Half Moon"),
    tagline: crate::text::Message::todo("Chain the phases, steal the sky"),
    accent: VIOLETS,
    logo: &art::LOGO,
    marquee: &art::MARQUEE,
    backdrop: &art::BACKDROP,
    tune: &TUNE,
    pace: Pace::Turns,
    exact_colours: false,
    modes: &[CAMPAIGN, ENDLESS, DUEL, DAILY, TUTORIAL],
    // Neither seat of a duel searches, so it is light enough for the lobby.
    demo: &DUEL,
    commands: &[
        menu::UP,
        menu::DOWN,
        menu::LEFT,
        menu::RIGHT,
        menu::CONFIRM,
        menu::BACK,
        NEXT_CARD,
        TAKE[0],
        TAKE[1],
        TAKE[2],
    ],
    settings: &[PREVIEW],
    help: help::PAGES,
    restart: None,
    try_out: None,
    categories: &[],
    histogram: None,
};
