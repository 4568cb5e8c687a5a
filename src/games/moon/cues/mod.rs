//! Turns the rules' events into sounds and animations.
//!
//! A move's events happen all at once. [`steps`] spreads them out in time, [`effects`] queues
//! those steps, and each in turn changes what is [`shown`], which thus trails the rules state.

pub mod chains;
pub mod effects;
pub mod glow;
pub mod shown;
pub mod speech;
pub mod steps;
