//! A replay's moves are its written digits. Notes and hints lead up to them.

use super::layout::keypad::INPUTS;
use crate::{
    games::Notation,
    rules::sudoku::{Action, Cell, Digit, Event, Marking, Sudoku},
    text::{sudoku as text, sudoku_tools as tools},
    ui::{Chip, Sign},
};

pub const NOTATION: Notation<Sudoku> = Notation {
    input: |_, action| Some((0, chip(action))),
    move_ended: |event| {
        matches!(event, Event::Set(_) | Event::Right(..) | Event::Written(..) | Event::Wrong(_)).then_some(0)
    },
    places: |_| &[INPUTS],
};

pub fn written(cell: Cell, digit: Digit) -> Chip {
    Chip::text(text::InputDigit { digit: digit.to_string(), cell: cell.to_string() }.text())
}

fn chip(action: &Action) -> Chip {
    match *action {
        Action::Enter(cell, digit) => written(cell, digit),
        Action::Note(cell, digit) => written(cell, digit).with(Sign::Pencil),
        Action::Erase(cell) => Chip::text(cell.to_string()).with(Sign::Erase),
        Action::FillNotes | Action::SetNotes(_) | Action::Strike(_) => Chip::text(text::INPUT_NOTES).with(Sign::Pencil),
        Action::Mark(ref marking) => marking_chip(marking),
        Action::Undo => Chip::sign(Sign::Undo),
        Action::Redo => Chip::sign(Sign::Redo),
        Action::Hint | Action::Guide => Chip::sign(Sign::Hint),
        Action::Reveal(cell) => Chip::text(cell.to_string()).with(Sign::Hint),
        Action::Load(_) | Action::Restore { .. } => Chip::text(text::COMMAND_PASTE),
        Action::Start { .. } | Action::GoOn => Chip::sign(Sign::Enter),
    }
}

fn marking_chip(marking: &Marking) -> Chip {
    match *marking {
        Marking::Notes(ref cells, digit) | Marking::Corners(ref cells, digit) => match cells[..] {
            [cell] => written(cell, digit).with(Sign::Pencil),
            _ => Chip::text(digit.to_string()).with(Sign::Pencil),
        },
        Marking::Cells(..) | Marking::Candidates(..) => Chip::text(tools::PEN_COLOUR),
        Marking::Link(_) => Chip::text(tools::PEN_LINK),
        Marking::Erase(_) | Marking::Wipe => Chip::sign(Sign::Erase),
    }
}
