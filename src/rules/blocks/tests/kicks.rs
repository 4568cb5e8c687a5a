//! Each kick by itself, against the tables as SRS is usually written.

use super::*;
use crate::rules::blocks::{
    board::{ALL_ROWS, Board},
    piece::{Offset, Turn},
    reach::Reach,
};
use Facing::*;

type Table = [(Facing, Turn, [Offset; 5]); 8];

const COMMON: Table = [
    (North, Turn::Right, [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)]),
    (East, Turn::Left, [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)]),
    (East, Turn::Right, [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)]),
    (South, Turn::Left, [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)]),
    (South, Turn::Right, [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)]),
    (West, Turn::Left, [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)]),
    (West, Turn::Right, [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)]),
    (North, Turn::Left, [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)]),
];
const LONG: Table = [
    (North, Turn::Right, [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)]),
    (East, Turn::Left, [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)]),
    (East, Turn::Right, [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)]),
    (South, Turn::Left, [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)]),
    (South, Turn::Right, [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)]),
    (West, Turn::Left, [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)]),
    (West, Turn::Right, [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)]),
    (North, Turn::Left, [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)]),
];

/// A piece in a box that stays where it is.
fn in_box(kind: Kind, facing: Facing) -> Piece {
    let (x, y) = if kind == Kind::I { [(4, 10), (5, 10), (5, 9), (4, 9)][facing as usize] } else { (4, 10) };
    at(kind, facing, x, y)
}

/// Solid, but for the cells of `pieces`.
fn carved(pieces: &[Piece]) -> Board {
    let mut board = Board([ALL_ROWS; COLUMNS]);
    for (x, y) in pieces.iter().flat_map(|piece| piece.cells()) {
        board.0[x as usize] &= !(1 << y);
    }
    board
}

#[test]
fn each_kick_is_taken_when_it_is_the_first_that_fits() {
    let mut taken = 0;
    for kind in Kind::ALL.into_iter().filter(|&kind| kind != Kind::O) {
        for (from, turn, kicks) in if kind == Kind::I { LONG } else { COMMON } {
            let start = in_box(kind, from);
            let ends = kicks.map(|(dx, dy)| in_box(kind, from.turned(turn)).moved(dx, dy));
            let tried: Vec<_> = kind.kicks(from, turn).map(|(dx, dy)| (start.x + dx, start.y + dy)).collect();
            assert_eq!(tried, ends.map(|end| (end.x, end.y)), "{kind:?} {from:?} {turn:?}");
            for (index, end) in ends.into_iter().enumerate() {
                let board = carved(&[start, end]);
                let first = ends.into_iter().find(|&end| board.fits(end));
                assert_eq!(board.turned(start, turn).map(|turned| turned.piece), first, "{start:?} kick {index}");
                if first == Some(end) {
                    taken += 1;
                    let mut is_found = false;
                    Reach::new(&board, start).for_each(|found| is_found |= found.piece.covers(board.dropped(end)));
                    assert!(is_found, "the search misses {start:?} {turn:?} kick {index}");
                }
            }
        }
    }
    // Of the 240, four can never be taken: wherever they fit, an earlier one does too.
    assert_eq!(taken, 236);
}

#[test]
fn a_turn_with_no_room_is_refused() {
    let piece = in_box(Kind::L, North);
    for turn in [Turn::Left, Turn::Right, Turn::Half] {
        assert_eq!(carved(&[piece]).turned(piece, turn), None);
    }
}

#[test]
fn an_o_turns_in_place() {
    for facing in Facing::ALL {
        for turn in [Turn::Left, Turn::Right, Turn::Half] {
            let piece = in_box(Kind::O, facing);
            assert!(Board::default().turned(piece, turn).unwrap().piece.covers(piece));
        }
    }
}

#[test]
fn a_half_turn_kicks_off_the_floor_and_both_walls() {
    let turned = |facing, x, y| Board::default().turned(at(Kind::T, facing, x, y), Turn::Half).unwrap().piece;
    assert_eq!(turned(North, 4, 9), at(Kind::T, South, 4, 9));
    assert_eq!(turned(North, 4, 0), at(Kind::T, South, 4, 1));
    assert_eq!(turned(East, 0, 9), at(Kind::T, West, 1, 9));
    assert_eq!(turned(West, 9, 9), at(Kind::T, East, 8, 9));
}

#[test]
fn the_half_turn_can_be_ruled_out() {
    let mut game = Blocks::new(Terms { half_turn: false, ..Terms::new(Goal::Sprint) }, 1);
    assert_eq!(game.apply(&Action::One(Move::TurnHalf)), Err(Refusal::NotInThisGame));
}
