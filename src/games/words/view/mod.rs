//! Drawing. It reads the rules, the cursor and the effects, and changes none of them.

mod board;
mod cards;
mod keyboard;
pub mod miniature;
pub mod panels;
mod revealed;
pub mod stage;
pub mod tiles;
