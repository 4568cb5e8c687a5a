//! A replay's moves are its placed pieces.

use super::layout::stage::{MATCH_INPUTS, SOLO_INPUTS};
use crate::{
    games::Notation,
    rules::blocks::{Action, Blocks, Event, Happening, Move},
    text::blocks_drills::KEY_SLIDE,
    ui::{Chip, Sign},
};

pub const NOTATION: Notation<Blocks> = Notation {
    input,
    move_ended: |event| match *event {
        Event::Field(seat, Happening::Locked(_) | Happening::Undone) => Some(seat),
        _ => None,
    },
    places: |game| if game.terms().goal.is_match() { &MATCH_INPUTS } else { &[SOLO_INPUTS] },
};

fn input(_: &Blocks, action: &Action) -> Option<(usize, Chip)> {
    let (seat, sign) = match *action {
        Action::One(step) => (0, sign_of(step)?),
        Action::Two(step) => (1, sign_of(step)?),
        Action::Undo => (0, Sign::Undo),
        Action::Suggest(_) => (0, Sign::Hint),
        Action::Wait | Action::Ready | Action::Program(_) => return None,
    };
    Some((seat, Chip::sign(sign)))
}

/// A key as a lesson names it. A slide's sign alone looks too like a step's.
pub fn named_chip(sign: Sign) -> Chip {
    if matches!(sign, Sign::SlideLeft | Sign::SlideRight) { Chip::text(KEY_SLIDE).with(sign) } else { Chip::sign(sign) }
}

pub fn sign_of(step: Move) -> Option<Sign> {
    Some(match step {
        Move::Left => Sign::Left,
        Move::Right => Sign::Right,
        Move::SlideLeft => Sign::SlideLeft,
        Move::SlideRight => Sign::SlideRight,
        Move::TurnLeft => Sign::TurnLeft,
        Move::TurnRight => Sign::TurnRight,
        Move::TurnHalf => Sign::TurnHalf,
        // The key was let go.
        Move::SoftDrop(0) => return None,
        Move::Retract => return None,
        Move::SoftDrop(_) | Move::Down => Sign::Lower,
        Move::HardDrop => Sign::Drop,
        Move::Hold => Sign::Swap,
    })
}
