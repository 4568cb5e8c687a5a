//! The piece in play: gravity, and the delay before it locks.

use serde::{Deserialize, Serialize};

use super::{Piece, Spin, board::Board, piece::Turn, reach::Placement};
use crate::rules::{Invalid, TICKS_PER_SECOND};

/// Ticks that a piece may rest before it locks.
pub(crate) const LOCK_DELAY: u8 = 30;
/// How often a move may restart that delay, between one lowest row and the next.
const LOCK_RESETS: u8 = 15;
const MOST_ROWS_A_TICK: u64 = 20;
/// `(0.8 - 0.007 (level - 1)) ^ (level - 1)` seconds, for levels 1 to 19.
const MICROSECONDS_A_ROW: [u64; 19] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976, 28_218, 18_153,
    11_439, 7_059, 4_264, 2_520, 1_457, 824,
];
/// A whole row, in the units of [`Falling::sag`].
const ROW: u64 = 6_000_000;

/// How far gravity pulls a piece in a tick.
fn gravity(level: u32) -> u64 {
    let micros = MICROSECONDS_A_ROW[(level as usize).clamp(1, MICROSECONDS_A_ROW.len()) - 1];
    (ROW * 1_000_000).div_ceil(micros * u64::from(TICKS_PER_SECOND))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Falling {
    pub piece: Piece,
    /// What it would score as if it locked now.
    pub spin: Spin,
    /// It came out of the hold, or in place of a piece that went in.
    pub swapped: bool,
    /// Ticks of the lock delay that have run.
    pub rested: u8,
    /// Shifts and turns pressed for it.
    pub presses: u8,
    /// How far it is towards the next row down.
    sag: u64,
    resets: u8,
    lowest_row: i8,
}

impl Falling {
    pub(super) fn new(piece: Piece, swapped: bool) -> Self {
        Self { piece, spin: Spin::None, swapped, rested: 0, presses: 0, sag: 0, resets: 0, lowest_row: piece.bottom() }
    }

    pub fn placement(&self) -> Placement {
        Placement { piece: self.piece, spin: self.spin }
    }

    pub(super) fn shift(&mut self, board: &Board, dx: i8) -> bool {
        let Some(piece) = board.shifted(self.piece, dx, 0) else { return false };
        self.restart_delay(board);
        self.go(piece, Spin::None);
        true
    }

    pub(super) fn turn(&mut self, board: &Board, turn: Turn) -> bool {
        let Some(turned) = board.turned(self.piece, turn) else { return false };
        // A kick upwards costs a reset even in the air, or spinning at a wall could outclimb gravity for ever.
        if turned.lifted {
            if !self.spend_reset() {
                return false;
            }
        } else {
            self.restart_delay(board);
        }
        self.go(turned.piece, turned.spin);
        true
    }

    /// Moves down as many of `rows` as are free, and returns how many that was.
    pub(super) fn descend(&mut self, board: &Board, rows: u64) -> u64 {
        let mut fallen = 0;
        while fallen < rows
            && let Some(piece) = board.shifted(self.piece, 0, -1)
        {
            self.go(piece, Spin::None);
            fallen += 1;
        }
        fallen
    }

    /// Lets a tick pass under `speed` times the level's gravity, and returns the rows fallen.
    pub(super) fn tick(&mut self, board: &Board, level: u32, speed: u16) -> u64 {
        if self.is_resting(board) {
            self.sag = 0;
            self.rested += 1;
            return 0;
        }
        self.sag += gravity(level) * u64::from(speed);
        let rows = (self.sag / ROW).min(MOST_ROWS_A_TICK);
        self.sag %= ROW;
        self.descend(board, rows)
    }

    pub fn is_resting(&self, board: &Board) -> bool {
        board.shifted(self.piece, 0, -1).is_none()
    }

    fn restart_delay(&mut self, board: &Board) {
        if self.rested > 0 || self.is_resting(board) {
            self.spend_reset();
        }
    }

    fn spend_reset(&mut self) -> bool {
        let has_one = self.resets < LOCK_RESETS;
        if has_one {
            (self.resets, self.rested) = (self.resets + 1, 0);
        }
        has_one
    }

    fn go(&mut self, piece: Piece, spin: Spin) {
        (self.piece, self.spin) = (piece, spin);
        if piece.bottom() < self.lowest_row {
            (self.lowest_row, self.resets, self.rested) = (piece.bottom(), 0, 0);
        }
    }

    pub(super) fn validate(&self, board: &Board) -> Result<(), Invalid> {
        Invalid::unless(board.fits(self.piece), "the falling piece is off the field or in the stack")?;
        let in_range = self.rested < LOCK_DELAY && self.resets <= LOCK_RESETS && self.sag < ROW;
        Invalid::unless(in_range, "a timer of the falling piece has run past its end")
    }
}
