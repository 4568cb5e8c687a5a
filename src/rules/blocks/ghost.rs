//! A race's trail of placed pieces, from which its field at any moment can be had again.

use serde::{Deserialize, Serialize};

use super::{COLUMNS, Facing, Kind, Piece, ROWS, board::Board, garbage::Garbage, terms::DIG_DEPTH};
use crate::rules::Invalid;

/// A longer race leaves no ghost. A dig of 100 rows takes about 400.
const MOST_PIECES: usize = 1000;

/// A number for each piece: the clock, and below it 4 bits of kind, 2 of facing, 4 of column and 6 of row.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Trail(Vec<u64>);

/// How a race stood at some moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    pub board: Board,
    pub lines: u32,
    pub rows_dug: u32,
    /// The bottom rows that are garbage.
    pub garbage_rows: u32,
    /// The piece that is placed next.
    pub coming: Option<Piece>,
}

impl Trail {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn note(&mut self, clock: u32, Piece { kind, facing, x, y }: Piece) {
        if self.len() < MOST_PIECES {
            self.0.push(
                u64::from(clock) << 16 | (kind as u64) << 12 | (facing as u64) << 10 | (x as u64) << 6 | y as u64,
            );
        }
    }

    fn steps(&self) -> impl Iterator<Item = (u64, Piece)> {
        self.0.iter().take(MOST_PIECES).map_while(|&step| {
            let (kind, facing) = (*Kind::ALL.get(step as usize >> 12 & 15)?, Facing::ALL[step as usize >> 10 & 3]);
            Some((step >> 16, Piece { kind, facing, x: (step >> 6 & 15) as i8, y: (step & 63) as i8 }))
        })
    }

    /// Plays it up to `clock`, on a race that was dealt from `seed` with so many rows `to_dig`. It stops at a piece
    /// that does not fit.
    pub fn moment(&self, clock: u32, seed: u64, to_dig: u32) -> Moment {
        let mut now = Moment { board: Board::default(), lines: 0, rows_dug: 0, garbage_rows: 0, coming: None };
        let mut garbage = Garbage::new(seed);
        now.top_up(to_dig, &mut garbage);
        for (placed, piece) in self.steps() {
            if !now.board.fits(piece) {
                break;
            }
            if placed > clock.into() {
                now.coming = Some(piece);
                break;
            }
            now.place(piece);
            now.top_up(to_dig, &mut garbage);
        }
        now
    }

    pub(super) fn validate(&self) -> Result<(), Invalid> {
        Invalid::unless(self.len() <= MOST_PIECES, "its trail of pieces is too long")
    }
}

impl Moment {
    fn place(&mut self, piece: Piece) {
        let cells = piece.cells();
        let is_full = |y: i8| (0..COLUMNS as i8).all(|x| self.board.is_filled(x, y) || cells.contains(&(x, y)));
        let dug = (0..self.garbage_rows as i8).filter(|&y| is_full(y)).count() as u32;
        (self.rows_dug, self.garbage_rows) = (self.rows_dug + dug, self.garbage_rows - dug);
        self.lines += u32::from(self.board.place(piece));
    }

    fn top_up(&mut self, to_dig: u32, garbage: &mut Garbage) {
        while self.garbage_rows < DIG_DEPTH.min(to_dig - self.rows_dug) {
            let hole = garbage.next_hole();
            for (x, column) in self.board.0.iter_mut().enumerate() {
                *column = (*column << 1 | u64::from(x != hole)) & ((1 << ROWS) - 1);
            }
            self.garbage_rows += 1;
        }
    }
}
