//! A replay's moves are both seats' guesses.

use crate::{
    games::{
        Notation,
        words::{layout::duel::INPUTS, notation::chip},
    },
    rules::words::{
        self,
        duel::{Duel, Event},
    },
};

pub const NOTATION: Notation<Duel> = Notation {
    input: |_, action| Some((action.seat, chip(action.key))),
    move_ended: |event| match *event {
        Event::Board(seat, words::Event::Guessed(_)) => Some(seat),
        _ => None,
    },
    places: |_| INPUTS,
};
