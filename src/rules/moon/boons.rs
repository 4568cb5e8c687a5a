//! What the wildcards in force do to one side's cards.

use serde::{Deserialize, Serialize};

/// How many cards a Supermoon lasts for, and what it multiplies their Full Moon Pairs by.
pub const SUPERMOON_CARDS: u8 = 2;
const SUPERMOON_FACTOR: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Boons {
    /// The cards that its Supermoon has still to shine on.
    pub supermoon_cards: u8,
    /// Its next card scores nothing and takes nothing.
    pub is_eclipsed: bool,
    /// Its next card scores double.
    pub has_wish: bool,
    /// It moves again after its next card.
    pub has_extra_card: bool,
    /// The empty node that it has saved for itself.
    pub clouds: Option<usize>,
}

impl Boons {
    pub fn are_none(sides: &[Self; 2]) -> bool {
        *sides == [Self::default(); 2]
    }

    #[inline]
    pub(super) fn factor(&self) -> u32 {
        u32::from(!self.is_eclipsed) << u32::from(self.has_wish)
    }

    #[inline]
    pub(super) fn full_moon_factor(&self) -> u32 {
        if self.supermoon_cards > 0 { SUPERMOON_FACTOR } else { 1 }
    }

    #[inline]
    pub(super) fn use_up_a_card(&mut self) {
        *self =
            Self { supermoon_cards: self.supermoon_cards.saturating_sub(1), clouds: self.clouds, ..Self::default() };
    }
}
