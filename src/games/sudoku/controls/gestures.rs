//! What takes more than one press: aiming the stick at a digit, and selecting several cells.

use super::{
    editor::Editor,
    keypad::{FIRST_TOOL, Key, MIDDLE_DIGIT},
    selection::{self, Aim},
};
use crate::{
    games::sudoku::{
        info::{commands, settings::FLICK},
        layout::paper,
    },
    input::{Command, Device, Edge, Input, Pointer, Signal, menu},
    rules::sudoku::Digit,
    ui::Picker,
};

/// A stick that is let go passes from a diagonal through one direction. Held there for this many ticks, it means it.
const SETTLING: u32 = 8;

/// Says whether a gesture took the signal.
pub fn handle(signal: &Signal, input: &Input, editor: &mut Editor) -> bool {
    match *signal {
        Signal::Command { command, edge, device } => {
            aim(command, edge, editor)
                || (editor.selection.keypad_focus.is_none() && on_grid(command, edge, device, input, editor))
        }
        Signal::Pointer(pointer) => drag(pointer, input, editor),
        _ => false,
    }
}

/// While Confirm is held, the keypad's focus goes where the stick points from 5, and letting go presses that key.
fn aim(command: Command, edge: Edge, editor: &mut Editor) -> bool {
    let hand = &mut editor.selection.hand;
    hand.is_stick_spent &= edge != Edge::Pressed;
    let Some(aim) = &mut hand.aim else { return hand.is_stick_spent && command.direction().is_some() };
    match (command.direction(), edge) {
        (Some((dx, dy)), Edge::Pressed) => {
            let (x, y) = aim.towards.unwrap_or_default();
            point_at(if dx == 0 { (x, dy) } else { (dx, y) }, editor);
        }
        (Some(_), _) => {}
        (None, Edge::Released) if command == menu::CONFIRM => let_go(editor),
        (None, Edge::Pressed) => {
            hand.aim = None;
            return false;
        }
        (None, _) => return false,
    }
    true
}

fn point_at(towards @ (x, y): (i32, i32), editor: &mut Editor) {
    editor.selection.hand.aim = Some(Aim { towards: Some(towards), steady_ticks: 0 });
    editor.selection.keypad_focus = Some(Picker { focus: (MIDDLE_DIGIT as i32 + 3 * y + x) as usize });
    editor.effects.note_change();
    editor.play.feedback.beep("move");
}

/// If the stick was not moved, the keypad stays open, unless a digit is in hand to be written.
fn let_go(editor: &mut Editor) {
    let is_aimed = editor.selection.hand.aim.take().is_some_and(|aim| aim.towards.is_some());
    let digit = editor.selection.keypad_focus.and_then(|picker| Digit::all().nth(picker.focus));
    let Some(digit) = digit.filter(|_| is_aimed || editor.digit_in_hand().is_some()) else { return };
    (editor.selection.keypad_focus, editor.selection.hand.is_stick_spent) = (None, is_aimed);
    if is_aimed {
        editor.press(Key::Digit(digit), editor.selection.pen)
    } else {
        editor.write(digit, editor.selection.pen)
    }
}

/// Follows what is held, at the end of each tick.
pub fn follow(input: &Input, editor: &mut Editor) {
    let hand = &mut editor.selection.hand;
    hand.pen_before_hold.take_if(|_| !input.is_held(commands::NOTES));
    hand.aim.take_if(|_| !input.is_held(menu::CONFIRM) || editor.selection.keypad_focus.is_none());
    let Some(Aim { towards: Some(towards), steady_ticks }) = &mut hand.aim else { return };
    match Vec::from_iter(input.held.iter().filter_map(|held| held.direction()))[..] {
        [only] if only != *towards && *steady_ticks >= SETTLING => point_at(only, editor),
        [_] => *steady_ticks += 1,
        _ => *steady_ticks = 0,
    }
}

fn on_grid(command: Command, edge: Edge, device: Device, input: &Input, editor: &mut Editor) -> bool {
    let has_stick = matches!(device, Device::Pad | Device::Panel);
    let pen_before_hold = editor.selection.hand.pen_before_hold;
    match (command.direction(), edge) {
        (None, Edge::Pressed) if command == menu::CONFIRM => confirm(has_stick, editor),
        (None, Edge::Pressed) if command == commands::NOTES && has_stick => {
            editor.selection.hand.pen_before_hold = Some(editor.selection.pen);
            return false;
        }
        (Some(direction), Edge::Pressed | Edge::Repeated)
            if (pen_before_hold.is_some() || input.is_held(commands::HOLD_NOTE)) && !editor.game().is_setting_up() =>
        {
            // Notes was pressed to be held, and not to change the pen.
            editor.selection.pen = pen_before_hold.unwrap_or(editor.selection.pen);
            editor.selection.extend_to(selection::stepped(editor.selection.cursor, direction));
            editor.play.feedback.beep("move");
        }
        _ => return false,
    }
    true
}

fn confirm(has_stick: bool, editor: &mut Editor) {
    let takes_digit = !editor.selection.cells().all(|cell| editor.game().is_settled(cell));
    let in_hand = editor.digit_in_hand().filter(|_| takes_digit);
    let can_aim = has_stick && takes_digit && editor.play.context.settings.is_on(&FLICK);
    match in_hand {
        Some(digit) if !can_aim => editor.write(digit, editor.selection.pen),
        _ => {
            let focus = if takes_digit { in_hand.map_or(MIDDLE_DIGIT, Digit::index) } else { FIRST_TOOL };
            editor.selection.keypad_focus = Some(Picker { focus });
            editor.selection.hand.aim = can_aim.then(Aim::default);
            editor.play.feedback.beep("adjust");
        }
    }
}

/// Only a click with Shift is taken, since any other has more to do.
fn drag(pointer: Pointer, input: &Input, editor: &mut Editor) -> bool {
    let is_playing = !editor.game().is_setting_up();
    match pointer {
        Pointer::Down(point) if is_playing => {
            let (cell, is_adding) = (paper::cell_at(point), input.is_held(commands::HOLD_NOTE));
            editor.selection.hand.is_dragging = cell.is_some() && (is_adding || editor.digit_in_hand().is_none());
            if let Some(cell) = cell.filter(|_| is_adding) {
                editor.selection.keypad_focus = None;
                editor.selection.toggle(cell);
                editor.selection.hand.is_dragging = editor.selection.cursor == cell;
                editor.play.feedback.beep("move");
                return true;
            }
        }
        Pointer::Moved(point) if editor.selection.hand.is_dragging => {
            if let Some(cell) = paper::cell_well_within(point).filter(|&cell| cell != editor.selection.cursor) {
                editor.selection.extend_to(cell);
                editor.play.feedback.beep("move");
            }
        }
        Pointer::Up(_) => editor.selection.hand.is_dragging = false,
        _ => {}
    }
    false
}
