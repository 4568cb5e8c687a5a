//! Where everything is. Drawing and hit-testing both read their coordinates here.

pub mod cards;
pub mod coach;
pub mod duel;
pub mod help;
pub mod keyboard;
pub mod miniature;
pub mod quad;
pub mod quick;
pub mod result;
pub mod review;
pub mod rows;
pub mod stage;
pub mod tiles;
