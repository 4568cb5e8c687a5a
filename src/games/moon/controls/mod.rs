//! Turns a stick, keys or a pointer into moves.

pub mod aiming;
mod buttons;
pub mod cursor;
mod pointer;

use cursor::{Cursor, Focus, Press, controlled_side};

use super::{
    cues::effects::Effects,
    info::{CHAIN_ENDS, NEXT_CARD, SHOW_ENDS},
};
use crate::{
    games::{Play, Request},
    input::{Command, Input, Inputs, Pointer, Signal, menu},
    rules::moon::Round,
    text::moon as text,
    ui::Hint,
};

/// A button hurries the animations once it has been down this long, so that a tap does not.
const HOLD_TICKS: u32 = 12;

pub struct Controls {
    pub cursor: Cursor,
    ticks_held: u32,
}

impl Controls {
    pub fn new(round: &Round) -> Self {
        Self { cursor: Cursor::new(round), ticks_held: 0 }
    }

    /// Only the seat that is to move has the cursor, but anyone can hurry the scoring.
    pub fn handle(&mut self, inputs: &Inputs, effects: &mut Effects, play: &mut Play<Round>) {
        let (cursor, side) = (&mut self.cursor, controlled_side(play.rules()));
        for signal in &inputs[side.index()].signals {
            if controlled_side(play.rules()) != side || play.rules().board_ending().is_some() {
                break;
            } else if let Signal::Pointer(gesture) = signal {
                pointer::handle(cursor, *gesture, effects, play);
            } else if let Some(direction) = signal.stepped().and_then(Command::direction) {
                buttons::step(cursor, direction, effects, play);
            } else if let Some(command) = signal.pressed() {
                buttons::press(cursor, command, effects, play);
            }
        }
        // The click that plays a card ends in the other side's turn.
        if inputs.iter().any(ends_with_a_lift) {
            cursor.release();
        }
        let hurries = |input: &Input| input.is_held(menu::CONFIRM) || input.is_held(menu::BACK);
        let is_held = inputs.iter().any(hurries) || cursor.press == Press::Elsewhere;
        self.ticks_held = if is_held { self.ticks_held.saturating_add(1) } else { 0 };
        if self.ticks_held >= HOLD_TICKS {
            effects.hurry();
        }
    }

    pub fn hints(&self, effects: &Effects) -> Vec<Hint> {
        const CHOOSE: Hint = Hint::new(&[menu::LEFT, menu::RIGHT], text::HINT_CHOOSE);
        let confirm = |label| Hint::new(&[menu::CONFIRM], if effects.is_playing() { text::HINT_HURRY } else { label });
        match self.cursor.focus {
            Focus::Hand => vec![CHOOSE, confirm(text::HINT_TAKE_CARD)],
            Focus::Wildcard(_) => vec![CHOOSE, Hint::new(&[menu::CONFIRM], text::HINT_USE_WILDCARD)],
            Focus::Target { .. } => vec![
                Hint::new(menu::DIRECTIONS, text::HINT_MOVE),
                Hint::new(&[menu::CONFIRM], text::HINT_AIM_HERE),
                Hint::new(&[menu::BACK], text::HINT_PUT_BACK),
            ],
            Focus::Board => vec![
                Hint::new(menu::DIRECTIONS, text::HINT_MOVE),
                confirm(text::HINT_PLAY_CARD),
                Hint::new(&[NEXT_CARD], NEXT_CARD.label),
                Hint::new(&[menu::BACK], text::HINT_PUT_BACK),
            ],
        }
    }
}

fn ends_with_a_lift(input: &Input) -> bool {
    let is_button = |signal: &&Signal| matches!(signal, Signal::Pointer(Pointer::Down(_) | Pointer::Up(_)));
    matches!(input.signals.iter().rfind(is_button), Some(Signal::Pointer(Pointer::Up(_))))
}

pub fn switch_chain_ends(inputs: &Inputs, play: &mut Play<Round>) {
    let mut signals = inputs.iter().flat_map(|input| &input.signals);
    if play.context.has_free_help && signals.any(|signal| signal.pressed() == Some(SHOW_ENDS)) {
        play.feedback.beep("adjust");
        play.request(Request::Set(&CHAIN_ENDS, (!play.context.settings.is_on(&CHAIN_ENDS)).into()));
    }
}
