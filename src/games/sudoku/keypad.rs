//! The keys beside the grid. Every device reaches every feature through them.

use super::{art::Icon, info, layout::KEYPAD};
use crate::{
    input::Command,
    raster::Rect,
    rules::sudoku::{Digit, Sudoku},
    ui::row_of,
};

const GAP: i32 = 3;
const DIGIT_HEIGHT: i32 = 42;
const TOOL_HEIGHT: i32 = 37;
/// Where the stick starts: no digit is more than two moves from 5.
pub const MIDDLE: usize = 4;
/// Where it starts on a solved cell, which takes no digit.
pub const FIRST_TOOL: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Digit(Digit),
    Tool(Tool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Notes,
    Erase,
    Fill,
    Undo,
    Redo,
    Hint,
    Reveal,
    Clear,
    Paste,
    Start,
}

impl Tool {
    pub fn of(command: Command) -> Option<Self> {
        Some(match command {
            info::NOTES => Self::Notes,
            info::ERASE => Self::Erase,
            info::FILL => Self::Fill,
            info::UNDO => Self::Undo,
            info::REDO => Self::Redo,
            info::HINT => Self::Hint,
            info::REVEAL => Self::Reveal,
            info::PASTE => Self::Paste,
            info::START => Self::Start,
            _ => return None,
        })
    }

    pub fn face(self) -> (Icon, &'static str) {
        match self {
            Self::Notes => (Icon::Notes, "Notes"),
            Self::Erase => (Icon::Erase, "Erase"),
            Self::Fill => (Icon::Fill, "Fill"),
            Self::Undo => (Icon::Undo, "Undo"),
            Self::Redo => (Icon::Redo, "Redo"),
            Self::Hint => (Icon::Hint, "Hint"),
            Self::Reveal => (Icon::Reveal, "Reveal"),
            Self::Clear => (Icon::Clear, "Clear"),
            Self::Paste => (Icon::Paste, "Paste"),
            Self::Start => (Icon::Start, "Play"),
        }
    }
}

/// The keys that this game has now, and where they are: the digits, then the tools.
pub fn keys(game: &Sudoku, kiosk: bool) -> Vec<(Key, Rect)> {
    use Tool::*;
    let tools: [&[Tool]; 3] = match (game.is_setting_up(), kiosk) {
        (false, _) => [&[Notes, Erase, Fill], &[Undo, Redo], &[Hint, Reveal]],
        (true, false) => [&[Erase, Clear, Paste], &[Undo, Redo], &[Start]],
        (true, true) => [&[Erase, Clear], &[Undo, Redo], &[Start]],
    };
    let row = |count, top, height| row_of(count, Rect { y: KEYPAD.y + top, h: height, ..KEYPAD }, KEYPAD.w, GAP);
    let digit_places = (0..3).flat_map(|index| row(3, index * (DIGIT_HEIGHT + GAP), DIGIT_HEIGHT));
    let tool_keys = (0..).zip(tools).flat_map(|(index, tools)| {
        let top = KEYPAD.h + GAP - (3 - index) * (TOOL_HEIGHT + GAP);
        tools.iter().map(|&tool| Key::Tool(tool)).zip(row(tools.len(), top, TOOL_HEIGHT))
    });
    Digit::all().map(Key::Digit).zip(digit_places).chain(tool_keys).collect()
}
