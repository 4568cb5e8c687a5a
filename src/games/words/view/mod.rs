//! Drawing. It reads the rules, the cursor and the effects, and changes none of them.

pub mod board;
pub mod caps;
pub mod cards;
pub mod keyboard;
pub mod miniature;
mod offer;
pub mod panels;
pub mod quad;
pub mod quick;
pub mod revealed;
pub mod stage;
pub mod tiles;
