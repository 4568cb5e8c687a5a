//! The bot for master and classic, where most placements are out of reach: it turns first, then taps sideways.

use super::Weights;
use crate::rules::blocks::{
    Blocks, COLUMNS, Kind, Move, Piece,
    board::{Board, locks_out},
    classic,
    piece::Turn,
    reach::Reach,
};

/// Ticks from one tap to the next.
const TAP_TICKS: u32 = 4;
const TURNS: [&[Turn]; 4] = [&[], &[Turn::Right], &[Turn::Left], &[Turn::Right, Turn::Right]];

/// How a piece gets down while it is steered.
#[derive(Clone, Copy)]
enum Descent {
    Instant,
    /// The classic rules, at so many ticks a row.
    Classic(u32),
}

impl Descent {
    fn turned(self, board: &Board, piece: Piece, turn: Turn) -> Option<Piece> {
        match self {
            Self::Instant => board.turned(piece, turn).map(|turned| turned.piece),
            Self::Classic(_) => Some(classic::turned(piece, turn)).filter(|&turned| board.fits(turned)),
        }
    }

    /// Where `piece` is for tap number `tap`, if it has not locked since the one before.
    fn before_tap(self, board: &Board, piece: Piece, tap: u32) -> Option<Piece> {
        let Self::Classic(ticks_a_row) = self else { return Some(board.dropped(piece)) };
        let rows = |taps: u32| taps * TAP_TICKS / ticks_a_row;
        (rows(tap.saturating_sub(1))..rows(tap)).try_fold(piece, |piece, _| board.shifted(piece, 0, -1))
    }
}

#[derive(Default)]
pub struct Footwork {
    /// The count of pieces that the plan was made at.
    piece: Option<u32>,
    /// The shift to make, and how many times more.
    taps: (i8, u32),
    age: u32,
}

impl Footwork {
    /// Gives the moves to make in this tick. With `gives_up`, it only lets the pieces pile up.
    pub fn tick(&mut self, game: &Blocks, gives_up: bool) -> Vec<Move> {
        let player = &game.players()[0];
        let Some(piece) = player.piece() else { return Vec::new() };
        let descent = match player.classic {
            Some(_) => Descent::Classic(classic::ticks_a_row(game.level()).into()),
            None => Descent::Instant,
        };
        let mut moves = Vec::new();
        if self.piece != Some(player.figures.pieces) {
            let plan = best_plan(player.board(), piece, player.previews()[0], descent).filter(|_| !gives_up);
            let (turns, taps) = plan.unwrap_or_default();
            moves.extend(turns.iter().map(|&turn| if turn == Turn::Left { Move::TurnLeft } else { Move::TurnRight }));
            *self = Self { piece: Some(player.figures.pieces), taps, age: 0 };
        }
        if self.age.is_multiple_of(TAP_TICKS) {
            moves.extend(match (self.taps, descent) {
                ((dx, 1..), _) => Some(if dx < 0 { Move::Left } else { Move::Right }),
                (_, Descent::Instant) => (self.age > 0).then_some(Move::HardDrop),
                (_, Descent::Classic(_)) => (player.soft_drop == 0).then_some(Move::SoftDrop(1)),
            });
            self.taps.1 = self.taps.1.saturating_sub(1);
        }
        self.age += 1;
        moves
    }
}

/// The turns and the taps that leave the best board once the `next` piece is down too.
fn best_plan(board: &Board, start: Piece, next: Kind, descent: Descent) -> Option<(&'static [Turn], (i8, u32))> {
    let mut plans = Vec::new();
    for turns in TURNS {
        let Some(turned) = turns.iter().try_fold(start, |piece, &turn| descent.turned(board, piece, turn)) else {
            continue;
        };
        plans.push((board.dropped(turned), (turns, (0, 0))));
        for dx in [-1, 1] {
            let mut piece = turned;
            for tap in 0..COLUMNS as u32 {
                let Some(shifted) = descent.before_tap(board, piece, tap).and_then(|at| board.shifted(at, dx, 0))
                else {
                    break;
                };
                piece = shifted;
                plans.push((board.dropped(piece), (turns, (dx, tap + 1))));
            }
        }
    }
    plans.retain(|&(piece, _)| !locks_out(piece));
    // The first of equals has the fewest turns.
    plans.into_iter().rev().max_by_key(|&(piece, _)| worth(*board, piece, next)).map(|(_, plan)| plan)
}

fn worth(mut board: Board, piece: Piece, next: Kind) -> Option<i32> {
    let judge = |board: Board| Weights::PLAIN.of_board(board, 0, 0);
    board.place(piece);
    let mut best = None;
    Reach::new(&board, board.entry(next)?).for_each(|placement| {
        let mut after = board;
        after.place(placement.piece);
        best = best.max(Some(judge(after)));
    });
    // The second piece may not get there, so the board between counts too.
    Some(best? + judge(board))
}
