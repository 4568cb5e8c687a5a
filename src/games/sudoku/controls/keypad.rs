//! The keys beside the grid. Every device reaches every feature through them.

use crate::{
    games::{
        Context,
        sudoku::{info::commands, layout::keypad as layout},
    },
    input::Command,
    raster::Rect,
    rules::sudoku::{Digit, Sudoku},
};

/// Where the stick starts: no digit is more than two moves from 5.
pub const MIDDLE_DIGIT: usize = 4;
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
            commands::NOTES => Self::Notes,
            commands::ERASE => Self::Erase,
            commands::FILL => Self::Fill,
            commands::UNDO => Self::Undo,
            commands::REDO => Self::Redo,
            commands::HINT => Self::Hint,
            commands::REVEAL => Self::Reveal,
            commands::PASTE => Self::Paste,
            commands::START => Self::Start,
            _ => return None,
        })
    }
}

/// The keys that this game has now, and where they are: the digits, then the tools.
pub fn keys(game: &Sudoku, context: &Context) -> Vec<(Key, Rect)> {
    use Tool::*;
    let rows: [&[Tool]; 3] = match (game.is_setting_up(), context.has_clipboard) {
        (false, _) if context.has_free_help => [&[Notes, Erase, Fill], &[Undo, Redo], &[Hint, Reveal]],
        (false, _) => [&[Notes, Erase], &[Undo, Redo], &[Hint, Reveal]],
        (true, true) => [&[Erase, Clear, Paste], &[Undo, Redo], &[Start]],
        (true, false) => [&[Erase, Clear], &[Undo, Redo], &[Start]],
    };
    let tools = (0..)
        .zip(rows)
        .flat_map(|(row, tools)| tools.iter().map(|&tool| Key::Tool(tool)).zip(layout::tools(row, tools.len())));
    Digit::all().map(Key::Digit).zip(layout::digits()).chain(tools).collect()
}
