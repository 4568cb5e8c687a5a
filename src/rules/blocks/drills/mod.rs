//! Drills: small positions with a goal, each proven solvable before it is played.

mod action;
mod carving;
mod drill;
mod exercise;
mod finesse;
mod generator;
mod openers;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use action::{DrillAction, DrillEvent};
pub(crate) use drill::Drill;
pub(crate) use exercise::{Aim, Exercise, Miss};
pub(crate) use finesse::{keys_to, steering_to};
pub(crate) use generator::{Generator, Sources};
pub(crate) use state::{Attempt, Drills, Help, Progress};
