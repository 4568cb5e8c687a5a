//! Which cells are filled, and how a piece moves among them.

use super::{COLUMNS, Kind, Piece, ROWS, Spin, VISIBLE_ROWS, piece::Turn};

/// The bits of a column that are on the field.
pub(crate) const ALL_ROWS: u64 = (1 << ROWS) - 1;
/// The index of the kick that makes any T-spin a full one.
pub(crate) const LAST_KICK: usize = 4;

/// One word a column, with the bottom row in bit 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Board(pub [u64; COLUMNS]);

/// A piece after a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turned {
    pub piece: Piece,
    pub spin: Spin,
    /// Whether the kick raised it.
    pub lifted: bool,
}

impl Board {
    /// Walls, floor and ceiling count as filled.
    #[inline]
    pub fn is_filled(&self, x: i8, y: i8) -> bool {
        !(0..ROWS).contains(&y) || self.0.get(x as usize).is_none_or(|column| column >> y & 1 == 1)
    }

    #[inline]
    pub fn fits(&self, piece: Piece) -> bool {
        piece.cells().into_iter().all(|(x, y)| !self.is_filled(x, y))
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [0; COLUMNS]
    }

    #[inline]
    pub fn heights(&self) -> [i32; COLUMNS] {
        self.0.map(|column| (u64::BITS - column.leading_zeros()) as i32)
    }

    /// A new piece, a row down if there is room. None if its first cells are taken.
    pub fn entry(&self, kind: Kind) -> Option<Piece> {
        let piece = Piece::spawned(kind);
        self.fits(piece).then(|| self.shifted(piece, 0, -1).unwrap_or(piece))
    }

    #[inline]
    pub fn shifted(&self, piece: Piece, dx: i8, dy: i8) -> Option<Piece> {
        Some(piece.moved(dx, dy)).filter(|&moved| self.fits(moved))
    }

    /// `piece`, moved again and again until something stops it.
    pub fn slid(&self, mut piece: Piece, dx: i8, dy: i8) -> Piece {
        while let Some(moved) = self.shifted(piece, dx, dy) {
            piece = moved;
        }
        piece
    }

    pub fn dropped(&self, piece: Piece) -> Piece {
        self.slid(piece, 0, -1)
    }

    /// `piece` after the first kick that fits.
    pub fn turned(&self, piece: Piece, turn: Turn) -> Option<Turned> {
        let unkicked = Piece { facing: piece.facing.turned(turn), ..piece };
        let (_, in_place) = piece.kind.kicks(piece.facing, turn).next()?;
        piece.kind.kicks(piece.facing, turn).enumerate().find_map(|(kick, (dx, dy))| {
            let piece = self.shifted(unkicked, dx, dy)?;
            Some(Turned { piece, spin: self.spin(piece, kick == LAST_KICK), lifted: dy > in_place })
        })
    }

    /// The three-corner rule, for a piece that has just turned.
    pub fn spin(&self, piece: Piece, took_last_kick: bool) -> Spin {
        if piece.kind != Kind::T {
            return Spin::None;
        }
        // Clockwise from the top left, so that the two beside the nub start at the facing's number.
        let corners = [(-1, 1), (1, 1), (1, -1), (-1, -1)].map(|(dx, dy)| self.is_filled(piece.x + dx, piece.y + dy));
        let front = piece.facing as usize;
        match corners.into_iter().filter(|&filled| filled).count() {
            0..3 => Spin::None,
            _ if took_last_kick || (corners[front] && corners[(front + 1) % 4]) => Spin::Full,
            _ => Spin::Mini,
        }
    }

    /// Fills the cells of a piece that fits, takes out the full rows, and returns how many there were.
    #[inline]
    pub fn place(&mut self, piece: Piece) -> u8 {
        for (x, y) in piece.cells() {
            self.0[x as usize] |= 1 << y;
        }
        let mut full = self.0.iter().fold(ALL_ROWS, |full, column| full & column);
        let mut lines = 0;
        while full != 0 {
            let below = (1 << full.trailing_zeros()) - 1;
            self.0 = self.0.map(|column| column & below | column >> 1 & !below);
            full = full >> 1 & !below;
            lines += 1;
        }
        lines
    }
}

/// Whether a piece that locks here ends the game: all of it is above the visible field.
#[inline]
pub(crate) fn locks_out(piece: Piece) -> bool {
    piece.y >= VISIBLE_ROWS && piece.bottom() >= VISIBLE_ROWS
}
