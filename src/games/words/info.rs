//! The modes, settings and commands.

use super::help;
use crate::settings::Kind;
use crate::settings::Setting;
use crate::{
    games::{Info, Mode, Pace, Role},
    input::{Button, Command, Key, menu},
    raster::{Sheet, palette::GREENS, sheet},
    synth::{Music, tune},
};

static LOGO: Sheet = sheet!("words/logo.png");
static MARQUEE: Sheet = sheet!("words/marquee.png");
pub static BACKDROP: Sheet = sheet!("words/backdrop.png");
static TUNE: Music = tune!("words/tune.txt");

pub const LENGTH: Setting = Setting {
    id: "words.length",
    label: crate::text::Message::todo("Letters"),
    help: crate::text::Message::todo("The length of the hidden word."),
    kind: Kind::range(3, 8),
    default: 5,
};

pub const LAYOUT: Setting = Setting {
    id: "words.keyboard",
    label: crate::text::Message::todo("Keyboard"),
    help: crate::text::Message::todo("The order of the letters on the screen's keyboard."),
    kind: Kind::Choice(&[
        crate::settings::Choice::new("qwerty", crate::text::Message::todo("QWERTY")),
        crate::settings::Choice::new("azerty", crate::text::Message::todo("AZERTY")),
        crate::settings::Choice::new("qwertz", crate::text::Message::todo("QWERTZ")),
        crate::settings::Choice::new("dvorak", crate::text::Message::todo("Dvorak")),
        crate::settings::Choice::new("colemak", crate::text::Message::todo("Colemak")),
        crate::settings::Choice::new("abc", crate::text::Message::todo("ABC")),
    ]),
    default: 0,
};

pub const HIGH_CONTRAST: Setting = Setting {
    id: "words.high_contrast",
    label: crate::text::Message::todo("High contrast"),
    help: crate::text::Message::todo("Marks are orange and blue instead of green and gold."),
    kind: Kind::Toggle,
    default: 0,
};

// No letter key is bound, nor any key that types a letter on another layout.
pub const SUBMIT: Command = Command::new(
    "words.submit",
    crate::text::Message::todo("Guess"),
    &[Key::Enter, Key::NumpadEnter],
    &[Button::North],
);
pub const PRESS: Command =
    Command::new("words.press", crate::text::Message::todo("Press a key"), &[Key::Space], &[Button::South]);
pub const ERASE: Command =
    Command::new("words.erase", crate::text::Message::todo("Erase"), &[Key::Backspace, Key::Delete], &[Button::East]);
pub const HINT: Command = Command::new("words.hint", crate::text::Message::todo("Hint"), &[Key::F1], &[Button::West]);

pub const CLASSIC: Mode = Mode {
    options: &[LENGTH],
    ..Mode::new(
        "classic",
        crate::text::Message::todo("Classic"),
        crate::text::Message::todo("Find the hidden word in six tries. Fewer tries score more."),
    )
};

pub const HARD: Mode = Mode {
    options: &[LENGTH],
    ..Mode::new(
        "hard",
        crate::text::Message::todo("Hard"),
        crate::text::Message::todo("Exact letters stay put, and every letter you have found must be used again."),
    )
};

pub const DAILY: Mode = Mode {
    role: Role::Daily,
    ..Mode::new(
        "daily",
        crate::text::Message::todo("Daily"),
        crate::text::Message::todo("Five letters, and the same word for everyone today."),
    )
};

pub const INFO: Info = Info {
    id: "words",
    title: crate::text::Message::todo("Words"),
    tagline: crate::text::Message::todo("Six tries to find the word"),
    accent: GREENS,
    logo: &LOGO,
    marquee: &MARQUEE,
    backdrop: &BACKDROP,
    tune: &TUNE,
    pace: Pace::Turns,
    exact_colours: false,
    modes: &[CLASSIC, HARD, DAILY],
    demo: &CLASSIC,
    commands: &[menu::UP, menu::DOWN, menu::LEFT, menu::RIGHT, PRESS, SUBMIT, ERASE, HINT],
    settings: &[LAYOUT, HIGH_CONTRAST],
    help: help::PAGES,
    restart: None,
    try_out: None,
    categories: &[
        crate::games::Category::new("3-letters", crate::text::Message::todo("3 letters")),
        crate::games::Category::new("4-letters", crate::text::Message::todo("4 letters")),
        crate::games::Category::new("5-letters", crate::text::Message::todo("5 letters")),
        crate::games::Category::new("6-letters", crate::text::Message::todo("6 letters")),
        crate::games::Category::new("7-letters", crate::text::Message::todo("7 letters")),
        crate::games::Category::new("8-letters", crate::text::Message::todo("8 letters")),
    ],
    histogram: Some(crate::text::Message::todo("GUESSES")),
};
