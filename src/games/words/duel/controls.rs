//! Turns each seat's keys, stick and clicks into presses on its own board.

use super::seat_view;
use crate::{
    games::{
        Play, View,
        words::{
            controls::{self as solo, Desk, cursor::Cursor},
            cues::Effects,
            info::commands::{ERASE, PRESS, SUBMIT},
            layout::duel as layout,
            memory::Memory,
        },
    },
    input::{Command, Device, Input, Signal, menu},
    rules::words::{
        self,
        duel::{Action, Duel, Refusal, SEATS},
    },
    text::{words as text, words_duel},
    ui::Hint,
};

pub const COMMANDS: &[Command] = &[menu::UP, menu::DOWN, menu::LEFT, menu::RIGHT, PRESS, SUBMIT, ERASE];

pub fn control(seat: usize, input: &Input, cursor: &mut Cursor, effects: &mut Effects, play: &mut Play<Duel>) {
    let (device, can_type) = (seat_view::device(seat, &play.context), !play.context.seat(seat).shares_keyboard);
    let settings = play.context.seat(seat).settings;
    for signal in input.signals.iter().filter(|signal| can_type || !matches!(signal, Signal::Typed(_))) {
        if !play.rules().is_guessing(seat) {
            return;
        }
        let (duel, feedback) = play.rules_and_feedback();
        let round = duel.board(seat);
        let (keys, tiles) = (layout::keys_on_stage(seat, settings), layout::open_tiles_on_stage(seat, round));
        if let Some(press) = solo::read(signal, cursor, &Desk { round, keys, tiles, device, settings }, feedback) {
            attempt(seat, press.action, effects, play);
            cursor.hop(play.rules().board(seat), press.is_by_cursor);
        }
    }
}

fn attempt(seat: usize, key: words::Action, effects: &mut Effects, play: &mut Play<Duel>) {
    let is_unknown = solo::submits_unknown_word(key, play.rules().board(seat));
    let refusal = if is_unknown { None } else { play.act(Action { seat, key }).err() };
    play.feedback.for_seat(seat, |feedback| match refusal {
        _ if is_unknown => effects.refuse(text::REFUSAL_UNKNOWN_WORD.into(), feedback),
        Some(Refusal::Repeated) => effects.refuse(words_duel::REFUSAL_REPEATED.into(), feedback),
        Some(Refusal::Board(refusal)) => solo::show_refusal(refusal, key, effects, feedback),
        Some(Refusal::NoSuchSeat | Refusal::RoundOver | Refusal::NoHints) | None => {}
    });
}

/// For a person who is still guessing: if possible, one with the kind of device that the bar is showing.
pub fn hints(cursors: &[Cursor; SEATS], view: &View<Duel, Memory>) -> Vec<Hint> {
    let is_guessing = |&seat: &usize| view.rules.lineup()[seat].bot.is_none() && view.rules.is_guessing(seat);
    let guessing = (0..SEATS).filter(is_guessing);
    let Some(seat) = guessing.min_by_key(|&seat| view.seat(seat).device != Some(view.device)) else {
        return Vec::new();
    };
    let is_shared = view.seat(seat).shares_keyboard && view.device == Device::Keyboard;
    solo::typing_hints(&cursors[seat], if is_shared { Device::Pad } else { view.device }, view.seat(seat).settings)
}
