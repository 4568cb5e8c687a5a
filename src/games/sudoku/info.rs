//! Sudoku's modes, settings and commands.

use std::sync::LazyLock;

use super::{art, help};
use crate::settings::Kind;
use crate::settings::Setting;
use crate::{
    games::{Info, Mode, Pace, Ranking, Role},
    input::{Button, Command, Key, menu},
    raster::palette::ORANGES,
    rules::sudoku::Grade,
    synth::{Music, tune},
};

static TUNE: Music = tune!("sudoku/tune.txt");

pub const INFO: Info = Info {
    id: "sudoku",
    title: crate::text::Message::todo("Sudoku"),
    tagline: crate::text::Message::todo("Nine digits, one solution"),
    accent: ORANGES,
    logo: &art::LOGO,
    marquee: &art::MARQUEE,
    backdrop: &art::BACKDROP,
    tune: &TUNE,
    pace: Pace::Turns,
    exact_colours: false,
    modes: MODES,
    demo: mode(Grade::Hard),
    commands: COMMANDS,
    settings: &[RELAXED, GUIDES, CLOCK],
    help: help::PAGES,
    restart: None,
    try_out: None,
    categories: &[],
    histogram: None,
};

pub const DAILY_GRADE: Grade = Grade::Medium;

const fn graded(grade: Grade, title: crate::text::Message, blurb: crate::text::Message) -> Mode {
    Mode { ranking: Ranking::Time, options: &[RELAXED], ..Mode::new(grade.id(), title, blurb) }
}

pub const CUSTOM: Mode = Mode {
    role: Role::Own,
    ranking: Ranking::Unranked,
    options: &[RELAXED],
    ..Mode::new(
        "custom",
        crate::text::Message::todo("Your own"),
        crate::text::Message::todo("Copy in a puzzle from anywhere, and have it checked and rated."),
    )
};

/// The grades come first, in their own order.
const MODES: &[Mode] = &[
    graded(
        Grade::Easy,
        crate::text::Message::todo("Easy"),
        crate::text::Message::todo("30 blanks. Find a digit with one place to go."),
    ),
    graded(
        Grade::Medium,
        crate::text::Message::todo("Medium"),
        crate::text::Message::todo("45 blanks. Look also for cells that only one digit fits."),
    ),
    graded(
        Grade::Hard,
        crate::text::Message::todo("Hard"),
        crate::text::Message::todo("55 blanks. Take notes: pointing, pairs, triples and X-wings."),
    ),
    graded(
        Grade::Expert,
        crate::text::Message::todo("Expert"),
        crate::text::Message::todo("Wings, kites, skyscrapers and unique rectangles."),
    ),
    graded(
        Grade::Master,
        crate::text::Message::todo("Master"),
        crate::text::Message::todo("Only a chain will crack it. Still no guessing."),
    ),
    Mode {
        role: Role::Daily,
        ranking: Ranking::Time,
        ..Mode::new(
            "daily",
            crate::text::Message::todo("Daily"),
            crate::text::Message::todo("One medium puzzle a day, the same for everyone."),
        )
    },
    CUSTOM,
];

pub const fn mode(grade: Grade) -> &'static Mode {
    &MODES[grade as usize]
}

const fn toggle(id: &'static str, label: crate::text::Message, help: crate::text::Message, default: i32) -> Setting {
    Setting { id, label, help, kind: Kind::Toggle, default }
}

pub const RELAXED: Setting = toggle(
    "sudoku.relaxed",
    crate::text::Message::todo("Relaxed"),
    crate::text::Message::todo("New games have no limit on mistakes or hints."),
    0,
);
pub const GUIDES: Setting = toggle(
    "sudoku.highlights",
    crate::text::Message::todo("Highlights"),
    crate::text::Message::todo("Light the selected cell's row, column, box and equal digits."),
    1,
);
pub const CLOCK: Setting = toggle(
    "sudoku.timer",
    crate::text::Message::todo("Show timer"),
    crate::text::Message::todo("The time is kept even while it is hidden."),
    1,
);

pub const NOTES: Command =
    Command::new("sudoku.notes", crate::text::Message::todo("Notes on or off"), &[Key::KeyN], &[Button::East]);
pub const HOLD_NOTE: Command = Command::new(
    "sudoku.hold_note",
    crate::text::Message::todo("Hold for a note"),
    &[Key::ShiftLeft, Key::ShiftRight],
    &[],
);
pub const ERASE: Command =
    Command::new("sudoku.erase", crate::text::Message::todo("Erase"), &[Key::Backspace, Key::Delete], &[Button::West]);
pub const FILL: Command = Command::new("sudoku.fill", crate::text::Message::todo("Fill in notes"), &[Key::KeyF], &[]);
pub const UNDO: Command =
    Command::new("sudoku.undo", crate::text::Message::todo("Undo"), &[Key::KeyZ, Key::KeyU], &[Button::Lb]);
pub const REDO: Command = Command::new("sudoku.redo", crate::text::Message::todo("Redo"), &[Key::KeyY], &[Button::Rb]);
pub const HINT: Command =
    Command::new("sudoku.hint", crate::text::Message::todo("Hint"), &[Key::KeyH], &[Button::North]);
pub const REVEAL: Command = Command::new("sudoku.reveal", crate::text::Message::todo("Reveal cell"), &[Key::KeyR], &[]);
pub const PASTE: Command =
    Command::new("sudoku.paste", crate::text::Message::todo("Paste a puzzle"), &[Key::KeyV], &[]);
pub const START: Command =
    Command::new("sudoku.start", crate::text::Message::todo("Play own puzzle"), &[Key::KeyS], &[]);

const COMMANDS: &[Command] = &[
    menu::UP,
    menu::DOWN,
    menu::LEFT,
    menu::RIGHT,
    menu::CONFIRM,
    NOTES,
    HOLD_NOTE,
    ERASE,
    FILL,
    UNDO,
    REDO,
    HINT,
    REVEAL,
    PASTE,
    START,
];

/// The keys of 0 to 9 by position, so that they work under Shift, without Num
/// Lock, and on layouts whose top row types accents. They are not rebound.
pub const NUMBERS: [Command; 10] = [
    Command::new("sudoku.0", crate::text::Message::todo("0"), &[Key::Digit0, Key::Numpad0], &[]),
    Command::new("sudoku.1", crate::text::Message::todo("1"), &[Key::Digit1, Key::Numpad1], &[]),
    Command::new("sudoku.2", crate::text::Message::todo("2"), &[Key::Digit2, Key::Numpad2], &[]),
    Command::new("sudoku.3", crate::text::Message::todo("3"), &[Key::Digit3, Key::Numpad3], &[]),
    Command::new("sudoku.4", crate::text::Message::todo("4"), &[Key::Digit4, Key::Numpad4], &[]),
    Command::new("sudoku.5", crate::text::Message::todo("5"), &[Key::Digit5, Key::Numpad5], &[]),
    Command::new("sudoku.6", crate::text::Message::todo("6"), &[Key::Digit6, Key::Numpad6], &[]),
    Command::new("sudoku.7", crate::text::Message::todo("7"), &[Key::Digit7, Key::Numpad7], &[]),
    Command::new("sudoku.8", crate::text::Message::todo("8"), &[Key::Digit8, Key::Numpad8], &[]),
    Command::new("sudoku.9", crate::text::Message::todo("9"), &[Key::Digit9, Key::Numpad9], &[]),
];

pub static ALL_COMMANDS: LazyLock<Vec<Command>> = LazyLock::new(|| [COMMANDS, &NUMBERS].concat());
