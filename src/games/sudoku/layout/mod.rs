//! Where things are, for both drawing and pointing.

pub mod duel;
pub mod help;
pub mod keypad;
pub mod lesson;
pub mod miniature;
pub mod notes;
pub mod paper;
pub mod result;
pub mod review;
pub mod school;
pub mod sheets;
pub mod small_grid;
pub mod status;
#[cfg(test)]
mod tests;
