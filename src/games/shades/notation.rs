//! A replay's moves are its picks, right or wrong.

use super::layout::placards::INPUTS;
use crate::{
    games::Notation,
    rules::shades::{Action, Event, Shades},
    text::shades as text,
    ui::Chip,
};

pub const NOTATION: Notation<Shades> = Notation {
    input,
    move_ended: |event| matches!(event, Event::Found { .. } | Event::Missed { .. }).then_some(0),
    places: |_| &[INPUTS],
};

fn input(rules: &Shades, action: &Action) -> Option<(usize, Chip)> {
    let Action::Pick(tile) = *action else { return None };
    Some((0, pick_chip(tile, rules.side())))
}

/// A pick on a grid of `side` tiles a side.
pub fn pick_chip(tile: usize, side: usize) -> Chip {
    Chip::text(text::InputPick { row: tile / side + 1, column: tile % side + 1 }.text())
}
