//! Decides what each key, push of the stick and click is meant for: an open lesson, the keypad or the grid.

pub mod bar;
pub mod editor;
mod gestures;
mod hint_card;
pub mod hint_state;
pub mod keypad;
pub mod numbers;
mod pens;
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
};

pub fn status(selection: &Selection, hint: &HintState, motion: Motion) -> Status {
    let has_popup = selection.keypad_focus.is_some() || hint.lesson().is_some();
    Status { has_popup, uses_corner: selection.is_toolbox_open, ..Status::new(&commands::ALL, motion) }
}

pub fn handle(input: &Input, hint: &mut HintState, editor: &mut Editor) {
    for (signal, number) in numbers::with_numbers(&input.signals) {
        match number {
            Some(number) => type_number(Digit::new(number), input.is_held(commands::HOLD_NOTE), editor),
            None if hint_card::handle(signal, hint, editor) => {}
            None if gestures::handle(signal, input, editor) || handle_keypad(signal, editor) => {}
            None => handle_grid(signal, editor),
        }
    }
    gestures::follow(input, editor);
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
    editor.selection.keypad_focus = chosen.is_none_or(|key| keeps_the_stick(key, editor)).then_some(picker);
    if let Some(key) = chosen {
        editor.press(key, pen);
    }
    menu::ALL.contains(&command)
}

/// After a key that is often pressed several times running, the stick stays on the keypad.
fn keeps_the_stick(key: Key, editor: &Editor) -> bool {
    match key {
        Key::Digit(_) => !editor.is_digit_first() && matches!(editor.selection.pen, Pen::Pencil | Pen::Corner),
        Key::Tool(tool) => {
            matches!(tool, Tool::Notes | Tool::Undo | Tool::Redo | Tool::More | Tool::Corner | Tool::Link | Tool::Lock)
        }
        Key::Crayon(_) => false,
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
    } else if command == commands::ERASE && game.is_setting_up() {
        // As in a text field, it takes back the cell just typed.
        if game.entries().get(cursor).is_none() {
            editor.selection.retreat();
        }
        editor.press(Key::Tool(Tool::Erase), pen);
    } else if let Some(tool) = Tool::of(command) {
        let repeats = (tool == Tool::Undo && game.can_undo()) || (tool == Tool::Redo && game.can_redo());
        if tool.is_offered(game, &editor.play.context) && (is_first_press || repeats) {
            editor.press(Key::Tool(tool), pen);
        }
    }
}

fn click(point: Point, pen: Pen, editor: &mut Editor) {
    editor.selection.keypad_focus = None;
    if let Some(cell) = paper::cell_at(point) {
        editor.select(cell);
        touch(point, pen, editor);
    } else if let Some(key) = key_at(point, editor) {
        editor.press(key, pen);
    }
}

/// With a crayon or a link, a click picks the candidate under it. With a digit in hand, it writes that, or takes up another.
fn touch(point: Point, pen: Pen, editor: &mut Editor) {
    let (game, cell) = (editor.game(), editor.selection.cursor);
    let candidate =
        selection::slots(game, cell).candidate_at(point).filter(|_| matches!(pen, Pen::Crayon | Pen::Link { .. }));
    if editor.is_digit_first() && game.is_settled(cell) {
        editor.selection.digit = game.entries().get(cell);
    } else if let Some(digit) = candidate.or(editor.digit_in_hand()) {
        editor.write(digit, pen);
    }
}

fn key_at(point: Point, editor: &Editor) -> Option<Key> {
    editor.keys().into_iter().find(|(_, place)| place.inset(-1).contains(point)).map(|(key, _)| key)
}
