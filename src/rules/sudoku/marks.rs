//! What a player may mark a cell with, besides its digit and its notes.

use serde::{Deserialize, Serialize};

use super::{Cell, Digit, Digits};

/// The most links on the grid at once.
pub(crate) const MAX_LINKS: usize = 64;

/// A crayon. The rules give none a meaning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "each is its colour")]
pub enum Colour {
    #[default]
    Blue,
    Orange,
    Green,
    Pink,
    Violet,
    Grey,
}

impl Colour {
    pub(crate) const ALL: [Self; 6] = [Self::Blue, Self::Orange, Self::Green, Self::Pink, Self::Violet, Self::Grey];
}

/// A line that the player draws between two candidates. The rules do not ask whether it is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    /// Where it starts.
    pub from: (Cell, Digit),
    /// Where it ends.
    pub to: (Cell, Digit),
    /// One end must be true. Otherwise it is weak: both cannot be.
    pub is_strong: bool,
}

impl Link {
    pub(super) fn joins_the_same(self, other: Self) -> bool {
        [(other.from, other.to), (other.to, other.from)].contains(&(self.from, self.to))
    }
}

/// A move with a pencil or a crayon. Each takes its mark off if all its cells have it, and otherwise puts it on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Marking {
    /// A note, in those of the cells that are blank.
    Notes(Vec<Cell>, Digit),
    /// A corner mark, in those of the cells that are blank.
    Corners(Vec<Cell>, Digit),
    /// The colour of whole cells.
    Cells(Vec<Cell>, Colour),
    /// The colour of one candidate, in those of the cells that are blank.
    Candidates(Vec<Cell>, Digit, Colour),
    /// A link, in place of any other between its ends.
    Link(Link),
    /// Does to each cell what [`Action::Erase`](super::Action::Erase) does to one.
    Erase(Vec<Cell>),
    /// Takes off every colour and link.
    Wipe,
}

/// The marks of one cell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Marks {
    /// The candidates that the player took out, as against those never noted.
    #[serde(skip_serializing_if = "is_default")]
    pub removed: Digits,
    #[serde(skip_serializing_if = "is_default")]
    pub corners: Digits,
    #[serde(skip_serializing_if = "is_default")]
    pub colour: Option<Colour>,
    /// In the order of their digits.
    #[serde(skip_serializing_if = "is_default")]
    pub candidate_colours: Vec<(Digit, Colour)>,
    /// Those that start here.
    #[serde(skip_serializing_if = "is_default")]
    pub links: Vec<Link>,
}

impl Marks {
    pub const NONE: Self = Self {
        removed: Digits::NONE,
        corners: Digits::NONE,
        colour: None,
        candidate_colours: Vec::new(),
        links: Vec::new(),
    };

    pub fn colour_of(&self, digit: Digit) -> Option<Colour> {
        self.candidate_colours.iter().find(|&&(coloured, _)| coloured == digit).map(|&(_, colour)| colour)
    }

    pub(super) fn set_colour_of(&mut self, digit: Digit, colour: Option<Colour>) {
        self.candidate_colours.retain(|&(coloured, _)| coloured != digit);
        self.candidate_colours.extend(colour.map(|colour| (digit, colour)));
        self.candidate_colours.sort_by_key(|&(coloured, _)| coloured);
    }

    /// Without its colours and links.
    pub(super) fn wiped(&self) -> Self {
        Self { removed: self.removed, corners: self.corners, ..Self::NONE }
    }

    pub(super) fn could_be_of(&self, cell: Cell) -> bool {
        self.candidate_colours.is_sorted_by(|first, second| first.0 < second.0)
            && self.links.len() <= MAX_LINKS
            && self.links.iter().all(|link| link.from.0 == cell && link.from != link.to)
    }
}

/// Fields that hold nothing are left out, so that a game which uses none is stored as it always was.
pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
