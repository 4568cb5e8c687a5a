//! The seven pieces, and the Super Rotation System's kicks.

use serde::{Deserialize, Serialize};

/// A step across and up the field.
pub(crate) type Offset = (i8, i8);

/// One of the seven shapes, named for the letter that it looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is its letter")]
pub enum Kind {
    I,
    O,
    T,
    J,
    L,
    S,
    Z,
}

impl Kind {
    pub(crate) const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::J, Self::L, Self::S, Self::Z];

    pub(crate) fn letter(self) -> char {
        char::from(b"IOTJLSZ"[self as usize])
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter() == letter)
    }

    /// Its cells, from the one that it turns about.
    #[inline]
    pub(crate) fn cells(self, facing: Facing) -> [Offset; 4] {
        SHAPES[self as usize][facing as usize]
    }

    /// The shifts to try, in order, when it turns from `from`.
    #[inline]
    pub(crate) fn kicks(self, from: Facing, turn: Turn) -> impl Iterator<Item = Offset> {
        let table = match self {
            Self::I => &I_OFFSETS,
            Self::O => &O_OFFSETS,
            _ => &COMMON_OFFSETS,
        };
        let (before, after) = (table[from as usize], table[from.turned(turn) as usize]);
        let tries = if turn == Turn::Half { HALF_TURN_KICKS.len() } else { before.len() };
        (0..tries).map(move |index| {
            let (index, (dx, dy)) = if turn == Turn::Half { (0, HALF_TURN_KICKS[index]) } else { (index, (0, 0)) };
            (before[index].0 - after[index].0 + dx, before[index].1 - after[index].1 + dy)
        })
    }
}

/// By kind and facing.
static SHAPES: [[[Offset; 4]; 4]; 7] = [
    facings([(-1, 0), (0, 0), (1, 0), (2, 0)]),
    facings([(0, 0), (1, 0), (0, 1), (1, 1)]),
    facings([(-1, 0), (0, 0), (1, 0), (0, 1)]),
    facings([(-1, 0), (0, 0), (1, 0), (-1, 1)]),
    facings([(-1, 0), (0, 0), (1, 0), (1, 1)]),
    facings([(-1, 0), (0, 0), (0, 1), (1, 1)]),
    facings([(-1, 1), (0, 1), (0, 0), (1, 0)]),
];

const fn facings(north: [Offset; 4]) -> [[Offset; 4]; 4] {
    const fn turned([a, b, c, d]: [Offset; 4]) -> [Offset; 4] {
        [(a.1, -a.0), (b.1, -b.0), (c.1, -c.0), (d.1, -d.0)]
    }
    [north, turned(north), turned(turned(north)), turned(turned(turned(north)))]
}

// A kick is the old facing's offset less the new one's. The first offsets of I and O are not zero: those two turn
// about a corner between cells, and this puts them back after turning about a cell.
static COMMON_OFFSETS: [&[Offset]; 4] = [
    &[(0, 0); 5],
    &[(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    &[(0, 0); 5],
    &[(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
static I_OFFSETS: [&[Offset]; 4] = [
    &[(0, 0), (-1, 0), (2, 0), (-1, 0), (2, 0)],
    &[(-1, 0), (0, 0), (0, 0), (0, 1), (0, -2)],
    &[(-1, 1), (1, 1), (-2, 1), (1, 0), (-2, 0)],
    &[(0, 1), (0, 1), (0, 1), (0, -1), (0, 2)],
];
static O_OFFSETS: [&[Offset]; 4] = [&[(0, 0)], &[(0, -1)], &[(-1, -1)], &[(-1, 0)]];
/// SRS has no half turn. These free a piece from the floor and from either wall.
const HALF_TURN_KICKS: [Offset; 4] = [(0, 0), (0, 1), (1, 0), (-1, 0)];

/// Which way the top of a piece points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Facing {
    /// As it appears.
    North,
    /// Turned right.
    East,
    /// Turned twice.
    South,
    /// Turned left.
    West,
}

impl Facing {
    pub(crate) const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    #[inline]
    pub(crate) fn turned(self, turn: Turn) -> Self {
        Self::ALL[(self as usize + turn as usize) % 4]
    }
}

/// Counted in quarters, clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Right = 1,
    Half = 2,
    Left = 3,
}

/// Whether a T was turned into a tight place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Spin {
    /// It was not.
    #[default]
    None,
    /// Three of its corners are filled, but not both of those beside its nub.
    Mini,
    /// Three corners are filled, and either both beside the nub are or it took the last kick.
    Full,
}

/// A piece somewhere on the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Piece {
    /// Its shape.
    pub kind: Kind,
    /// How it is turned.
    pub facing: Facing,
    /// The column of the cell that it turns about; 0 is at the left.
    pub x: i8,
    /// The row of that cell; 0 is at the bottom.
    pub y: i8,
}

impl Piece {
    /// Where a new piece appears: just above the visible field.
    pub(crate) const fn spawned(kind: Kind) -> Self {
        Self { kind, facing: Facing::North, x: 4, y: super::VISIBLE_ROWS }
    }

    /// The column and row of each of its cells.
    #[inline]
    pub fn cells(self) -> [(i8, i8); 4] {
        self.kind.cells(self.facing).map(|(dx, dy)| (self.x.wrapping_add(dx), self.y.wrapping_add(dy)))
    }

    #[inline]
    pub(crate) fn moved(self, dx: i8, dy: i8) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }

    /// The row of its lowest cell.
    #[inline]
    pub(crate) fn bottom(self) -> i8 {
        self.cells().into_iter().fold(i8::MAX, |lowest, (_, y)| lowest.min(y))
    }

    /// Whether the two cover the same cells, as an S does when turned twice.
    pub(crate) fn covers(self, other: Self) -> bool {
        let cells = other.cells();
        self.cells().iter().all(|cell| cells.contains(cell))
    }
}
