//! Where everything is. Drawing and hit-testing both read their coordinates here.

pub mod eye;
pub mod grid;
pub mod help;
pub mod miniature;
pub mod paintings;
pub mod placards;
pub mod race;
pub mod result;
pub mod stage;
