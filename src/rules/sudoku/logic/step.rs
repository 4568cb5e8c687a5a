//! One deduction: what it shows, and why.

use super::{Candidates, Effect, Forcing, Technique};
use crate::rules::sudoku::{Cell, Cells, Digit, Digits, Rating, Unit};

#[derive(Clone, Debug)]
pub struct Step {
    pub technique: Technique,
    pub rating: Rating,
    pub effect: Effect,
    pub reason: Reason,
}

impl Step {
    pub fn new(technique: Technique, tenths: u8, effect: Effect, reason: Reason) -> Self {
        Self { technique, rating: Rating(tenths), effect, reason }
    }
}

/// A link in a chain: the claim that one of some cells, often a single one, holds a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub digit: Digit,
    pub cells: Cells,
}

impl Node {
    pub fn single(cell: Cell, digit: Digit) -> Self {
        Self { digit, cells: Cells::of(cell) }
    }
}

#[derive(Clone, Debug)]
pub enum Reason {
    /// The digit has one place left in this unit.
    OnlyPlace(Unit),
    /// The cell has one digit left.
    OnlyDigit,
    /// Within one unit, the digit lies only where a second crosses it.
    Locked { digit: Digit, within: Unit, crossing: Unit },
    /// Some cells can hold only as many digits as there are cells.
    Naked { unit: Unit, cells: Cells, digits: Digits },
    /// Some digits fit only in as many cells as there are digits.
    Hidden { unit: Unit, cells: Cells, digits: Digits },
    /// In some lines, the digit lies only in as many lines that cross them.
    Fish { digit: Digit, lines: Vec<Unit>, crossing: Vec<Unit> },
    /// The pincer holds `shared` or `link`. If `link`, the group loses that and must use `shared`.
    Wing { pincer: Cell, group: Cells, link: Digit, shared: Digit },
    /// If the first node is false, the second is true, so the third is false,
    /// and so on to the last, which is true. So one of the ends is true.
    Chain(Vec<Node>),
    /// Without one of the `extras`, these cells would give the puzzle two solutions.
    Deadly { cells: Cells, extras: Candidates, escape: Escape },
    /// The fish holds, or else one of its fins is true.
    Finned(FinnedFish),
    /// Two or three sets. What each must hold, the next loses, and the last must hold
    /// what the first was supposed to lose. So that digit is in the first or the last.
    /// Two sets that are linked twice are told as three, of which the last is the first again.
    AlmostLocked(Vec<SetLink>),
    /// What follows from supposing some candidates true, link by link.
    Forcing(Forcing),
}

/// In `lines`, the digit lies only in as many `crossing` lines, and in the `fins`, which share a box.
#[derive(Clone, Debug)]
pub struct FinnedFish {
    pub digit: Digit,
    pub lines: Vec<Unit>,
    pub crossing: Vec<Unit>,
    pub fins: Cells,
    pub fin_box: Unit,
}

/// An almost locked set in a chain: if its cells lose `without`, one of them holds `with`.
#[derive(Clone, Copy, Debug)]
pub struct SetLink {
    pub cells: Cells,
    pub without: Digit,
    pub with: Digit,
}

/// What follows from knowing that one of a deadly pattern's extra candidates is true.
#[derive(Clone, Copy, Debug)]
pub enum Escape {
    /// They are all in one cell.
    OneCell,
    /// They are all the same digit.
    OneDigit,
    /// As if in one cell, they make a naked set with these other cells of a unit.
    Set(Unit, Cells),
    /// They are in two cells, one of which must hold this digit for this unit.
    Locked(Unit, Digit),
}
