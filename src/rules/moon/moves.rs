//! What a side can do, and what comes of it.

use serde::{Deserialize, Serialize};

use super::{Card, Phase, Side, Target, Wildcard};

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
    /// Spends a wildcard that needs a target. The turn goes on.
    Aim {
        /// Which.
        wildcard: Wildcard,
        /// What it acts on.
        target: Target,
    },
    /// Chooses the three wildcards to play a board with, if the player has more.
    Take([Wildcard; 3]),
    /// Goes on to the next board of a voyage.
    Sail {
        /// One of the wildcards on offer, if any are.
        prize: Option<Wildcard>,
    },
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
    /// A wildcard was spent, in a round that keeps the first release's rules for them.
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
    /// The board is over, and with it the round, unless that is a voyage which goes on.
    Ended,
    /// A wildcard was spent.
    Cast(Casting),
    /// The board's late links have opened.
    LinksOpened,
    /// The player has chosen three wildcards.
    Taken,
    /// A voyage has gone on to its next board.
    Dealt,
}

/// What a wildcard did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Casting {
    /// Who spent it.
    pub side: Side,
    /// Which.
    pub wildcard: Wildcard,
    /// What it was aimed at.
    pub target: Option<Target>,
    /// The points that it cost.
    pub paid: u32,
    /// The points that it scored.
    pub gained: u32,
    /// Each node that it changed, and what lies there now.
    pub changes: Vec<(usize, Option<Card>)>,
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
    /// The side to move has fewer points than the wildcard costs.
    #[error("that wildcard costs more points than the side has")]
    TooFewPoints,
    /// A wildcard has been spent since the last card was played.
    #[error("only one wildcard may be spent before each card")]
    OneAtATime,
    /// The wildcard cannot act on that, or needs a target and has none.
    #[error("that wildcard cannot be aimed there")]
    BadTarget,
    /// The wildcard would change nothing.
    #[error("that wildcard would do nothing now")]
    NoEffect,
    /// The other side has saved that node for itself.
    #[error("that node is under the other side's clouds")]
    Clouded,
    /// The player must first take three wildcards.
    #[error("the wildcards have yet to be chosen")]
    StillChoosing,
    /// That choice of wildcards, or of a voyage's prize, is not open now.
    #[error("that choice is not on offer")]
    NotOnOffer,
}
