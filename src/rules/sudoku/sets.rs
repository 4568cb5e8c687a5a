//! Sets of cells and of digits, a bit for each. A set is also an iterator over its members.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use super::cell::{Cell, Digit, Unit};
use crate::rules::Invalid;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cells(u128);

/// Some of the nine digits, such as a cell's notes. It iterates over them in
/// order, and is stored as the number that they spell: 159, or 0 for none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Digits(u16);

macro_rules! bit_set {
    ($set:ident of $member:ident from $first:literal) => {
        impl $set {
            pub(crate) const NONE: Self = Self(0);

            #[inline]
            pub(crate) const fn of(member: $member) -> Self {
                Self(1 << member.index())
            }

            #[inline]
            pub(crate) const fn has(self, member: $member) -> bool {
                self.0 >> member.index() & 1 == 1
            }

            #[inline]
            pub(crate) const fn size(self) -> usize {
                self.0.count_ones() as usize
            }

            #[inline]
            pub(crate) const fn is_none(self) -> bool {
                self.0 == 0
            }

            /// The member, if there is exactly one.
            #[inline]
            pub(crate) fn only(mut self) -> Option<$member> {
                self.next().filter(|_| self.is_none())
            }
        }

        impl Iterator for $set {
            type Item = $member;

            #[inline]
            fn next(&mut self) -> Option<$member> {
                let lowest = (self.0 != 0).then(|| $member(self.0.trailing_zeros() as u8 + $first));
                self.0 &= self.0.wrapping_sub(1);
                lowest
            }
        }

        impl FromIterator<$member> for $set {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::NONE, |set, member| set | Self::of(member))
            }
        }

        impl BitAnd for $set {
            type Output = Self;

            #[inline]
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl BitOr for $set {
            type Output = Self;

            #[inline]
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl Sub for $set {
            type Output = Self;

            #[inline]
            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl BitOrAssign for $set {
            #[inline]
            fn bitor_assign(&mut self, other: Self) {
                *self = *self | other;
            }
        }

        impl SubAssign for $set {
            #[inline]
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }
    };
}

bit_set!(Cells of Cell from 0);
bit_set!(Digits of Digit from 1);

impl Digits {
    pub(crate) const ALL: Self = Self(0o777);

    /// Bit 0 stands for 1.
    pub(crate) const fn bits(self) -> u16 {
        self.0
    }
}

impl From<Digits> for u32 {
    fn from(digits: Digits) -> Self {
        digits.fold(0, |number, digit| 10 * number + Self::from(digit.0))
    }
}

impl TryFrom<u32> for Digits {
    type Error = Invalid;

    fn try_from(number: u32) -> Result<Self, Invalid> {
        let digits: Self = number.to_string().bytes().filter_map(|figure| Digit::new(figure - b'0')).collect();
        Invalid::unless(u32::from(digits) == number, "notes are digits from 1 to 9, in order").map(|()| digits)
    }
}

impl Cells {
    pub const ALL: Self = Self((1 << 81) - 1);

    #[inline]
    pub const fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// The cells that are peers of every one of these.
    #[inline]
    pub fn common_peers(self) -> Self {
        self.fold(Self::ALL, |common, cell| common & cell.peers())
    }

    /// The units that hold all of these, a box before a line.
    pub fn shared_units(self) -> impl Iterator<Item = Unit> {
        self.take(1).flat_map(Cell::units).filter(move |unit| self.is_within(unit.cells()))
    }
}

static UNIT_CELLS: [Cells; 27] = {
    let mut units = [Cells::NONE; 27];
    let mut index = 0;
    while index < 3 * 81 {
        let cell = Cell(index / 3);
        units[cell.units()[index as usize % 3].0 as usize].0 |= Cells::of(cell).0;
        index += 1;
    }
    units
};

static PEERS: [Cells; 81] = {
    let mut peers = [Cells::NONE; 81];
    let mut index = 0;
    while index < 3 * 81 {
        let cell = Cell(index / 3);
        peers[cell.index()].0 |= UNIT_CELLS[cell.units()[index as usize % 3].0 as usize].0 & !Cells::of(cell).0;
        index += 1;
    }
    peers
};

impl Unit {
    #[inline]
    pub(crate) fn cells(self) -> Cells {
        UNIT_CELLS[usize::from(self.0)]
    }
}

impl Cell {
    /// The 20 other cells of its box, row and column.
    #[inline]
    pub(crate) fn peers(self) -> Cells {
        PEERS[self.index()]
    }
}
