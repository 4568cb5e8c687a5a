//! The modes, settings and commands.

use super::{help, keyboard};
use crate::{
    games::{Info, Mode, Pace, Role},
    input::{Button, Command, Key, menu},
    raster::{Sheet, palette::GREENS, sheet},
    synth::{Music, tune},
    ui::{Kind, Setting},
};

static LOGO: Sheet = sheet!("words/logo.png");
static MARQUEE: Sheet = sheet!("words/marquee.png");
pub static BACKDROP: Sheet = sheet!("words/backdrop.png");
static TUNE: Music = tune!("words/tune.txt");

pub const LENGTH: Setting = Setting {
    id: "words.length",
    label: "Letters",
    help: "The length of the hidden word.",
    kind: Kind::range(3, 8),
    default: 5,
};

pub const LAYOUT: Setting = Setting {
    id: "words.keyboard",
    label: "Keyboard",
    help: "The order of the letters on the screen's keyboard.",
    kind: Kind::Choice(&keyboard::LAYOUT_NAMES),
    default: 0,
};

pub const HIGH_CONTRAST: Setting = Setting {
    id: "words.high_contrast",
    label: "High contrast",
    help: "Marks are orange and blue instead of green and gold.",
    kind: Kind::Toggle,
    default: 0,
};

// No letter key is bound, nor any key that types a letter on another layout.
pub const SUBMIT: Command = Command::new("words.submit", "Guess", &[Key::Enter, Key::NumpadEnter], &[Button::North]);
pub const PRESS: Command = Command::new("words.press", "Press a key", &[Key::Space], &[Button::South]);
pub const ERASE: Command = Command::new("words.erase", "Erase", &[Key::Backspace, Key::Delete], &[Button::East]);
pub const HINT: Command = Command::new("words.hint", "Hint", &[Key::F1], &[Button::West]);

pub const CLASSIC: Mode = Mode {
    options: &[LENGTH],
    ..Mode::new("classic", "Classic", "Find the hidden word in six tries. Fewer tries score more.")
};

pub const HARD: Mode = Mode {
    options: &[LENGTH],
    ..Mode::new("hard", "Hard", "Exact letters stay put, and every letter you have found must be used again.")
};

pub const DAILY: Mode =
    Mode { role: Role::Daily, ..Mode::new("daily", "Daily", "Five letters, and the same word for everyone today.") };

pub const INFO: Info = Info {
    id: "words",
    title: "Words",
    tagline: "Six tries to find the word",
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
    histogram: Some("Guesses"),
};
