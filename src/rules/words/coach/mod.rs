//! Looks back over a round: what each guess did, and whether by skill or luck.
//!
//! It knows only what the player could: any everyday word may be the answer, and a common one is likelier.

mod advice;
mod board;
mod estimate;
mod reason;
mod row;
#[cfg(test)]
mod tests;
mod thinker;

pub(crate) use board::{Share, Sight};
pub(crate) use reason::{Fault, Merit, Oversight, Reason};
pub(crate) use row::{Band, Fortune, Row};
pub(crate) use thinker::{Coach, Figures};
