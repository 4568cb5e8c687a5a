//! Turns keys, sticks and clicks into actions.

pub mod cursor;
pub mod quick;
mod switch;

use super::{
    cues::Effects,
    info::{
        commands::{ERASE, GAP, HINT, NEXT_PLACE, PRESS, SUBMIT, SWITCH_KEYS},
        settings::QUICK_KEYS,
    },
    layout::{keyboard, rows},
    wording,
};
use crate::{
    games::{Play, Request, View, words::memory::Memory},
    input::{Command, Device, Input, Pointer, Signal, menu},
    raster::Rect,
    rules::words::{Action, Refusal, Round, is_word},
    settings::Settings,
    text::{words as text, words_play},
    ui::{Feedback, Hint},
};
use cursor::Cursor;
use quick::{MIDDLE_WAY, WAYS};

const SHORTCUTS: [(Command, Action); 4] =
    [(SUBMIT, Action::Submit), (HINT, Action::Hint), (GAP, Action::Gap), (NEXT_PLACE, Action::NextPlace)];

/// A key of the screen's keyboard that has been pressed.
#[derive(Clone, Copy)]
pub struct Press {
    pub action: Action,
    /// It was the one under the cursor, and no shortcut.
    pub is_by_cursor: bool,
}

/// What one player has to press.
pub struct Desk<'a> {
    pub round: &'a Round,
    pub keys: Vec<(Action, Rect)>,
    /// The tiles of the open row, each with its place.
    pub tiles: Vec<(usize, Rect)>,
    pub device: Device,
    pub settings: &'a Settings,
}

pub fn control(input: &Input, cursor: &mut Cursor, effects: &mut Effects, play: &mut Play<Round>) {
    let (settings, device) = (play.context.settings, play.context.device);
    if cursor.switch.tick(input, play.rules().is_row_empty() && cursor.quick.open.is_none()) {
        switch_keys(cursor, play);
    }
    // One key can be both the command and the character.
    let has_gap_key = input.signals.iter().any(|signal| signal.pressed() == Some(GAP));
    for signal in input.signals.iter().filter(|signal| !(has_gap_key && matches!(signal, Signal::Typed('_')))) {
        if signal.pressed() == Some(SWITCH_KEYS) {
            switch_keys(cursor, play);
        }
        let (round, feedback) = play.rules_and_feedback();
        let desk = Desk { round, keys: keyboard::keys(settings), tiles: rows::open_tiles(round), device, settings };
        if let Some(press) = read(signal, cursor, &desk, feedback) {
            attempt(press.action, effects, play);
            cursor.hop(play.rules(), press.is_by_cursor);
        }
    }
}

fn switch_keys(cursor: &mut Cursor, play: &mut Play<Round>) {
    cursor.stop_steering();
    cursor.start_steering();
    play.feedback.beep("move");
    play.request(Request::Set(&QUICK_KEYS, (!play.context.settings.is_on(&QUICK_KEYS)).into()));
}

/// Moves the cursor over the desk's keys, or says which action `signal` asks for.
pub fn read(signal: &Signal, cursor: &mut Cursor, desk: &Desk, feedback: &mut Feedback) -> Option<Press> {
    let (has_room, is_direction) =
        (desk.round.caret().is_some(), signal.stepped().and_then(Command::direction).is_some());
    if is_direction {
        cursor.start_steering();
    }
    let presses = presses_cursors_key(signal, cursor, has_room);
    let is_quick = cursor.has_quick_keys(desk.device, desk.settings);
    let action = match *signal {
        Signal::Typed(character) => {
            let action = typed(character, desk.round)?;
            cursor.stop_steering();
            action
        }
        _ if is_quick && (presses || is_direction) => {
            // A held stick must not choose twice.
            let way = if presses { MIDDLE_WAY } else { WAYS.iter().position(|&way| signal.pressed() == Some(way))? };
            let key = cursor.quick.press(way, has_room);
            if key.is_none() {
                feedback.beep("move");
            }
            key?
        }
        _ if is_quick && signal.pressed() == Some(ERASE) && cursor.quick.open.take().is_some() => {
            feedback.beep("move");
            return None;
        }
        _ if presses => cursor.shown(desk.device)?,
        _ if signal.stepped() == Some(ERASE) => Action::Erase,
        _ => shortcut(signal, desk).or_else(|| cursor.steer(signal, &desk.keys, feedback))?,
    };
    cursor.quick.open = None;
    Some(Press { action, is_by_cursor: presses && !is_quick })
}

/// A digit selects that place of the row.
fn typed(character: char, round: &Round) -> Option<Action> {
    match character {
        '_' => Some(Action::Gap),
        letter if letter.is_ascii_alphabetic() => Some(Action::Type(letter)),
        digit => (digit.to_digit(10)? as usize)
            .checked_sub(1)
            .filter(|&place| place < round.answer().len())
            .map(Action::Select),
    }
}

/// A command that stands for a key, or a click on a tile.
fn shortcut(signal: &Signal, desk: &Desk) -> Option<Action> {
    if let Signal::Pointer(Pointer::Down(at)) = *signal {
        return desk.tiles.iter().find(|(_, tile)| tile.contains(at)).map(|&(place, _)| Action::Select(place));
    }
    SHORTCUTS.iter().find(|&&(command, _)| signal.pressed() == Some(command)).map(|&(_, action)| action)
}

fn presses_cursors_key(signal: &Signal, cursor: &Cursor, has_room: bool) -> bool {
    // Enter confirms, as in any menu, for someone who is steering with the arrows.
    let enter_presses = matches!(signal, Signal::Command { device: Device::Keyboard, .. })
        && cursor.is_steered_by_directions()
        && has_room;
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
    let is_known = |word| round.answers().any(|answer| answer == word) || is_word(word);
    action == Action::Submit && round.is_row_full() && !is_known(round.typed())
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
pub fn typing_hints(cursor: &Cursor, device: Device, settings: &Settings) -> Vec<Hint> {
    let mut hints = Vec::new();
    if cursor.has_quick_keys(device, settings) {
        let label = if cursor.quick.open.is_some() { words_play::BAR_KEY } else { words_play::BAR_GROUP };
        hints.extend([Hint::new(menu::DIRECTIONS, label), Hint::new(&[PRESS], words_play::BAR_MIDDLE)]);
    } else if cursor.shown(device).is_some() && device != Device::Pointer {
        hints.extend([Hint::new(menu::DIRECTIONS, text::BAR_MOVE), Hint::new(&[PRESS], text::BAR_PRESS)]);
    }
    hints.extend([Hint::new(&[SUBMIT], SUBMIT.label), Hint::new(&[ERASE], ERASE.label)]);
    hints
}

pub fn hints(cursor: &Cursor, view: &View<Round, Memory>) -> Vec<Hint> {
    let mut hints = typing_hints(cursor, view.device, view.settings);
    if cursor.shown(view.device).is_some() && view.device != Device::Pointer {
        let label = if view.settings.is_on(&QUICK_KEYS) { words_play::BAR_ALL_KEYS } else { SWITCH_KEYS.label };
        hints.push(Hint::new(&[SWITCH_KEYS], label));
    }
    if view.rules.has_hint() {
        let label = if view.rules.is_meaning_shown() { text::BAR_HINT_LETTER } else { text::BAR_HINT_MEANING };
        hints.push(Hint::new(&[HINT], label));
    }
    hints.extend([Hint::new(&[GAP], words_play::KEY_GAP), Hint::new(&[NEXT_PLACE], NEXT_PLACE.label)]);
    hints
}
