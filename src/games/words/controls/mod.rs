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
    rules::words::{Action, Refusal, Round, is_word, pool::Pool},
    text::words as text,
    ui::Hint,
};
use cursor::Cursor;

pub fn control(input: &Input, cursor: &mut Cursor, effects: &mut Effects, play: &mut Play<Round>) {
    for signal in &input.signals {
        let presses_key = presses_cursors_key(signal, cursor, play.rules());
        let action = match signal {
            Signal::Typed(letter) if letter.is_ascii_alphabetic() => {
                cursor.stop_steering();
                Some(Action::Type(*letter))
            }
            _ if presses_key => cursor.shown(play.context.device),
            _ if signal.pressed() == Some(SUBMIT) => Some(Action::Submit),
            _ if signal.pressed() == Some(HINT) => Some(Action::Hint),
            _ if signal.stepped() == Some(ERASE) => Some(Action::Erase),
            _ => cursor.steer(signal, &keyboard::keys(play.context.settings), play.feedback),
        };
        if let Some(action) = action {
            attempt(action, effects, play);
            cursor.hop(play.rules(), presses_key);
        }
    }
}

fn presses_cursors_key(signal: &Signal, cursor: &Cursor, round: &Round) -> bool {
    // Enter confirms, as in any menu, for someone who is steering with the arrows.
    let enter_presses = matches!(signal, Signal::Command { device: Device::Keyboard, .. })
        && cursor.is_steered_by_directions()
        && !round.is_row_full();
    signal.pressed() == Some(PRESS) || (signal.pressed() == Some(SUBMIT) && enter_presses)
}

/// Takes an action, or shows why not. The dictionary is checked here and not
/// in the rules, so that a replay outlives the word list that it was played with.
pub fn attempt(action: Action, effects: &mut Effects, play: &mut Play<Round>) {
    let round = play.rules();
    let is_unknown = round.is_row_full() && round.typed() != round.answer() && !is_word(round.typed());
    if action == Action::Submit && is_unknown {
        return effects.refuse(text::REFUSAL_UNKNOWN_WORD.into(), play.feedback);
    }
    match play.act(action) {
        Ok(()) => {}
        // A held Erase runs out of letters, which deserves no complaint.
        Err(Refusal::RowEmpty) => {}
        Err(Refusal::RowFull) => effects.bump(action, play.feedback),
        Err(refusal) => effects.refuse(wording::refusal(refusal), play.feedback),
    }
}

pub fn hints(cursor: &Cursor, view: &View<Round, Pool>) -> Vec<Hint> {
    let mut hints = Vec::new();
    if cursor.shown(view.device).is_some() && view.device != Device::Pointer {
        hints.extend([Hint::new(menu::DIRECTIONS, text::BAR_MOVE), Hint::new(&[PRESS], text::BAR_PRESS)]);
    }
    hints.extend([Hint::new(&[SUBMIT], SUBMIT.label), Hint::new(&[ERASE], ERASE.label)]);
    if view.rules.has_hint() {
        let label = if view.rules.is_meaning_shown() { text::BAR_HINT_LETTER } else { text::BAR_HINT_MEANING };
        hints.push(Hint::new(&[HINT], label));
    }
    hints
}
