//! Where everything is, on each picture that the game draws.

pub mod aside;
pub mod drills;
pub mod grid;
pub mod help;
pub mod journey;
pub mod miniature;
pub mod practice;
pub mod result;
pub mod review;
pub mod stage;
pub mod try_out;
