//! What a side can do, and what comes of it.

use serde::{Deserialize, Serialize};

use super::{Phase, Side};

/// A move by the side whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Plays a card and draws another into its place.
    Place {
        /// Which card of the hand, from 0 to 2.
        slot: usize,
        /// An empty node.
        node: usize,
    },
    /// Spends a wildcard. The turn goes on.
    Wildcard(Wildcard),
}

/// A power that the player may use once in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Wildcard {
    /// Removes the cards that the Moon owns.
    Tide,
    /// Removes two cards at random.
    Meteors,
    /// Doubles the player's Full Moon Pairs from now on.
    Supermoon,
    /// Denies the Moon its end bonus.
    Eclipse,
}

impl Wildcard {
    /// In the order in which they are unlocked.
    pub(crate) const ALL: [Self; 4] = [Self::Tide, Self::Meteors, Self::Supermoon, Self::Eclipse];
}

/// A way to score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pattern {
    /// Neighbours of the same phase.
    PhasePair,
    /// Neighbours four phases apart.
    FullMoonPair,
    /// Three or more phases in order.
    LunarCycle,
}

/// One pair or cycle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Combo {
    /// Which kind it is.
    pub pattern: Pattern,
    /// A pair starts at the new card, and a cycle at its earliest phase.
    pub nodes: Vec<usize>,
    /// What it scores.
    pub points: u32,
}

/// Something that happened.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A card was played.
    Placed {
        /// By whom.
        side: Side,
        /// From which place in the hand.
        slot: usize,
        /// Where.
        node: usize,
        /// What it shows.
        phase: Phase,
    },
    /// The card just played scored.
    Scored {
        /// For whom.
        side: Side,
        /// Pairs first, then cycles from the shortest.
        combos: Vec<Combo>,
        /// Whether one of them is a Chain Steal: a cycle that takes two or more of the other side's cards.
        is_steal: bool,
    },
    /// A wildcard was spent.
    Spent {
        /// Which.
        wildcard: Wildcard,
        /// The nodes that it emptied.
        removed: Vec<usize>,
    },
    /// The board is full, and a side scores 1 for each card that it owns.
    Bonus {
        /// Who scores.
        side: Side,
        /// The cards that count.
        nodes: Vec<usize>,
    },
    /// The round is over.
    Ended,
}

/// Why an action is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The board is full.
    #[error("the round is over")]
    Over,
    /// The slot is not 0, 1 or 2.
    #[error("a hand has only three cards")]
    NoSuchCard,
    /// The node is not on this board.
    #[error("the board has no such node")]
    NoSuchNode,
    /// The node is not empty.
    #[error("a card already lies there")]
    Occupied,
    /// The side to move never had that wildcard, or has spent it.
    #[error("that wildcard is not in hand")]
    NoSuchWildcard,
    /// The wildcard would be wasted.
    #[error("there is no card to remove")]
    NothingToRemove,
}
