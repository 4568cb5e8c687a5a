//! What keys and buttons do, with their default bindings.

use std::sync::LazyLock;

use crate::{
    input::{Button, Chord, Command, Key, menu},
    text::{sudoku as text, sudoku_tools as tools},
};

pub const NOTES: Command =
    Command::new("sudoku.notes", text::COMMAND_NOTES, &[Key::KeyN], &[Button::East]).by_letter().following_menu();
pub const HOLD_NOTE: Command =
    Command::new("sudoku.hold_note", text::COMMAND_HOLD_NOTE, &[Key::ShiftLeft, Key::ShiftRight, Key::AltLeft], &[])
        .held_with_digits();
pub const ERASE: Command =
    Command::new("sudoku.erase", text::COMMAND_ERASE, &[Key::Backspace, Key::Delete], &[Button::West]).following_menu();
pub const FILL: Command = Command::new("sudoku.fill", text::COMMAND_FILL, &[Key::KeyF], &[]).by_letter();
pub const UNDO: Command = Command::new("sudoku.undo", text::COMMAND_UNDO, &[Key::KeyZ, Key::KeyU], &[Button::Lb])
    .by_letter()
    .with_chords(&[Chord::Ctrl('z')])
    .following_menu();
pub const REDO: Command = Command::new("sudoku.redo", text::COMMAND_REDO, &[Key::KeyY], &[Button::Rb])
    .by_letter()
    .with_chords(&[Chord::CtrlShift('z'), Chord::Ctrl('y')])
    .following_menu();
pub const HINT: Command =
    Command::new("sudoku.hint", text::COMMAND_HINT, &[Key::KeyH], &[Button::North]).by_letter().following_menu();
pub const REVEAL: Command = Command::new("sudoku.reveal", text::COMMAND_REVEAL, &[Key::KeyR], &[]).by_letter();
pub const PASTE: Command =
    Command::new("sudoku.paste", text::COMMAND_PASTE, &[Key::KeyV], &[]).by_letter().with_chords(&[Chord::Ctrl('v')]);
pub const START: Command = Command::new("sudoku.start", text::COMMAND_START, &[Key::KeyS], &[]).by_letter();
pub const TOOLS: Command = Command::new("sudoku.tools", tools::COMMAND_TOOLS, &[Key::KeyT], &[]).by_letter();
pub const CORNER: Command = Command::new("sudoku.corner", tools::COMMAND_CORNER, &[Key::KeyC], &[]).by_letter();
pub const COLOUR_CELLS: Command =
    Command::new("sudoku.colour_cells", tools::COMMAND_COLOUR_CELLS, &[Key::KeyX], &[]).by_letter();
pub const COLOUR_NOTES: Command =
    Command::new("sudoku.colour_notes", tools::COMMAND_COLOUR_NOTES, &[Key::KeyO], &[]).by_letter();
pub const NEXT_COLOUR: Command =
    Command::new("sudoku.next_colour", tools::COMMAND_NEXT_COLOUR, &[Key::KeyQ], &[]).by_letter();
pub const LINK: Command = Command::new("sudoku.link", tools::COMMAND_LINK, &[Key::KeyK], &[]).by_letter();
pub const LOCK: Command = Command::new("sudoku.lock", tools::COMMAND_LOCK, &[Key::KeyL], &[]).by_letter();
pub const PAIRS: Command = Command::new("sudoku.pairs", tools::COMMAND_PAIRS, &[Key::KeyP], &[]).by_letter();
pub const WIPE: Command = Command::new("sudoku.wipe", tools::COMMAND_WIPE, &[Key::KeyW], &[]).by_letter();
pub const COPY: Command = Command::new("sudoku.copy", tools::COMMAND_COPY, &[], &[]).with_chords(&[Chord::Ctrl('c')]);

pub const REBINDABLE: &[Command] = &[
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
    TOOLS,
    CORNER,
    COLOUR_CELLS,
    COLOUR_NOTES,
    NEXT_COLOUR,
    LINK,
    LOCK,
    PAIRS,
    WIPE,
];

/// The keys of 0 to 9 by position, so that they work under Shift, without Num
/// Lock, and on layouts whose top row types accents. They are not rebound.
pub const NUMBERS: [Command; 10] = [
    Command::new("sudoku.0", text::BAR_BLANK, &[Key::Digit0, Key::Numpad0], &[]),
    Command::new("sudoku.1", text::BAR_DIGITS, &[Key::Digit1, Key::Numpad1], &[]),
    Command::new("sudoku.2", text::BAR_DIGITS, &[Key::Digit2, Key::Numpad2], &[]),
    Command::new("sudoku.3", text::BAR_DIGITS, &[Key::Digit3, Key::Numpad3], &[]),
    Command::new("sudoku.4", text::BAR_DIGITS, &[Key::Digit4, Key::Numpad4], &[]),
    Command::new("sudoku.5", text::BAR_DIGITS, &[Key::Digit5, Key::Numpad5], &[]),
    Command::new("sudoku.6", text::BAR_DIGITS, &[Key::Digit6, Key::Numpad6], &[]),
    Command::new("sudoku.7", text::BAR_DIGITS, &[Key::Digit7, Key::Numpad7], &[]),
    Command::new("sudoku.8", text::BAR_DIGITS, &[Key::Digit8, Key::Numpad8], &[]),
    Command::new("sudoku.9", text::BAR_DIGITS, &[Key::Digit9, Key::Numpad9], &[]),
];

pub static ALL: LazyLock<Vec<Command>> = LazyLock::new(|| [REBINDABLE, &NUMBERS, &[COPY]].concat());
pub static IN_SCHOOL: LazyLock<Vec<Command>> =
    LazyLock::new(|| [menu::DIRECTIONS, &[menu::CONFIRM, HINT, UNDO], &NUMBERS].concat());
