//! Decides what each key, push of the stick and click is meant for: an open lesson, the keypad or the grid.

pub mod bar;
pub mod editor;
mod hint_card;
pub mod hint_state;
pub mod keypad;
pub mod numbers;
pub mod puzzle_check;
pub mod selection;

use editor::Editor;
use hint_state::HintState;
use keypad::{Key, Tool};
use selection::{Pen, Selection};

use super::{info::commands, layout::paper};
use crate::{
    games::{Motion, Status},
    input::{Command, Input, Pointer, Signal, menu},
    raster::{Point, Rect},
    rules::sudoku::Digit,
    ui::Picker,
};

pub fn status(selection: &Selection, hint: &HintState, motion: Motion) -> Status {
    let has_popup = selection.keypad_focus.is_some() || hint.lesson().is_some();
    Status { has_popup, ..Status::new(&commands::ALL, motion) }
}

pub fn handle(input: &Input, hint: &mut HintState, editor: &mut Editor) {
    for (signal, number) in numbers::with_numbers(&input.signals) {
        match number {
            Some(number) => type_number(Digit::new(number), input.is_held(commands::HOLD_NOTE), editor),
            None if hint_card::handle(signal, hint, editor) || handle_keypad(signal, editor) => {}
            None => handle_grid(signal, editor),
        }
    }
    editor.continue_check();
}

/// None is 0, which erases. During set-up the cursor moves on, so that a puzzle can be typed straight in.
fn type_number(digit: Option<Digit>, is_shifted: bool, editor: &mut Editor) {
    editor.selection.keypad_focus = None;
    let pen = if is_shifted { Pen::Pencil } else { editor.selection.pen };
    editor.press(digit.map_or(Key::Tool(Tool::Erase), Key::Digit), pen);
    if editor.game().is_setting_up() {
        editor.selection.advance();
    }
}

/// Says whether the stick, while it is on the keypad, took the signal.
fn handle_keypad(signal: &Signal, editor: &mut Editor) -> bool {
    let (Some(mut picker), Some(command)) = (editor.selection.keypad_focus, signal.stepped()) else { return false };
    if signal.pressed() == Some(menu::BACK) {
        editor.selection.keypad_focus = None;
        editor.play.feedback.beep("back");
        return true;
    }
    let (keys, places): (Vec<Key>, Vec<Rect>) = editor.keys().into_iter().unzip();
    let chosen = picker.handle(signal, &places, editor.play.feedback).map(|index| keys[index]);
    let pen = editor.selection.pen;
    editor.selection.keypad_focus = chosen.is_none_or(|key| keeps_the_stick(key, pen)).then_some(picker);
    if let Some(key) = chosen {
        editor.press(key, pen);
    }
    menu::ALL.contains(&command)
}

/// After a key that is often pressed several times running, the stick stays on the keypad.
fn keeps_the_stick(key: Key, pen: Pen) -> bool {
    match key {
        Key::Digit(_) => pen == Pen::Pencil,
        Key::Tool(tool) => matches!(tool, Tool::Notes | Tool::Undo | Tool::Redo),
    }
}

fn handle_grid(signal: &Signal, editor: &mut Editor) {
    match signal {
        &Signal::Pointer(Pointer::Moved(point)) => editor.selection.hover = key_at(point, editor),
        &Signal::Pointer(Pointer::Down(point)) => click(point, editor.selection.pen, editor),
        &Signal::Pointer(Pointer::Secondary(point)) => click(point, Pen::Pencil, editor),
        Signal::Pasted(pasted) => editor.paste(pasted),
        _ => {
            if let Some(command) = signal.stepped() {
                obey(command, signal.pressed().is_some(), editor);
            }
        }
    }
}

fn obey(command: Command, is_first_press: bool, editor: &mut Editor) {
    let (game, cursor, pen) = (editor.game(), editor.selection.cursor, editor.selection.pen);
    if let Some(direction) = command.direction() {
        editor.select(selection::stepped(cursor, direction));
    } else if command == menu::CONFIRM && is_first_press {
        let focus = if game.is_solved(cursor) { keypad::FIRST_TOOL } else { keypad::MIDDLE_DIGIT };
        editor.selection.keypad_focus = Some(Picker { focus });
        editor.play.feedback.beep("adjust");
    } else if command == commands::ERASE && game.is_setting_up() {
        // As in a text field, it takes back the cell just typed.
        if game.entries().get(cursor).is_none() {
            editor.selection.retreat();
        }
        editor.press(Key::Tool(Tool::Erase), pen);
    } else if let Some(tool) = Tool::of(command) {
        let repeats = (tool == Tool::Undo && game.can_undo()) || (tool == Tool::Redo && game.can_redo());
        let is_offered = editor.keys().iter().any(|&(key, _)| key == Key::Tool(tool));
        if is_offered && (is_first_press || repeats) {
            editor.press(Key::Tool(tool), pen);
        }
    }
}

fn click(point: Point, pen: Pen, editor: &mut Editor) {
    editor.selection.keypad_focus = None;
    if let Some(cell) = paper::cell_at(point) {
        editor.select(cell);
    } else if let Some(key) = key_at(point, editor) {
        editor.press(key, pen);
    }
}

fn key_at(point: Point, editor: &Editor) -> Option<Key> {
    editor.keys().into_iter().find(|(_, place)| place.inset(-1).contains(point)).map(|(key, _)| key)
}
