//! Where a round's rows are, on whichever boards it has.

use super::{quad, stage};
use crate::{
    raster::Rect,
    rules::words::{Round, TRIES, Variant},
};

/// How many guesses have gone off the top of an evasive round's board, which always keeps a row free.
pub fn scrolled(round: &Round) -> usize {
    if round.tries().is_some() { 0 } else { (round.guesses().len() + 1).saturating_sub(TRIES) }
}

pub fn row(round: &Round, board: usize, row: usize) -> Rect {
    match round.variant() {
        Variant::Quad { .. } => quad::row(board, row),
        _ => stage::row(round.answer().len(), row.saturating_sub(scrolled(round))),
    }
}

/// The tiles of the open row, each with its place, on every board that has one.
pub fn open_tiles(round: &Round) -> Vec<(usize, Rect)> {
    let (length, open) = (round.answer().len(), round.guesses().len());
    let tile = move |board, place| match round.variant() {
        Variant::Quad { .. } => quad::tile(board, open, place),
        _ => stage::tile(length, open - scrolled(round), place),
    };
    let boards = round.answers().enumerate().filter(|&(_, answer)| round.row_of(answer).is_none());
    boards.flat_map(|(board, _)| (0..length).map(move |place| (place, tile(board, place)))).collect()
}
