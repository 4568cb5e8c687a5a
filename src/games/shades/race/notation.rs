//! A race's moves are its picks, right or wrong.

use crate::{
    games::{
        Notation,
        shades::{layout::race::INPUT_PLACES, notation::pick_chip},
    },
    rules::shades::race::{Action, Event, Move, Race},
    ui::Chip,
};

pub const NOTATION: Notation<Race> = Notation {
    input,
    move_ended: |event| if let Event::Took { seat } | Event::Missed { seat } = *event { Some(seat) } else { None },
    places: |race| &INPUT_PLACES[..race.lineup().len()],
};

fn input(race: &Race, action: &Action) -> Option<(usize, Chip)> {
    let Action::By(seat, Move::Pick) = *action else { return None };
    let tile = race.cursors().get(seat)?.tile;
    Some((seat, pick_chip(tile, race.side())))
}
