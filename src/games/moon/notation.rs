//! A replay's moves are its played cards and spent wildcards.

use super::{info::TAKE_CARD, layout::stage::INPUTS, wording};
use crate::{
    games::Notation,
    rules::moon::{Action, Event, Round, Side},
    ui::Chip,
};

pub const NOTATION: Notation<Round> = Notation {
    input,
    move_ended: |event| match *event {
        Event::Placed { side, .. } => Some(seat_of(side)),
        Event::Spent { .. } => Some(seat_of(Side::Player)),
        _ => None,
    },
    places: |_| &INPUTS,
};

fn input(round: &Round, action: &Action) -> Option<(usize, Chip)> {
    let name = match *action {
        Action::Place { slot, .. } => TAKE_CARD.get(slot)?.label,
        Action::Wildcard(wildcard) => wording::wildcard(wildcard).title,
    };
    Some((seat_of(round.turn()), Chip::text(name)))
}

fn seat_of(side: Side) -> usize {
    usize::from(side == Side::Moon)
}
