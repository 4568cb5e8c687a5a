//! The Pentathlon's medals, and the feats that earn them. What is done within an event earns none of its game's.

mod feats;
mod table;

pub use feats::of as feats;

use super::assets::MEDAL_PICTURES;
use crate::games::Medals;

/// No statistics are older than these medals, so there is nothing to recall.
pub const MEDALS: Medals = Medals { table: table::TABLE, pictures: &MEDAL_PICTURES, recall: |_| Vec::new() };
