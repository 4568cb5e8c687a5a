//! What a player's medals add to the lobby: trophies on the cabinets, and the furnishings of the room.

mod cats;
mod furnishings;
mod trophies;

pub use furnishings::Furnishings;
pub use trophies::Trophies;
