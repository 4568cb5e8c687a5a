//! Turns keys, sticks and clicks into actions.

pub mod cursor;

use super::{
    cues::Effects,
    info::commands::{ERASE, HINT, PRESS, SUBMIT},
    layout::keyboard,
    wording,
};
use crate::{
    games::{Play, View},
    input::{Device, Input, Signal, menu},
    raster::Rect,
    rules::words::{Action, Refusal, Round, is_word, pool::Pool},
    text::words as text,
    ui::{Feedback, Hint},
};
use cursor::Cursor;

/// A key of the screen's keyboard that has been pressed.
#[derive(Clone, Copy)]
pub struct Press {
    pub action: Action,
    /// It was the one under the cursor, and no shortcut.
    pub is_by_cursor: bool,
}

pub fn control(input: &Input, cursor: &mut Cursor, effects: &mut Effects, play: &mut Play<Round>) {
    for signal in &input.signals {
        let (keys, device) = (keyboard::keys(play.context.settings), play.context.device);
        if let Some(press) = read(signal, cursor, play.rules().is_row_full(), &keys, device, play.feedback) {
            attempt(press.action, effects, play);
            cursor.hop(play.rules(), press.is_by_cursor);
        }
    }
}

/// Moves the cursor over `keys`, or says which of them `signal` presses.
pub fn read(
    signal: &Signal,
    cursor: &mut Cursor,
    is_row_full: bool,
    keys: &[(Action, Rect)],
    device: Device,
    feedback: &mut Feedback,
) -> Option<Press> {
    let is_by_cursor = presses_cursors_key(signal, cursor, is_row_full);
    let action = match signal {
        Signal::Typed(letter) if letter.is_ascii_alphabetic() => {
            cursor.stop_steering();
            Action::Type(*letter)
        }
        _ if is_by_cursor => cursor.shown(device)?,
        _ if signal.pressed() == Some(SUBMIT) => Action::Submit,
        _ if signal.pressed() == Some(HINT) => Action::Hint,
        _ if signal.stepped() == Some(ERASE) => Action::Erase,
        _ => cursor.steer(signal, keys, feedback)?,
    };
    Some(Press { action, is_by_cursor })
}

fn presses_cursors_key(signal: &Signal, cursor: &Cursor, is_row_full: bool) -> bool {
    // Enter confirms, as in any menu, for someone who is steering with the arrows.
    let enter_presses = matches!(signal, Signal::Command { device: Device::Keyboard, .. })
        && cursor.is_steered_by_directions()
        && !is_row_full;
    signal.pressed() == Some(PRESS) || (signal.pressed() == Some(SUBMIT) && enter_presses)
}

/// Takes an action, or shows why not.
pub fn attempt(action: Action, effects: &mut Effects, play: &mut Play<Round>) {
    if submits_unknown_word(action, play.rules()) {
        effects.refuse(text::REFUSAL_UNKNOWN_WORD.into(), play.feedback);
    } else if let Err(refusal) = play.act(action) {
        show_refusal(refusal, action, effects, play.feedback);
    }
}

/// The dictionary is checked here and not in the rules, so that a replay outlives the word list that it was played with.
pub fn submits_unknown_word(action: Action, round: &Round) -> bool {
    action == Action::Submit && round.is_row_full() && round.typed() != round.answer() && !is_word(round.typed())
}

pub fn show_refusal(refusal: Refusal, action: Action, effects: &mut Effects, feedback: &mut Feedback) {
    match refusal {
        // A held Erase runs out of letters, which deserves no complaint.
        Refusal::RowEmpty => {}
        Refusal::RowFull => effects.bump(action, feedback),
        _ => effects.refuse(wording::refusal(refusal), feedback),
    }
}

/// The controls for making a guess.
pub fn typing_hints(cursor: &Cursor, device: Device) -> Vec<Hint> {
    let mut hints = Vec::new();
    if cursor.shown(device).is_some() && device != Device::Pointer {
        hints.extend([Hint::new(menu::DIRECTIONS, text::BAR_MOVE), Hint::new(&[PRESS], text::BAR_PRESS)]);
    }
    hints.extend([Hint::new(&[SUBMIT], SUBMIT.label), Hint::new(&[ERASE], ERASE.label)]);
    hints
}

pub fn hints(cursor: &Cursor, view: &View<Round, Pool>) -> Vec<Hint> {
    let mut hints = typing_hints(cursor, view.device);
    if view.rules.has_hint() {
        let label = if view.rules.is_meaning_shown() { text::BAR_HINT_LETTER } else { text::BAR_HINT_MEANING };
        hints.push(Hint::new(&[HINT], label));
    }
    hints
}
