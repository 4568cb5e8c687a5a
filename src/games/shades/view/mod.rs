//! Drawing. It reads the rules, the cursor and the effects, and changes none of them.
//!
//! While a round is on, nothing is ever drawn over a tile, since that would change how its colour
//! looks. The cursor and the marks keep to the gaps, and whatever flies keeps to the walls.

pub mod cursors;
pub mod miniature;
pub mod paintings;
pub mod placards;
pub mod readings;
pub mod stage;
pub mod tiles;
pub mod wheel;
