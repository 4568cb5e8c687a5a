//! Where things are, for drawing and for hit-testing.

pub mod board;
pub mod card;
pub mod help;
pub mod map;
pub mod miniature;
pub mod result;
pub mod review;
pub mod ring;
pub mod stage;
pub mod story;
pub mod wildcards;
