//! Exact answers: a way to play a queue, with the hold, that reaches some end, or proof that there is none.

mod perfect;
mod search;
#[cfg(test)]
mod tests;

pub(crate) use perfect::{PERFECT_ROWS, perfect_clear, perfect_searches, rows_left, towards_perfect_clear};
pub(crate) use search::{Answer, Prospect, Solver, Trial};
