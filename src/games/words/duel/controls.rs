//! Turns each seat's keys, stick and clicks into presses on its own board.

use super::seat_view;
use crate::{
    games::{
        Play, View,
        words::{
            controls::{self as solo, cursor::Cursor},
            cues::Effects,
            info::commands::{ERASE, PRESS, SUBMIT},
            layout::duel as layout,
        },
    },
    input::{Command, Device, Input, Signal, menu},
    rules::words::{
        self,
        duel::{Action, Duel, Refusal, SEATS},
        pool::Pool,
    },
    text::words as text,
    ui::Hint,
};

pub const COMMANDS: &[Command] = &[menu::UP, menu::DOWN, menu::LEFT, menu::RIGHT, PRESS, SUBMIT, ERASE];

pub fn control(seat: usize, input: &Input, cursor: &mut Cursor, effects: &mut Effects, play: &mut Play<Duel>) {
    let lineup = play.rules().lineup();
    let (device, can_type) =
        (seat_view::device(seat, lineup, &play.context), !seat_view::is_keyboard_shared(lineup, &play.context));
    for signal in input.signals.iter().filter(|signal| can_type || !matches!(signal, Signal::Typed(_))) {
        if !play.rules().is_guessing(seat) {
            return;
        }
        let keys = layout::keys_on_stage(seat, play.context.seat(seat).settings);
        let is_row_full = play.rules().board(seat).is_row_full();
        if let Some(press) = solo::read(signal, cursor, is_row_full, &keys, device, play.feedback) {
            attempt(seat, press.action, effects, play);
            cursor.hop(play.rules().board(seat), press.is_by_cursor);
        }
    }
}

fn attempt(seat: usize, key: words::Action, effects: &mut Effects, play: &mut Play<Duel>) {
    if solo::submits_unknown_word(key, play.rules().board(seat)) {
        play.feedback.for_seat(seat, |feedback| effects.refuse(text::REFUSAL_UNKNOWN_WORD.into(), feedback));
    } else if let Err(Refusal::Board(refusal)) = play.act(Action { seat, key }) {
        play.feedback.for_seat(seat, |feedback| solo::show_refusal(refusal, key, effects, feedback));
    }
}

/// For a person who is still guessing: if possible, one with the kind of device that the bar is showing.
pub fn hints(cursors: &[Cursor; SEATS], view: &View<Duel, Pool>) -> Vec<Hint> {
    let is_guessing = |&seat: &usize| view.rules.lineup()[seat].bot.is_none() && view.rules.is_guessing(seat);
    let guessing = (0..SEATS).filter(is_guessing);
    let Some(seat) = guessing.min_by_key(|&seat| view.seat(seat).device != Some(view.device)) else {
        return Vec::new();
    };
    let is_shared = seat_view::is_keyboard_shared(view.rules.lineup(), view);
    solo::typing_hints(&cursors[seat], if is_shared { Device::Pad } else { view.device })
}
