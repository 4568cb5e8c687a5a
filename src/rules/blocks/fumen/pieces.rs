//! Our pieces, as a fumen names them.

use fumen::{PieceType, RotationState};

use super::limits::FUMEN_ROWS;
use crate::rules::blocks::{COLUMNS, Facing, Kind, Piece};

/// By [`Kind`].
pub const PIECE_TYPES: [PieceType; 7] =
    [PieceType::I, PieceType::O, PieceType::T, PieceType::J, PieceType::L, PieceType::S, PieceType::Z];
/// By [`Facing`].
pub const ROTATIONS: [RotationState; 4] =
    [RotationState::North, RotationState::East, RotationState::South, RotationState::West];

pub fn is_on_field(piece: Piece) -> bool {
    piece.cells().iter().all(|&(x, y)| (0..COLUMNS as i8).contains(&x) && (0..FUMEN_ROWS as i8).contains(&y))
}

pub fn piece_of(piece: fumen::Piece) -> Option<Piece> {
    Some(Piece {
        kind: Kind::ALL[PIECE_TYPES.iter().position(|&kind| kind == piece.kind)?],
        facing: Facing::ALL[ROTATIONS.iter().position(|&rotation| rotation == piece.rotation)?],
        x: piece.x.try_into().ok()?,
        y: piece.y.try_into().ok()?,
    })
}
