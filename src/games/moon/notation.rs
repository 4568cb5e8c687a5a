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
        Event::Cast(ref casting) => Some(seat_of(casting.side)),
        _ => None,
    },
    places: |_| &INPUTS,
};

fn input(round: &Round, action: &Action) -> Option<(usize, Chip)> {
    let name = match *action {
        Action::Place { slot, .. } => TAKE_CARD.get(slot)?.label,
        Action::Wildcard(wildcard) | Action::Aim { wildcard, .. } => wording::wildcard(wildcard).title,
        Action::Sail { prize } => wording::wildcard(prize?).title,
        Action::Take(_) => return None,
    };
    Some((seat_of(if round.is_in_port() { Side::Player } else { round.turn() }), Chip::text(name)))
}

fn seat_of(side: Side) -> usize {
    usize::from(side == Side::Moon)
}
