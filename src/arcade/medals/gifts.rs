//! What the lobby gains as a player's medals add up.

use crate::text::{Message, medals as text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Furnishing {
    Lights,
    Palm,
    Cat,
    Ivy,
    LavaLamp,
    Flowers,
    Kitten,
    Crown,
}

pub struct Gift {
    /// The medals that it takes, from all the games together.
    pub medals: usize,
    pub furnishing: Furnishing,
    /// It fits into a sentence.
    pub name: Message,
}

/// In the order in which they come.
pub const GIFTS: [Gift; 8] = [
    Gift { medals: 1, furnishing: Furnishing::Lights, name: text::GIFT_LIGHTS },
    Gift { medals: 4, furnishing: Furnishing::Palm, name: text::GIFT_PALM },
    Gift { medals: 8, furnishing: Furnishing::Cat, name: text::GIFT_CAT },
    Gift { medals: 14, furnishing: Furnishing::Ivy, name: text::GIFT_IVY },
    Gift { medals: 21, furnishing: Furnishing::LavaLamp, name: text::GIFT_LAVA_LAMP },
    Gift { medals: 30, furnishing: Furnishing::Flowers, name: text::GIFT_FLOWERS },
    Gift { medals: 40, furnishing: Furnishing::Kitten, name: text::GIFT_KITTEN },
    Gift { medals: 55, furnishing: Furnishing::Crown, name: text::GIFT_CROWN },
];
