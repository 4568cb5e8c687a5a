//! Alternating chains through groups of cells, which the solver does without but a learner may find.

use super::{Board, Candidates, Effect, Node, Reason, Step, Technique, links::strong_links};
use crate::rules::sudoku::{Digit, Digits};

/// That of the longest plain chains.
const RATING: u8 = 75;

/// If the first node is false, the second is true.
type StrongLink = [Node; 2];

/// The shortest chain that removes the note which the board is aimed at. None if there is no such aim.
pub fn chain(board: &Board) -> Option<Step> {
    let note = board.aim?.note?;
    let mut unused = all_strong_links(board);
    let starts = unused.extract_if(.., |&mut [from, _]| rivals(from, board).has(note));
    // A breadth-first search. Each entry is a link, and the entry before it.
    let mut reached = Vec::from_iter(starts.map(|link| (link, None)));
    for next in 0.. {
        let ([_, truth], _) = *reached.get(next)?;
        let excluded = rivals(truth, board);
        if excluded.has(note) {
            let entries = std::iter::successors(Some(next), |&entry| reached[entry].1);
            let mut links = Vec::from_iter(entries.map(|entry| reached[entry].0));
            links.reverse();
            let removed = rivals(links[0][0], board).iter().filter(|&rival| excluded.has(rival)).collect();
            let reason = Reason::Chain(links.concat());
            return Some(Step::new(Technique::AlternatingChain, RATING, Effect::Remove(removed), reason));
        }
        let onward = unused.extract_if(.., |[from, _]| from.cells.is_within(excluded.places(from.digit)));
        reached.extend(onward.map(|link| (link, Some(next))));
    }
    None
}

fn all_strong_links(board: &Board) -> Vec<StrongLink> {
    let in_cells = board.pairs().flat_map(|cell| {
        let digits = board.digits(cell);
        let others = move |digit| (digits - Digits::of(digit)).map(move |other| [digit, other]);
        digits.flat_map(others).map(move |ends| ends.map(|digit| Node::single(cell, digit)))
    });
    let in_units = Digit::all().flat_map(|digit| {
        strong_links(board, digit).into_iter().map(move |link| [link.from, link.to].map(|cells| Node { digit, cells }))
    });
    in_cells.chain(in_units).collect()
}

/// The candidates that are false if the node is true.
fn rivals(Node { digit, cells }: Node, board: &Board) -> Candidates {
    match cells.only() {
        Some(cell) => board.rivals((cell, digit)).collect(),
        None => Candidates::of(Digits::of(digit), cells.common_peers() & board.places(digit)),
    }
}
