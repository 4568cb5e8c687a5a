//! The game's medals, and the feats that earn them.

mod feats;
mod table;
#[cfg(test)]
mod tests;

pub use feats::of as feats;

use super::assets::MEDAL_PICTURES;
use crate::games::Medals;

pub const MEDALS: Medals = Medals { table: table::TABLE, pictures: &MEDAL_PICTURES, recall: feats::recall };
