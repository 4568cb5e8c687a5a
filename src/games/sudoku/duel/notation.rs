//! A replay's moves are its written digits. The cursors show the way to them.

use crate::{
    games::{
        Notation,
        sudoku::{layout::duel::INPUTS, notation::written},
    },
    rules::sudoku::duel::{Action, Deed, Duel, Event, SEATS},
};

pub const NOTATION: Notation<Duel> = Notation {
    input: |duel, &Action { seat, deed }| match deed {
        // It is asked before the rules have checked the seat.
        Deed::Write(digit) if seat < SEATS => Some((seat, written(duel.cursor(seat), digit))),
        _ => None,
    },
    move_ended: |event| match *event {
        Event::Claimed { seat, .. } | Event::Missed { seat, .. } => Some(seat),
        _ => None,
    },
    places: |_| INPUTS,
};
