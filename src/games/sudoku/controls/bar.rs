//! The controls that the bar along the bottom shows.

use super::{
    hint_state::HintState,
    selection::{Pen, Selection},
};
use crate::{
    games::{
        View,
        sudoku::info::{
            commands::{self, NUMBERS},
            settings::DIGIT_FIRST,
        },
    },
    input::{Device, menu},
    rules::sudoku::Sudoku,
    text::{sudoku as text, sudoku_tools as tools},
    ui::Hint,
};

pub const MOVE: Hint = Hint::new(menu::DIRECTIONS, text::BAR_MOVE);
pub const DIGITS: Hint = Hint::new(&[NUMBERS[1], NUMBERS[2], NUMBERS[3]], text::BAR_DIGITS);
pub const KEYPAD: Hint = Hint::new(&[menu::CONFIRM], text::BAR_KEYPAD);
const ERASE: Hint = Hint::new(&[commands::ERASE], text::BAR_ERASE);
const UNDO: Hint = Hint::new(&[commands::UNDO], text::BAR_UNDO);
const TOOLBOX: [Hint; 10] = [
    Hint::new(&[commands::CORNER], tools::KEY_CORNER),
    Hint::new(&[commands::COLOUR_CELLS], tools::BAR_COLOUR_CELLS),
    Hint::new(&[commands::COLOUR_NOTES], tools::PEN_COLOUR),
    Hint::new(&[commands::NEXT_COLOUR], tools::BAR_NEXT_COLOUR),
    Hint::new(&[commands::LINK], tools::PEN_LINK),
    Hint::new(&[commands::LOCK], tools::KEY_LOCK),
    Hint::new(&[commands::PAIRS], tools::KEY_PAIRS),
    Hint::new(&[commands::WIPE], tools::KEY_WIPE),
    Hint::new(&[commands::TOOLS], text::BAR_CLOSE),
    UNDO,
];

pub fn hints(selection: &Selection, hint: &HintState, view: &View<Sudoku>) -> Vec<Hint> {
    let write = if view.device == Device::Keyboard { DIGITS } else { KEYPAD };
    if view.device == Device::Pointer {
        // Everything is already a button on the stage.
        Vec::new()
    } else if hint.lesson().is_some() {
        vec![
            Hint::new(menu::DIRECTIONS, text::BAR_CHOOSE),
            Hint::new(&[menu::CONFIRM], text::BAR_SELECT),
            Hint::new(&[menu::BACK], text::BAR_CLOSE),
        ]
    } else if selection.hand.aim.is_some_and(|aim| aim.towards.is_some()) {
        vec![Hint::new(menu::DIRECTIONS, tools::BAR_AIM), Hint::new(&[menu::CONFIRM], tools::BAR_LET_GO)]
    } else if selection.keypad_focus.is_some() {
        vec![MOVE, Hint::new(&[menu::CONFIRM], text::BAR_PRESS), Hint::new(&[menu::BACK], text::BAR_GRID)]
    } else if view.rules.is_setting_up() {
        let blank = Hint::new(&[NUMBERS[0]], text::BAR_BLANK);
        let start = Hint::new(&[commands::START], text::BAR_START);
        let paste = view.has_clipboard.then_some(Hint::new(&[commands::PASTE], text::BAR_PASTE));
        [MOVE, write, blank, start, ERASE, UNDO].into_iter().chain(paste).collect()
    } else if selection.is_toolbox_open && view.device == Device::Keyboard {
        TOOLBOX.to_vec()
    } else {
        let writes = selection.digit.is_some() && view.settings.is_on(&DIGIT_FIRST);
        let write = if writes { Hint::new(&[menu::CONFIRM], tools::BAR_WRITE) } else { write };
        let several = selection.is_toolbox_open.then_some(Hint::new(&[commands::NOTES], tools::BAR_HOLD_TO_SELECT));
        let fill = view.has_free_help.then_some(Hint::new(&[commands::FILL], text::BAR_FILL));
        let usual = [
            MOVE,
            write,
            Hint::new(&[commands::NOTES], if selection.pen == Pen::Pencil { text::BAR_INK } else { text::BAR_NOTES }),
            ERASE,
            Hint::new(&[commands::HINT], text::BAR_HINT),
            UNDO,
            Hint::new(&[commands::REDO], text::BAR_REDO),
        ];
        usual.into_iter().chain(several).chain(fill).chain([Hint::new(&[commands::REVEAL], text::BAR_REVEAL)]).collect()
    }
}
