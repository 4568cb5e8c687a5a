//! A sitting's moves are its picks.

use crate::{
    games::{
        Notation,
        shades::{layout::placards::INPUTS, notation::pick_chip},
    },
    rules::shades::eye::{Action, Event, Eye, SIDE},
};

pub const NOTATION: Notation<Eye> = Notation {
    input: |_, &Action::Pick(tile)| Some((0, pick_chip(tile, SIDE))),
    move_ended: |event| matches!(event, Event::Answered { .. }).then_some(0),
    places: |_| &[INPUTS],
};
