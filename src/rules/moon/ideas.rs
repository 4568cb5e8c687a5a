//! What the later boards add to the rules.

use serde::{Deserialize, Serialize};

use super::Phase;
use crate::rules::{Invalid, Rng};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Idea {
    /// Nobody's cards, which lie there from the start.
    LaidCards,
    /// A card played on one scores double.
    DoubleStars,
    /// They join nothing until half of the nodes hold cards.
    LateLinks,
}

impl Idea {
    pub const ALL: [Self; 3] = [Self::LaidCards, Self::DoubleStars, Self::LateLinks];

    /// The level of the campaign that introduces it.
    pub const fn first_level(self) -> u8 {
        match self {
            Self::LaidCards => 11,
            Self::DoubleStars => 16,
            Self::LateLinks => 21,
        }
    }
}

/// Where a board has each [`Idea`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Ideas {
    pub laid: Vec<(usize, Phase)>,
    pub doubled: Vec<usize>,
    /// Each is among the board's edges too.
    pub late: Vec<[usize; 2]>,
}

impl Ideas {
    /// Two laid cards, two double stars or four late links, for each of `wanted`, in places that chance chooses.
    pub(super) fn scattered(wanted: &[Idea], size: usize, edges: &[[usize; 2]], rng: &mut Rng) -> Self {
        let (mut nodes, mut edges) = (Vec::from_iter(0..size), edges.to_vec());
        rng.shuffle(&mut nodes);
        rng.shuffle(&mut edges);
        let mut ideas = Self::default();
        for idea in wanted {
            match idea {
                Idea::LaidCards => ideas.laid.extend(nodes.drain(..2).map(|node| (node, Phase::ALL[rng.below(8)]))),
                Idea::DoubleStars => ideas.doubled.extend(nodes.drain(..2)),
                Idea::LateLinks => ideas.late.extend(edges.drain(..4)),
            }
        }
        ideas
    }

    pub fn are_none(&self) -> bool {
        *self == Self::default()
    }

    pub fn include(&self, idea: Idea) -> bool {
        match idea {
            Idea::LaidCards => !self.laid.is_empty(),
            Idea::DoubleStars => !self.doubled.is_empty(),
            Idea::LateLinks => !self.late.is_empty(),
        }
    }

    pub(super) fn validate(&self, size: usize, edges: &[[usize; 2]]) -> Result<(), Invalid> {
        let mut special = self.laid.iter().map(|(node, _)| node).chain(&self.doubled);
        let are_few = 2 * (self.laid.len() + self.doubled.len()) < size && self.late.len() <= edges.len();
        Invalid::unless(are_few, "the board has too many laid cards, double stars or late links")?;
        Invalid::unless(special.all(|&node| node < size), "a laid card or a double star is not on the board")?;
        Invalid::unless(self.late.iter().all(|edge| edges.contains(edge)), "a late link is not an edge of the board")
    }
}
