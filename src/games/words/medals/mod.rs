//! The game's medals, and the feats that earn them.

mod feats;
mod runs;
mod table;
#[cfg(test)]
mod tests;

pub use feats::of as feats;
pub use runs::of as feats_of_run;

use super::assets::MEDAL_PICTURES;
use crate::games::Medals;

pub const MEDALS: Medals = Medals { table: table::TABLE, pictures: &MEDAL_PICTURES, recall: feats::recall };
