//! The placements that were open to a player.

use super::turn::Sight;
use crate::rules::blocks::{
    Piece, Spin,
    board::Board,
    piece::Turn,
    reach::{Placement, Reach},
    route::Step,
};

/// With the piece in hand, and with the one that a hold would bring.
pub fn choices(sight: &Sight) -> Vec<Placement> {
    let seen = &sight.situation;
    let swapped = seen.hold.or(seen.previews.first().copied()).filter(|&kind| seen.may_hold && kind != seen.piece.kind);
    let mut all = Vec::new();
    for start in [Some(seen.piece), swapped.and_then(|kind| seen.board.entry(kind))].into_iter().flatten() {
        if sight.falls_at_once {
            all.extend(along_the_ground(&seen.board, start));
        } else {
            Reach::new(&seen.board, start).for_each(|placement| all.push(placement));
        }
    }
    all
}

/// Where a piece can get to if it lands after every input, and so cannot be carried over a wall or a gap.
fn along_the_ground(board: &Board, start: Piece) -> Vec<Placement> {
    const STEPS: [Step; 4] = [Step::Shift(-1), Step::Shift(1), Step::Turn(Turn::Right), Step::Turn(Turn::Left)];
    let landed = |at: Placement| Step::Sink.take(board, at.piece).unwrap_or(at);
    let (mut found, mut from) = (vec![landed(Placement { piece: start, spin: Spin::None })], 0);
    while let Some(&Placement { piece, .. }) = found.get(from) {
        for next in STEPS.iter().filter_map(|step| step.take(board, piece)).map(landed) {
            if !found.contains(&next) {
                found.push(next);
            }
        }
        from += 1;
    }
    found
}
