//! The controls that the bar along the bottom shows.

use super::{
    hint_state::HintState,
    selection::{Pen, Selection},
};
use crate::{
    games::{
        View,
        sudoku::info::commands::{self, NUMBERS},
    },
    input::{Device, menu},
    rules::sudoku::Sudoku,
    text::sudoku as text,
    ui::Hint,
};

pub const MOVE: Hint = Hint::new(menu::DIRECTIONS, text::BAR_MOVE);
pub const DIGITS: Hint = Hint::new(&[NUMBERS[1], NUMBERS[2], NUMBERS[3]], text::BAR_DIGITS);
pub const KEYPAD: Hint = Hint::new(&[menu::CONFIRM], text::BAR_KEYPAD);
const ERASE: Hint = Hint::new(&[commands::ERASE], text::BAR_ERASE);
const UNDO: Hint = Hint::new(&[commands::UNDO], text::BAR_UNDO);

pub fn hints(selection: &Selection, hint: &HintState, view: &View<Sudoku>) -> Vec<Hint> {
    let write = if view.device == Device::Keyboard { DIGITS } else { KEYPAD };
    if view.device == Device::Pointer {
        // Everything is already a button on the stage.
        Vec::new()
    } else if hint.lesson().is_some() {
        vec![
            Hint::new(&[menu::LEFT, menu::RIGHT], text::BAR_CHOOSE),
            Hint::new(&[menu::CONFIRM], text::BAR_SELECT),
            Hint::new(&[menu::BACK], text::BAR_CLOSE),
        ]
    } else if selection.keypad_focus.is_some() {
        vec![MOVE, Hint::new(&[menu::CONFIRM], text::BAR_PRESS), Hint::new(&[menu::BACK], text::BAR_GRID)]
    } else if view.rules.is_setting_up() {
        let blank = Hint::new(&[NUMBERS[0]], text::BAR_BLANK);
        let start = Hint::new(&[commands::START], text::BAR_START);
        let paste = view.has_clipboard.then_some(Hint::new(&[commands::PASTE], text::BAR_PASTE));
        [MOVE, write, blank, start, ERASE, UNDO].into_iter().chain(paste).collect()
    } else {
        let fill = view.has_free_help.then_some(Hint::new(&[commands::FILL], text::BAR_FILL));
        let usual = [
            MOVE,
            write,
            Hint::new(&[commands::NOTES], if selection.pen == Pen::Ink { text::BAR_NOTES } else { text::BAR_INK }),
            ERASE,
            Hint::new(&[commands::HINT], text::BAR_HINT),
            UNDO,
            Hint::new(&[commands::REDO], text::BAR_REDO),
        ];
        usual.into_iter().chain(fill).chain([Hint::new(&[commands::REVEAL], text::BAR_REVEAL)]).collect()
    }
}
