//! The keys beside the grid. Every device reaches every feature through them.

use crate::{
    games::{
        Context,
        sudoku::{info::commands, layout::keypad as layout},
    },
    input::Command,
    raster::Rect,
    rules::sudoku::{Colour, Digit, Sudoku},
};

/// Where the stick starts: no digit is more than two moves from 5.
pub const MIDDLE_DIGIT: usize = 4;
/// Where it starts on a solved cell, which takes no digit.
pub const FIRST_TOOL: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Digit(Digit),
    Tool(Tool),
    Crayon(Colour),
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
    Copy,
    /// Opens or shuts the toolbox, which holds the rest.
    More,
    Corner,
    ColourNotes,
    ColourCells,
    NextColour,
    Link,
    Lock,
    Pairs,
    Wipe,
}

const TOOLBOX: [[Tool; 3]; 2] = [[Tool::Corner, Tool::ColourNotes, Tool::Link], [Tool::Lock, Tool::Pairs, Tool::Wipe]];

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
            commands::COPY => Self::Copy,
            commands::TOOLS => Self::More,
            commands::CORNER => Self::Corner,
            commands::COLOUR_NOTES => Self::ColourNotes,
            commands::COLOUR_CELLS => Self::ColourCells,
            commands::NEXT_COLOUR => Self::NextColour,
            commands::LINK => Self::Link,
            commands::LOCK => Self::Lock,
            commands::PAIRS => Self::Pairs,
            commands::WIPE => Self::Wipe,
            _ => return None,
        })
    }

    pub fn is_in_toolbox(self) -> bool {
        TOOLBOX.as_flattened().contains(&self) || matches!(self, Self::ColourCells | Self::NextColour)
    }

    /// Whether its command works now. One for the toolbox does while that is shut, too.
    pub fn is_offered(self, game: &Sudoku, context: &Context) -> bool {
        let wanted = Key::Tool(if self.is_in_toolbox() { Self::More } else { self });
        (self == Self::Copy && context.has_clipboard)
            || keys(game, context, false).iter().any(|&(key, _)| key == wanted)
    }
}

/// The keys that this game has now, and where they are: the digits, the tools, and then the toolbox.
pub fn keys(game: &Sudoku, context: &Context, is_toolbox_open: bool) -> Vec<(Key, Rect)> {
    use Tool::*;
    let rows: [&[Tool]; 3] = match (game.is_setting_up(), context.has_clipboard) {
        (false, _) if context.has_free_help => [&[Notes, Erase, Fill], &[Undo, Redo, More], &[Hint, Reveal]],
        (false, _) => [&[Notes, Erase], &[Undo, Redo], &[Hint, Reveal]],
        (true, true) => [&[Erase, Clear, Paste], &[Undo, Redo], &[Start]],
        (true, false) => [&[Erase, Clear], &[Undo, Redo], &[Start]],
    };
    let tools = (0..)
        .zip(rows)
        .flat_map(|(row, tools)| tools.iter().map(|&tool| Key::Tool(tool)).zip(layout::tools(row, tools.len())));
    let crayons = Colour::ALL.map(Key::Crayon);
    let toolbox = TOOLBOX.as_flattened().iter().copied().map(Key::Tool).chain(crayons).zip(layout::toolbox());
    Digit::all().map(Key::Digit).zip(layout::digits()).chain(tools).chain(toolbox.filter(|_| is_toolbox_open)).collect()
}
