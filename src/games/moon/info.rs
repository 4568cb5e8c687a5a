//! Half Moon's modes, settings and commands.

use super::{art, help};
use crate::{
    games::{Info, Mode, Pace, Ranking, Role},
    input::{Button, Command, Key, menu},
    raster::palette::VIOLETS,
    rules::moon::{HAND, LEVELS},
    synth::{Music, tune},
    ui::{Kind, Setting},
};

static TUNE: Music = tune!("moon/tune.txt");

pub const TAKE: [Command; HAND] = [
    Command::new("moon.first", "Left card", &[Key::Digit1], &[]),
    Command::new("moon.second", "Middle card", &[Key::Digit2], &[]),
    Command::new("moon.third", "Right card", &[Key::Digit3], &[]),
];
pub const NEXT_CARD: Command = Command::new("moon.next", "Next card", &[Key::Tab], &[Button::West, Button::Rb]);

pub const LEVEL: Setting = Setting {
    id: "moon.level",
    label: "Level",
    help: "Any level that you have reached.",
    kind: Kind::range(1, LEVELS as i32),
    default: 1,
};

/// After the first, the campaign's boards in order.
pub const BOARD: Setting = Setting {
    id: "moon.board",
    label: "Board",
    help: "A new constellation, or one from the campaign.",
    kind: Kind::Choice(&[
        "New",
        "Window",
        "Halo",
        "Rowan",
        "Twins",
        "Wheel",
        "Moth",
        "Isles",
        "Crown",
        "Whale",
        "Milky Way",
    ]),
    default: 0,
};

pub const PREVIEW: Setting = Setting {
    id: "moon.preview",
    label: "Preview",
    help: "Shows what a card would score before you play it.",
    kind: Kind::Toggle,
    default: 1,
};

pub const CAMPAIGN: Mode = Mode {
    options: &[LEVEL],
    ..Mode::new("campaign", "Campaign", "Ten constellations, each with a wilier Moon. Win wildcards on the way.")
};
pub const ENDLESS: Mode =
    Mode::new("endless", "Endless", "A new constellation each time, against the Moon at its best.");
pub const DUEL: Mode = Mode {
    ranking: Ranking::Unranked,
    players: 2,
    options: &[BOARD],
    ..Mode::new("duel", "Duel", "Two people take turns at one screen, with open hands.")
};
pub const DAILY: Mode =
    Mode { role: Role::Daily, ..Mode::new("daily", "Daily", "The same sky and the same deck for everyone tonight.") };
const TUTORIAL: Mode = Mode {
    role: Role::Tutorial,
    ranking: Ranking::Unranked,
    ..Mode::new("tutorial", "Tutorial", "Learn pairs, cycles and steals in five moves.")
};

pub const INFO: Info = Info {
    id: "moon",
    title: "Half Moon",
    tagline: "Chain the phases, steal the sky",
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
    histogram: None,
};
