//! A step in words alone, for a reader who has no drawing.

use super::{explain, forcing};
use crate::{
    rules::sudoku::{
        Grid,
        logic::{Board, Effect, Reason, Step},
    },
    text::{all_of, sudoku_advanced as text},
};

/// Why `step` works on `board`, whose digits are `grid`. A forcing chain is told link by link.
pub fn account(step: &Step, board: &Board, grid: &Grid) -> String {
    let mut sentences = match &step.reason {
        Reason::Forcing(chain) => {
            let conclusion = explain::conclusion(&step.effect);
            chain.moments().map(|moment| forcing::link(moment, chain, board, conclusion.clone())).collect()
        }
        _ => vec![explain::reasoning(step, board, grid)],
    };
    if let Effect::Remove(removed) = &step.effect
        && !explain::is_listed(removed)
    {
        sentences.push(text::CrossedOut { holders: all_of(removed.iter().map(forcing::holder)) }.text());
    }
    sentences.join(" ")
}
