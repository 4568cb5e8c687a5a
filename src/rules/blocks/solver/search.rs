//! A depth-first search through every placement, which can be stopped and taken up again.

use rustc_hash::FxHashSet;

use crate::rules::blocks::{
    Kind, Piece,
    board::Board,
    reach::{Placement, Reach},
};

/// No stack is built higher than this, so that a position fits in one number.
const CEILING: u32 = 12;

/// A placement that is being considered.
pub(crate) struct Trial<'a> {
    /// How many pieces were placed before it.
    pub depth: usize,
    pub placement: Placement,
    pub lines: u8,
    pub after: &'a Board,
    /// The piece that can be played next, or held for as long as need be.
    pub spare: Option<Kind>,
    /// The pieces that follow that one.
    pub queue: &'a [Kind],
}

/// What a [`Trial`] leads to. It must not depend on how the board before it came about.
pub(crate) enum Prospect {
    Hopeless,
    /// The lowest cost is tried first.
    Open(u32),
    Reached,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Solved(Vec<Placement>),
    Impossible,
}

#[derive(Clone, Copy)]
struct Node {
    board: Board,
    /// A held piece and a falling one are equally within reach, so the search does not tell them apart.
    spare: Option<Kind>,
    depth: usize,
}

impl Node {
    fn key(&self) -> u128 {
        let cells = self.board.0.iter().fold(0, |key, &column| key << CEILING | u128::from(column));
        cells << 8 | (self.depth as u128) << 3 | self.spare.map_or(7, |kind| kind as u128)
    }
}

pub(crate) struct Solver {
    queue: Vec<Kind>,
    judge: Box<dyn Fn(&Trial) -> Prospect>,
    /// Each with its cost and the placement that leads to it. The last is tried next.
    untried: Vec<(u32, Option<Placement>, Node)>,
    seen: FxHashSet<u128>,
    path: Vec<Placement>,
}

impl Solver {
    /// The hold starts empty. Only the first 31 pieces of `queue` are played.
    pub fn new(board: Board, queue: &[Kind], judge: impl Fn(&Trial) -> Prospect + 'static) -> Self {
        let untried = vec![(0, None, Node { board, spare: queue.first().copied(), depth: 0 })];
        let queue = queue.iter().copied().take(31).collect();
        Self { queue, judge: Box::new(judge), untried, seen: FxHashSet::default(), path: Vec::new() }
    }

    /// Tries the placements from at most so many `boards`, and gives the answer if it has one.
    pub fn advance(&mut self, boards: usize) -> Option<Answer> {
        for _ in 0..boards {
            let Some((_, placement, node)) = self.untried.pop() else { return Some(Answer::Impossible) };
            self.path.truncate(node.depth.saturating_sub(1));
            self.path.extend(placement);
            if let Some(last) = self.expand(node) {
                return Some(Answer::Solved([&self.path[..], &[last]].concat()));
            }
        }
        None
    }

    /// Adds what can follow `node` to the untried, or gives a placement that reaches the end.
    fn expand(&mut self, node: Node) -> Option<Placement> {
        let (first_new, depth) = (self.untried.len(), node.depth);
        let (next, queue) = (self.queue.get(depth + 1).copied(), self.queue.get(depth + 2..).unwrap_or_default());
        let choices = [(node.spare, next), (next.filter(|_| next != node.spare), node.spare)];
        let mut last = None;
        for (kind, spare) in choices {
            let Some(kind) = kind.filter(|_| last.is_none()) else { continue };
            Reach::new(&node.board, Piece::spawned(kind)).for_each(|placement| {
                let mut board = node.board;
                let lines = board.place(placement.piece);
                match (self.judge)(&Trial { depth, placement, lines, after: &board, spare, queue }) {
                    Prospect::Reached => last = last.or(Some(placement)),
                    Prospect::Open(cost) if board.0.iter().all(|column| column >> CEILING == 0) => {
                        let child = Node { board, spare, depth: depth + 1 };
                        if self.seen.insert(child.key()) {
                            self.untried.push((cost, Some(placement), child));
                        }
                    }
                    Prospect::Open(_) | Prospect::Hopeless => {}
                }
            });
        }
        self.untried[first_new..].sort_by_key(|&(cost, ..)| std::cmp::Reverse(cost));
        last
    }
}
