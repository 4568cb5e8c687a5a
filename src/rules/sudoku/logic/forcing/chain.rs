//! What a forcing chain is made of.

use crate::rules::sudoku::{
    Cell, Cells, Digit, Digits, Unit,
    logic::{Board, Candidate},
};

/// Something that has exactly one answer in the finished grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Which digit a cell holds.
    Digit(Cell),
    /// Where a digit goes in a unit.
    Place(Digit, Unit),
}

impl Choice {
    pub(super) const COUNT: usize = 81 + 9 * 27;

    pub fn all() -> impl Iterator<Item = Self> {
        let places = Unit::all().flat_map(|unit| Digit::all().map(move |digit| Self::Place(digit, unit)));
        Cell::all().map(Self::Digit).chain(places)
    }

    /// The four that a candidate is an answer to.
    pub(super) fn of((cell, digit): Candidate) -> [Self; 4] {
        let [first, second, third] = cell.units().map(|unit| Self::Place(digit, unit));
        [Self::Digit(cell), first, second, third]
    }

    /// Its place in [`all`](Self::all).
    pub(super) const fn index(self) -> usize {
        match self {
            Self::Digit(cell) => cell.index(),
            Self::Place(digit, unit) => 81 + 9 * unit.0 as usize + digit.index(),
        }
    }

    /// Where its answers lie.
    pub fn cells(self) -> Cells {
        match self {
            Self::Digit(cell) => Cells::of(cell),
            Self::Place(_, unit) => unit.cells(),
        }
    }

    /// The answers that `board` still allows.
    pub fn options(self, board: &Board) -> impl Iterator<Item = Candidate> + use<> {
        let (cells, digits) = match self {
            Self::Digit(cell) => (Cells::of(cell), board.digits(cell)),
            Self::Place(digit, unit) => (board.places_in(digit, unit), Digits::of(digit)),
        };
        cells.flat_map(move |cell| digits.map(move |digit| (cell, digit)))
    }
}

/// A candidate that an earlier link of its branch rules out, by filling its cell or by taking its digit nearby.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exclusion {
    pub candidate: Candidate,
    pub by: Candidate,
}

/// A digit that is forced: `placed` is the only answer to `choice`, once the others are `excluded`.
#[derive(Clone, Debug)]
pub struct Link {
    pub placed: Candidate,
    pub choice: Choice,
    pub excluded: Vec<Exclusion>,
}

/// What follows from one supposition. Each link rests only on that and on the links before it, and none is spare.
#[derive(Clone, Debug)]
pub struct Branch {
    pub supposed: Candidate,
    pub links: Vec<Link>,
    /// What it rules out in the end: all that the step removes, or every answer to a dead end's choice.
    pub ending: Vec<Exclusion>,
}

#[derive(Clone, Debug)]
pub enum Forcing {
    /// A branch for each answer to `choice`. One of them is true, and all rule out the same.
    Cases { choice: Choice, branches: Vec<Branch> },
    /// The branch leaves `choice` with no answer, so what it supposed is false.
    DeadEnd { choice: Choice, branch: Branch },
}

impl Branch {
    /// The last digit that it forces, or else the supposition.
    pub fn last(&self) -> Candidate {
        self.links.last().map_or(self.supposed, |link| link.placed)
    }

    /// Of the digits that one of its links rests on, the one that was forced last.
    pub fn latest_cause(&self, link: &Link) -> Candidate {
        let mut placed = self.links.iter().map(|earlier| earlier.placed);
        placed.rfind(|&cause| link.excluded.iter().any(|exclusion| exclusion.by == cause)).unwrap_or(self.supposed)
    }
}

impl Forcing {
    pub fn choice(&self) -> Choice {
        let (&Self::Cases { choice, .. } | &Self::DeadEnd { choice, .. }) = self;
        choice
    }

    /// In the order in which they are told.
    pub fn moments(&self) -> impl Iterator<Item = Moment<'_>> {
        let of_branches = self.branches().iter().flat_map(|branch| {
            let links = (0..branch.links.len()).map(move |index| Moment::Following(branch, index));
            [Moment::Supposing(branch)].into_iter().chain(links).chain([Moment::Ending(branch)])
        });
        of_branches.chain([Moment::Concluding])
    }

    pub fn branches(&self) -> &[Branch] {
        match self {
            Self::Cases { branches, .. } => branches,
            Self::DeadEnd { branch, .. } => std::slice::from_ref(branch),
        }
    }
}

/// One point in the telling of a forcing chain.
#[derive(Clone, Copy, Debug)]
pub enum Moment<'a> {
    Supposing(&'a Branch),
    /// One of its links, counted from 0.
    Following(&'a Branch, usize),
    Ending(&'a Branch),
    Concluding,
}
