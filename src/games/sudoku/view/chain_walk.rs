//! Tells a chain one link at a time, each with its reason.

use super::{
    advanced::SetWords,
    diagram::Diagram,
    explain::conclusion,
    forcing,
    patterns::{place, strong_unit, truth, weak_unit},
};
use crate::{
    rules::sudoku::{
        Grid,
        logic::{Board, Node, Reason, SetLink, Step},
    },
    text::sudoku_hints as text,
};

/// How many links there are to tell, with the supposition and the conclusion. A step that is no chain has none.
pub fn length(step: &Step) -> usize {
    match &step.reason {
        Reason::Chain(nodes) => nodes.len() + 1,
        Reason::AlmostLocked(sets) => sets.len() + 1,
        Reason::Forcing(chain) => chain.moments().count(),
        _ => 0,
    }
}

/// The reason for one link, and the chain as far as that.
pub fn link(index: usize, step: &Step, board: &Board, grid: &Grid) -> Option<(String, Diagram)> {
    let (conclusion, whole) = (conclusion(&step.effect), || Diagram::of_step(step, board, grid));
    Some(match &step.reason {
        Reason::Chain(nodes) => match nodes.get(..=index) {
            Some(so_far) => (newest_reason(so_far, board)?, Diagram::of_chain_so_far(so_far, board)),
            None => {
                let (first, last) = (truth(*nodes.first()?), truth(*nodes.last()?));
                (text::LinkEitherEnd { first, last, conclusion }.text(), whole())
            }
        },
        Reason::AlmostLocked(sets) => match sets.get(index) {
            Some(set) => (set_reason(index, set, board), whole().outlining(set.cells)),
            None => {
                let (first, last) = (sets.first()?, sets.last()?);
                let (digit, is_ring) = (first.without.to_string(), first.cells == last.cells);
                let words = match is_ring {
                    true => text::LinkSameSet { digit, conclusion }.text(),
                    false => text::LinkEitherSet { digit, conclusion }.text(),
                };
                (words, whole())
            }
        },
        Reason::Forcing(chain) => {
            let moment = chain.moments().nth(index)?;
            let diagram = Diagram::of_moment(moment, chain, board).unwrap_or_else(whole);
            (forcing::link(moment, chain, board, conclusion), diagram)
        }
        _ => return None,
    })
}

fn set_reason(index: usize, set: &SetLink, board: &Board) -> String {
    let SetWords { count, cells, digit, digits } = SetWords::of(set, board);
    match index {
        0 => text::LinkFirstSet { count, cells, digit, digits }.text(),
        _ => text::LinkNextSet { count, cells, digit, digits }.text(),
    }
}

fn newest_reason(nodes: &[Node], board: &Board) -> Option<String> {
    let (&node, before) = nodes.split_last()?;
    let (cells, digit, is_true) = (place(node), node.digit.to_string(), nodes.len().is_multiple_of(2));
    let Some(&from) = before.last() else { return Some(text::LinkSupposeNot { cells, digit }.text()) };
    let is_within_cell = from.digit != node.digit;
    let earlier = if is_within_cell { from.digit.to_string() } else { place(from) };
    Some(match (is_within_cell, is_true) {
        (true, true) => text::LinkOtherNote { cells, earlier, digit }.text(),
        (true, false) => text::LinkCellTaken { cells, earlier, digit }.text(),
        (false, true) => text::LinkOtherPlace { earlier, digit, unit: strong_unit(from, node, board), cells }.text(),
        (false, false) => text::LinkDigitTaken { earlier, digit, unit: weak_unit(from, node), cells }.text(),
    })
}
