//! Half Moon's modes, settings and commands.

use super::{assets, help, medals::MEDALS, menu_cards::MENU, music::ALBUMS};
use crate::{
    games::{Info, Mode, Pace, Ranking, Role, Seating},
    input::{Button, Command, Key, menu},
    raster::palette::VIOLETS,
    rules::moon::{HAND, LEVELS},
    settings::{Choice, Kind, Setting},
    text::{Message, moon as text, sky},
};

/// One for each slot of the hand.
pub const TAKE_CARD: [Command; HAND] = [
    Command::new("moon.first", text::LEFT_CARD, &[Key::Digit1], &[]),
    Command::new("moon.second", text::MIDDLE_CARD, &[Key::Digit2], &[]),
    Command::new("moon.third", text::RIGHT_CARD, &[Key::Digit3], &[]),
];
pub const NEXT_CARD: Command =
    Command::new("moon.next", text::NEXT_CARD, &[Key::Tab], &[Button::West, Button::Rb]).following_menu();

pub const SHOW_ENDS: Command = Command::new("moon.ends", sky::CHAIN_ENDS, &[Key::KeyE], &[Button::North]);

pub const LEVEL: Setting = Setting {
    id: "moon.level",
    label: text::LEVEL_OPTION,
    help: text::LEVEL_OPTION_HELP,
    kind: Kind::range(1, LEVELS as i32),
    default: 1,
};

/// After the first, the campaign's boards in order.
pub const BOARD: Setting = Setting {
    id: "moon.board",
    label: text::BOARD_OPTION,
    help: text::BOARD_OPTION_HELP,
    kind: Kind::Choice(&[
        Choice::new("new", text::CHOICE_NEW).with_help(text::CHOICE_NEW_HELP),
        Choice::new("window", text::CHOICE_WINDOW).with_help(text::CAMPAIGN_BOARD_HELP),
        Choice::new("halo", text::CHOICE_HALO).with_help(text::CAMPAIGN_BOARD_HELP),
        Choice::new("rowan", text::CHOICE_ROWAN).with_help(text::CAMPAIGN_BOARD_HELP),
        Choice::new("twins", text::CHOICE_TWINS).with_help(text::CAMPAIGN_BOARD_HELP),
        Choice::new("wheel", text::CHOICE_WHEEL).with_help(text::CAMPAIGN_BOARD_HELP),
        Choice::new("moth", text::CHOICE_MOTH).with_help(text::CAMPAIGN_BOARD_HELP),
        Choice::new("isles", text::CHOICE_ISLES).with_help(text::CAMPAIGN_BOARD_HELP),
        Choice::new("crown", text::CHOICE_CROWN).with_help(text::CAMPAIGN_BOARD_HELP),
        Choice::new("whale", text::CHOICE_WHALE).with_help(text::CAMPAIGN_BOARD_HELP),
        Choice::new("milky way", text::CHOICE_MILKY_WAY).with_help(text::CAMPAIGN_BOARD_HELP),
        Choice::new("hare", text::CHOICE_HARE).with_help(text::CAMPAIGN_BOARD_HELP),
        Choice::new("key", text::CHOICE_KEY).with_help(text::CAMPAIGN_BOARD_HELP),
        Choice::new("boat", text::CHOICE_BOAT).with_help(text::CAMPAIGN_BOARD_HELP),
        Choice::new("owl", text::CHOICE_OWL).with_help(text::CAMPAIGN_BOARD_HELP),
        Choice::new("serpent", text::CHOICE_SERPENT).with_help(text::CAMPAIGN_BOARD_HELP),
        Choice::new("scales", text::CHOICE_SCALES).with_help(text::CAMPAIGN_BOARD_HELP),
        Choice::new("bee", text::CHOICE_BEE).with_help(text::CAMPAIGN_BOARD_HELP),
        Choice::new("bell", text::CHOICE_BELL).with_help(text::CAMPAIGN_BOARD_HELP),
        Choice::new("crab", text::CHOICE_CRAB).with_help(text::CAMPAIGN_BOARD_HELP),
        Choice::new("stag", text::CHOICE_STAG).with_help(text::CAMPAIGN_BOARD_HELP),
        Choice::new("bridge", text::CHOICE_BRIDGE).with_help(text::CAMPAIGN_BOARD_HELP),
        Choice::new("hourglass", text::CHOICE_HOURGLASS).with_help(text::CAMPAIGN_BOARD_HELP),
        Choice::new("spider", text::CHOICE_SPIDER).with_help(text::CAMPAIGN_BOARD_HELP),
        Choice::new("swan", text::CHOICE_SWAN).with_help(text::CAMPAIGN_BOARD_HELP),
        Choice::new("castle", text::CHOICE_CASTLE).with_help(text::CAMPAIGN_BOARD_HELP),
        Choice::new("turtle", text::CHOICE_TURTLE).with_help(text::CAMPAIGN_BOARD_HELP),
        Choice::new("lyre", text::CHOICE_LYRE).with_help(text::CAMPAIGN_BOARD_HELP),
        Choice::new("wolf", text::CHOICE_WOLF).with_help(text::CAMPAIGN_BOARD_HELP),
        Choice::new("phoenix", text::CHOICE_PHOENIX).with_help(text::CAMPAIGN_BOARD_HELP),
        Choice::new("dragon", text::CHOICE_DRAGON).with_help(text::CAMPAIGN_BOARD_HELP),
    ]),
    default: 0,
};

/// After the first, the lengths of a generated board in order.
pub const LENGTH: Setting = Setting {
    id: "moon.length",
    label: text::LENGTH_OPTION,
    help: text::LENGTH_OPTION_HELP,
    kind: Kind::Choice(&[
        Choice::new("any", text::LENGTH_ANY),
        Choice::new("short", text::LENGTH_SHORT),
        Choice::new("medium", text::LENGTH_MEDIUM),
        Choice::new("long", text::LENGTH_LONG),
    ]),
    default: 0,
};

pub const PREVIEW: Setting = Setting::on("moon.preview", text::PREVIEW, text::PREVIEW_HELP, text::PREVIEW_OFF);

pub const CHAIN_ENDS: Setting = Setting {
    default: 0,
    ..Setting::on("moon.chain_ends", sky::CHAIN_ENDS, sky::CHAIN_ENDS_HELP, sky::CHAIN_ENDS_OFF)
};

/// The Moon of a quick game, which need not have been reached.
pub const RIVAL: Setting = Setting {
    id: "moon.rival",
    label: text::LEVEL_OPTION,
    help: text::RIVAL_OPTION_HELP,
    kind: Kind::range(1, LEVELS as i32),
    default: 5,
};

/// One board against the Moon.
const fn bout(id: &'static str, title: Message, blurb: Message) -> Mode {
    Mode { is_won_or_lost: true, ranking: Ranking::Margin, ..Mode::new(id, title, blurb) }
}

pub const CAMPAIGN: Mode = Mode { options: &[LEVEL], ..bout("campaign", text::CAMPAIGN, text::CAMPAIGN_BLURB) };
pub const ENDLESS: Mode = bout("endless", text::ENDLESS, text::ENDLESS_BLURB);
pub const VOYAGE: Mode = Mode { ranking: Ranking::Boards, ..Mode::new("voyage", text::VOYAGE, text::VOYAGE_BLURB) };
pub const QUICK: Mode = Mode { options: &[RIVAL, BOARD], ..bout("quick", text::QUICK, text::QUICK_BLURB) };
pub const DUEL: Mode = Mode {
    ranking: Ranking::Unranked,
    players: 2,
    seating: Seating {
        has_bots: true,
        shares_controller: true,
        starts_unasked: true,
        handicaps: Some([text::HEAD_START_SMALL, text::HEAD_START_MIDDLE, text::HEAD_START_LARGE]),
        ..Seating::TWO_PEOPLE
    },
    options: &[BOARD, LENGTH],
    ..Mode::new("duel", text::DUEL, text::DUEL_BLURB)
};
pub const DAILY: Mode = Mode { role: Role::Daily, ..bout("daily", text::DAILY, text::DAILY_BLURB) };
const TUTORIAL: Mode = Mode {
    role: Role::Tutorial,
    ranking: Ranking::Unranked,
    ..Mode::new("tutorial", text::TUTORIAL, text::TUTORIAL_BLURB)
};

pub const INFO: Info = Info {
    id: "moon",
    title: text::TITLE,
    tagline: text::TAGLINE,
    accent: VIOLETS,
    logo: &assets::LOGO,
    marquee: &assets::MARQUEE,
    stamps: &assets::STAMPS,
    backdrop: &assets::BACKDROP,
    albums: &ALBUMS,
    pace: Pace::Turns,
    exact_colours: false,
    modes: &[CAMPAIGN, ENDLESS, DUEL, DAILY, TUTORIAL, VOYAGE, QUICK],
    menu: MENU,
    medals: MEDALS,
    result: assets::RESULT_ART,
    // Neither bot in a duel searches, so it is light enough for the lobby.
    demo: &DUEL,
    commands: &[
        menu::UP,
        menu::DOWN,
        menu::LEFT,
        menu::RIGHT,
        menu::CONFIRM,
        menu::BACK,
        NEXT_CARD,
        TAKE_CARD[0],
        TAKE_CARD[1],
        TAKE_CARD[2],
        SHOW_ENDS,
    ],
    restart: None,
    settings: &[PREVIEW, CHAIN_ENDS],
    fine_settings: None,
    try_out: None,
    help: help::PAGES,
    categories: &[],
    histogram: None,
};
