//! The console rules of 1989: how pieces turn, fall, are dealt and score.

use serde::{Deserialize, Serialize};

use super::{Facing, Kind, Piece, VISIBLE_ROWS, piece::Turn};
use crate::rules::{Invalid, Rng};

pub(crate) const HIGHEST_START: u8 = 19;
/// Ticks before a held direction repeats, and between its repeats.
pub(crate) const REPEAT_DELAY: u8 = 16;
pub(crate) const REPEAT_RATE: u8 = 6;
/// The first piece hangs for this long, unless it is pushed down.
const OPENING_WAIT: u8 = 96;
const SOFT_DROP_TICKS: u8 = 2;
/// By level, from 0. Later levels are as the last.
const TICKS_A_ROW: [u8; 30] =
    [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1];
/// By the lines cleared, on level 0.
const POINTS: [u64; 5] = [0, 40, 100, 300, 1200];
/// The faces of the die, each with what it adds to the next piece's second roll. The eighth face is blank.
const FACES: [(Kind, usize); 7] =
    [(Kind::T, 2), (Kind::J, 7), (Kind::Z, 8), (Kind::O, 10), (Kind::S, 11), (Kind::L, 14), (Kind::I, 18)];

/// A blank or a repeat is rolled again, once. That roll favours one piece, which depends on the last.
pub(super) fn roll(last: Option<Kind>, rng: &mut Rng) -> Kind {
    let sides = FACES.len() + 1;
    let first = FACES.get(rng.below(sides)).map(|&(kind, _)| kind).filter(|&kind| Some(kind) != last);
    first.unwrap_or_else(|| {
        let bias = FACES.iter().find(|&&(kind, _)| Some(kind) == last).map_or(0, |&(_, bias)| bias);
        FACES[(rng.below(sides) + bias) % FACES.len()].0
    })
}

/// A new piece has its flat side up, in the top row.
pub(crate) fn spawned(kind: Kind) -> Piece {
    Piece { kind, facing: Facing::South, x: 5, y: VISIBLE_ROWS - 1 }
}

/// There are no kicks. I, S and Z have one upright position, which leans to the right.
pub(crate) fn turned(piece: Piece, turn: Turn) -> Piece {
    let facing = match (piece.kind, piece.facing) {
        (Kind::T | Kind::J | Kind::L, facing) => facing.turned(turn),
        (Kind::I, Facing::South) => Facing::West,
        (Kind::S | Kind::Z, Facing::South) => Facing::East,
        _ => Facing::South,
    };
    Piece { facing, ..piece }
}

/// The lines at which a game first leaves its starting level.
fn first_change(start: u32) -> u32 {
    (10 * start + 10).min((10 * start).saturating_sub(50).max(100))
}

pub(crate) fn level(start: u8, lines: u32) -> u32 {
    u32::from(start) + lines.checked_sub(first_change(start.into())).map_or(0, |since| 1 + since / 10)
}

/// The lines cleared on the present level, and how many it has.
pub(crate) fn lines_of_level(start: u8, lines: u32) -> (u32, u32) {
    let first = first_change(start.into());
    if lines < first { (lines, first) } else { (lines % 10, 10) }
}

/// `level` is the one that the clear leaves the game on.
pub(crate) fn points(lines: u8, level: u32) -> u64 {
    POINTS[usize::from(lines)] * (u64::from(level) + 1)
}

pub(crate) fn ticks_a_row(level: u32) -> u8 {
    TICKS_A_ROW[(level as usize).min(TICKS_A_ROW.len() - 1)]
}

/// The wait after `piece` locks: 10 ticks in the bottom two rows, and two more for each four above, up to 18.
pub(super) fn entry_delay(piece: Piece) -> u8 {
    10 + 2 * ((piece.y + 2) / 4).clamp(0, 4) as u8
}

/// What a clear adds to that. Its five steps fall on every fourth tick of the clock.
pub(super) fn clear_delay(clock: u32) -> u8 {
    20 - (clock % 4) as u8
}

/// What a classic game counts from tick to tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Counters {
    /// Ticks that the first piece has yet to hang.
    wait: u8,
    /// Ticks since the piece appeared, or last went down.
    fall: u8,
    /// Ticks of soft drop since it began, or last lowered the piece.
    push: u8,
    /// The rows that the present soft drop has gained.
    pub(super) pushed_rows: u8,
    /// Pieces dealt since the last I.
    pub drought: u32,
}

/// What takes a piece down a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pull {
    Gravity,
    SoftDrop,
}

impl Counters {
    pub(super) const OPENING: Self = Self { wait: OPENING_WAIT, fall: 0, push: 0, pushed_rows: 0, drought: 0 };

    pub(super) fn note_entry(&mut self, kind: Kind) {
        let drought = if kind == Kind::I { 0 } else { self.drought.saturating_add(1) };
        *self = Self { wait: self.wait, drought, ..Self::OPENING };
    }

    /// Lets a tick pass, and says what pulls the piece down in it.
    pub(super) fn tick(&mut self, level: u32, is_pushed: bool) -> Option<Pull> {
        self.fall = self.fall.saturating_add(1);
        if is_pushed {
            (self.wait, self.push) = (0, self.push + 1);
        } else {
            (self.push, self.pushed_rows) = (0, 0);
        }
        if self.wait > 0 {
            self.wait -= 1;
            return None;
        }
        let pull = if self.push > SOFT_DROP_TICKS {
            self.push = 1;
            Pull::SoftDrop
        } else {
            (self.fall >= ticks_a_row(level)).then_some(Pull::Gravity)?
        };
        self.fall = 0;
        Some(pull)
    }

    pub(super) fn validate(&self) -> Result<(), Invalid> {
        let in_range = self.wait <= OPENING_WAIT && self.push <= SOFT_DROP_TICKS;
        Invalid::unless(in_range, "a counter of the classic rules has run past its end")
    }
}
