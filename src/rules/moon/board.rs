//! The graph on which cards are laid.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::ideas::{Idea, Ideas};
use crate::rules::Invalid;

/// The greatest x and y of a star.
pub(crate) const CHART: [i32; 2] = [464, 192];
const MAX_NODES: usize = 32;
const MAX_EDGES: usize = 56;
const MAX_NAME: usize = 20;

/// Nodes, numbered from 0, and the edges that make them neighbours.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub(crate) name: String,
    /// Where each node is drawn. The rules never look.
    pub(crate) stars: Vec<[i32; 2]>,
    pub(crate) edges: Vec<[usize; 2]>,
    #[serde(default, skip_serializing_if = "Ideas::are_none")]
    pub(crate) ideas: Ideas,
}

impl Board {
    /// How many nodes it has.
    pub fn size(&self) -> usize {
        self.stars.len()
    }

    /// The pairs of nodes that are neighbours.
    pub fn edges(&self) -> &[[usize; 2]] {
        &self.edges
    }

    pub(crate) fn has(&self, idea: Idea) -> bool {
        self.ideas.include(idea)
    }

    pub(super) fn validate(&self) -> Result<(), Invalid> {
        let is_plain = self.name.len() <= MAX_NAME && self.name.bytes().all(|byte| matches!(byte, b' '..=b'~'));
        Invalid::unless(is_plain, "the board's name is not up to 20 ASCII characters")?;
        Invalid::unless((2..=MAX_NODES).contains(&self.size()), "a board has 2 to 32 nodes")?;
        let is_on_chart = |&[x, y]: &[i32; 2]| (0..=CHART[0]).contains(&x) && (0..=CHART[1]).contains(&y);
        Invalid::unless(self.stars.iter().all(is_on_chart), "a star lies off the chart")?;
        Invalid::unless(self.edges.len() <= MAX_EDGES, "a board has at most 56 edges")?;
        let mut seen = BTreeSet::new();
        let is_sound = |&[a, b]: &[usize; 2]| a != b && a.max(b) < self.size() && seen.insert((a.min(b), a.max(b)));
        Invalid::unless(self.edges.iter().all(is_sound), "an edge is repeated, or does not join two nodes")?;
        self.ideas.validate(self.size(), &self.edges)
    }
}
