//! Chains across digits. Suppose that one candidate is false, and follow what
//! must then be true, and so false, and so true. Whatever would be false both
//! then and if the first were true can go.

use super::{Board, Candidate, Candidates, Effect, Node, Reason, Step, Technique};
use crate::rules::sudoku::Cells;

/// The most strong links in a chain.
const LONGEST: usize = 12;

/// Where a chain may go from one candidate to the next.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// Strong links only inside cells, and weak links only between them.
    Xy,
    Any,
}

struct Graph<'a> {
    board: &'a Board,
    style: Style,
    /// For each candidate, those that must be true if it is false.
    strong: Vec<Vec<Candidate>>,
}

pub const fn slot((cell, digit): Candidate) -> usize {
    9 * cell.index() + digit.index()
}

impl<'a> Graph<'a> {
    fn new(board: &'a Board, style: Style) -> Self {
        let mut strong = vec![Vec::new(); 81 * 9];
        for cell in board.blanks() {
            let digits = board.digits(cell);
            for digit in digits {
                let in_cell = digits.filter(|&other| other != digit && digits.size() == 2).map(|other| (cell, other));
                let units = cell.units().into_iter().filter(|_| style == Style::Any);
                let in_units = units.filter_map(|unit| (board.places_in(digit, unit) - Cells::of(cell)).only());
                strong[slot((cell, digit))] = in_cell.chain(in_units.map(|other| (other, digit))).collect();
            }
        }
        Self { board, style, strong }
    }

    /// The candidates that must be false if this one is true.
    fn weak(&self, (cell, digit): Candidate) -> impl Iterator<Item = Candidate> {
        let in_cell = self.board.digits(cell).filter(move |&other| other != digit && self.style == Style::Any);
        let in_units = (self.board.places(digit) & cell.peers()).map(move |peer| (peer, digit));
        in_units.chain(in_cell.map(move |other| (cell, other)))
    }

    /// The shortest chain from `start` that removes something, if it has at most `longest` strong links.
    fn search(&self, start: Candidate, longest: usize) -> Option<Vec<Candidate>> {
        let mut is_target = [false; 81 * 9];
        let mut targets = self.weak(start).filter(|&(cell, digit)| self.board.targets(digit).has(cell)).peekable();
        targets.peek()?;
        targets.for_each(|target| is_target[slot(target)] = true);
        // What led to each candidate's being false, and to its being true.
        let mut false_after: [Option<Candidate>; 81 * 9] = [None; 81 * 9];
        let mut true_after = false_after;
        false_after[slot(start)] = Some(start);
        let mut frontier = vec![start];
        for _ in 0..longest {
            for from in std::mem::take(&mut frontier) {
                for &truth in &self.strong[slot(from)] {
                    if true_after[slot(truth)].is_some() {
                        continue;
                    }
                    true_after[slot(truth)] = Some(from);
                    for falsehood in self.weak(truth) {
                        if is_target[slot(falsehood)] {
                            return trace(start, truth, &true_after, &false_after);
                        }
                        if false_after[slot(falsehood)].is_none() {
                            false_after[slot(falsehood)] = Some(truth);
                            frontier.push(falsehood);
                        }
                    }
                }
            }
        }
        None
    }

    /// The shortest chain of all, and what it removes.
    fn shortest(&self) -> Option<(Vec<Candidate>, Effect)> {
        let mut best: Option<Vec<Candidate>> = None;
        let starts = self.board.blanks().flat_map(|cell| self.board.digits(cell).map(move |digit| (cell, digit)));
        for start in starts.filter(|&start| !self.strong[slot(start)].is_empty()) {
            best = self.search(start, best.as_ref().map_or(LONGEST, |best| best.len() / 2 - 1)).or(best);
        }
        let chain = best?;
        let (first, last) = (*chain.first()?, *chain.last()?);
        let mut removed = Candidates::default();
        for (cell, digit) in self.weak(first).filter(|&target| self.weak(last).any(|other| other == target)) {
            removed.add(digit, Cells::of(cell));
        }
        Some((chain, Effect::Remove(removed)))
    }
}

/// The chain from `end` back to `start`. It reads as well that way round.
fn trace(
    start: Candidate,
    end: Candidate,
    true_after: &[Option<Candidate>],
    false_after: &[Option<Candidate>],
) -> Option<Vec<Candidate>> {
    let (mut chain, mut truth) = (Vec::new(), end);
    loop {
        let falsehood = true_after[slot(truth)]?;
        chain.extend([truth, falsehood]);
        if falsehood == start {
            return Some(chain);
        }
        truth = false_after[slot(falsehood)]?;
    }
}

fn find(board: &Board, style: Style, technique: Technique) -> Option<Step> {
    let (chain, effect) = Graph::new(board, style).shortest()?;
    // The scale adds a tenth each time that a chain passes one of these lengths.
    let length = [4, 6, 8, 12, 16].iter().filter(|&&limit| chain.len() > limit).count() as u8;
    // It also takes a chain that closes into a ring for easier.
    let (first, last) = (chain.first()?, chain.last()?);
    let is_ring = first.0 == last.0 || (first.1 == last.1 && first.0.peers().has(last.0));
    let base = match style {
        Style::Xy if is_ring => 66,
        Style::Any if is_ring => 69,
        _ => 70,
    };
    let nodes = chain.into_iter().map(|(cell, digit)| Node::single(cell, digit)).collect();
    Some(Step::new(technique, base + length, effect, Reason::Chain(nodes)))
}

pub fn xy_chain(board: &Board) -> Option<Step> {
    find(board, Style::Xy, Technique::XyChain)
}

pub fn alternating(board: &Board) -> Option<Step> {
    find(board, Style::Any, Technique::AlternatingChain)
}
