//! The twelve wildcards: what each is aimed at, and what it costs.

use serde::{Deserialize, Serialize};

/// How many wildcards a side plays a board with, at most.
pub(crate) const TAKEN: usize = 3;

/// A power that a side may use once on a board, before it plays a card.
///
/// A round that the first release dealt has only the first four, which keep their powers of then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Wildcard {
    /// Removes the cards that the other side owns.
    Tide,
    /// Removes a chosen card. At first, it removed two at random.
    Meteors,
    /// Triples the Full Moon Pairs of the side's next two cards. At first, it doubled them for good.
    Supermoon,
    /// The other side's next card scores nothing. At first, it denied the Moon its end bonus.
    Eclipse,
    /// Turns a card in the hand into the next phase.
    Waxing,
    /// Saves an empty node: the other side may play there only if there is no other.
    Clouds,
    /// Scores 1 for each card that the side owns, and leaves them unowned.
    Harvest,
    /// Turns a card on the board into its opposite.
    Mirror,
    /// Changes the whole hand for three new cards.
    Wind,
    /// Swaps two neighbouring cards.
    Orbit,
    /// The side's next card scores double.
    Wish,
    /// The side plays two cards running.
    BlueMoon,
}

/// What a wildcard acts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Target {
    /// A node of the board.
    Node(usize),
    /// Two nodes that are neighbours.
    Neighbours([usize; 2]),
    /// A card of the hand, from 0 to 2.
    Slot(usize),
}

/// The kind of [`Target`] that a wildcard needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    Nothing,
    Card,
    EmptyNode,
    TwoCards,
    Hand,
}

impl Wildcard {
    /// In the order in which the campaign gives them.
    pub(crate) const ALL: [Self; 12] = [
        Self::Tide,
        Self::Meteors,
        Self::Supermoon,
        Self::Eclipse,
        Self::Waxing,
        Self::Clouds,
        Self::Harvest,
        Self::Mirror,
        Self::Wind,
        Self::Orbit,
        Self::Wish,
        Self::BlueMoon,
    ];
    pub(crate) const FIRST_EDITION: [Self; 4] = [Self::Tide, Self::Meteors, Self::Supermoon, Self::Eclipse];

    pub(crate) const fn reach(self) -> Reach {
        match self {
            Self::Meteors | Self::Mirror => Reach::Card,
            Self::Clouds => Reach::EmptyNode,
            Self::Orbit => Reach::TwoCards,
            Self::Waxing => Reach::Hand,
            _ => Reach::Nothing,
        }
    }

    /// The points that a side pays for it. Saves and replays rely on these, so a change needs a new [`Edition`].
    pub(crate) const fn price(self) -> u32 {
        match self {
            Self::Tide => 2,
            Self::Meteors => 8,
            Self::Supermoon => 3,
            Self::Eclipse => 2,
            Self::Waxing => 2,
            Self::Clouds => 1,
            Self::Harvest => 0,
            Self::Mirror => 1,
            Self::Wind => 2,
            Self::Orbit => 2,
            Self::Wish => 1,
            Self::BlueMoon => 4,
        }
    }
}

/// Which rules the wildcards follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Edition {
    /// The first release's: four, all of them the player's, and free.
    #[default]
    First,
    Second,
}

impl Edition {
    pub fn is_first(&self) -> bool {
        *self == Self::First
    }
}

pub(super) fn are_distinct(wildcards: &[Wildcard]) -> bool {
    wildcards.iter().fold(0u32, |set, &wildcard| set | 1 << wildcard as u32).count_ones() as usize == wildcards.len()
}
