//! The placements that were open to a player.

use std::collections::HashSet;

use super::turn::{Movement, Sight};
use crate::rules::blocks::{
    Piece, Spin,
    board::Board,
    classic,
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
        match sight.movement {
            Movement::Free => Reach::new(&seen.board, start).for_each(|placement| all.push(placement)),
            Movement::FallsAtOnce => all.extend(along_the_ground(&seen.board, start)),
            Movement::Classic => all.extend(without_kicks(&seen.board, start)),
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

/// Where a piece can come to rest by the classic rules.
fn without_kicks(board: &Board, start: Piece) -> Vec<Placement> {
    let key = |piece: Piece| (piece.x, piece.y, piece.facing as u8);
    let (mut open, mut seen, mut resting) = (vec![start], HashSet::from([key(start)]), Vec::new());
    while let Some(piece) = open.pop() {
        let [left, right] = [Turn::Left, Turn::Right].map(|turn| classic::turned(piece, turn));
        let steps = [piece.moved(-1, 0), piece.moved(1, 0), piece.moved(0, -1), left, right];
        open.extend(steps.into_iter().filter(|&next| board.fits(next) && seen.insert(key(next))));
        if !board.fits(piece.moved(0, -1)) {
            resting.push(Placement { piece, spin: Spin::None });
        }
    }
    resting
}
