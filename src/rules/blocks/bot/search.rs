//! A beam search: place each piece in sight every way that it can go, and keep only the best boards.

use std::cmp::Reverse;

use super::{Weights, weights::Feature};
use crate::rules::blocks::{
    Kind, Piece, Player, Spin,
    board::{Board, locks_out},
    reach::{Placement, Reach},
    scoring::Chain,
};

/// What a board loses if the next piece might not have room to appear.
const BLOCKED_ENTRY: i32 = -100_000;

/// All that the bot knows: what a player in its seat sees.
#[derive(Clone, Debug)]
pub struct Situation {
    pub board: Board,
    pub piece: Piece,
    pub previews: Vec<Kind>,
    pub hold: Option<Kind>,
    pub may_hold: bool,
    pub chain: Chain,
    pub incoming: u8,
}

impl Situation {
    /// None between pieces.
    pub fn of(player: &Player) -> Option<Self> {
        let falling = player.falling?;
        Some(Self {
            board: *player.board(),
            piece: falling.piece,
            previews: player.previews().to_vec(),
            hold: player.hold(),
            may_hold: !falling.swapped && player.classic.is_none(),
            chain: player.chain(),
            incoming: player.garbage.incoming() as u8,
        })
    }
}

/// How hard to think.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// The boards kept after each piece.
    pub width: usize,
    /// The most pieces placed.
    pub depth: usize,
}

impl Effort {
    /// With no frame waiting: for the benchmark and the protocol.
    pub const FULL: Self = Self { width: 300, depth: 8 };
    /// A look at the piece in hand and no further.
    pub const GLANCE: Self = Self { width: 1, depth: 1 };
}

/// What the best line of play that was found comes to.
#[derive(Clone, Copy, Debug)]
pub struct Prospect {
    pub first: Placement,
    pub worth: i32,
    /// Its full T-spins that clear lines.
    pub spins: u8,
    pub has_perfect_clear: bool,
}

#[derive(Clone, Copy)]
struct Node {
    board: Board,
    /// The piece that may be played in place of the next in the queue.
    spare: Kind,
    chain: Chain,
    incoming: u8,
    /// The placement that this line of play began with.
    first: Option<Placement>,
    spins: u8,
    has_perfect_clear: bool,
    /// The worth of its clears so far.
    earned: i32,
    /// That, and the worth of its board.
    worth: i32,
}

impl Node {
    /// The same for two orders of play that end alike.
    fn key(&self) -> u64 {
        let rest = self.spare as u64 | u64::from(self.chain.back_to_back) << 3 | u64::from(self.chain.clears) << 4;
        self.board
            .0
            .iter()
            .fold(rest, |hash, column| (hash.rotate_left(23) ^ column).wrapping_mul(0x9E37_79B9_7F4A_7C15))
    }
}

/// A search that can be carried on a little at a time.
pub struct Search {
    weights: Weights,
    width: usize,
    /// The piece in hand, where it is now.
    start: Piece,
    may_hold: bool,
    queue: Vec<Kind>,
    depth: usize,
    last_depth: usize,
    /// Best first.
    parents: Vec<Node>,
    expanded: usize,
    children: Vec<Node>,
    /// A child that is worth no more than this cannot be among the best.
    cutoff: i32,
    /// Whether the choice is all that is wanted, and not its worth.
    stops_once_decided: bool,
}

impl Search {
    pub fn new(situation: &Situation, effort: Effort, weights: &Weights) -> Self {
        let Situation { board, piece, hold, chain, incoming, .. } = *situation;
        // An empty hold offers the same choice as a hold with the piece in hand in it: this piece, or the next.
        let mut queue = situation.previews.clone();
        if hold.is_some() || queue.is_empty() {
            queue.insert(0, piece.kind);
        }
        let spare = hold.unwrap_or(piece.kind);
        Self {
            weights: *weights,
            width: effort.width,
            start: piece,
            may_hold: situation.may_hold,
            depth: 0,
            last_depth: queue.len().min(effort.depth),
            queue,
            parents: vec![Node {
                board,
                spare,
                chain,
                incoming,
                first: None,
                spins: 0,
                has_perfect_clear: false,
                earned: 0,
                worth: 0,
            }],
            expanded: 0,
            children: Vec::new(),
            cutoff: i32::MIN,
            stops_once_decided: true,
        }
    }

    /// A search that must begin with one of `firsts`, each at its own extra cost.
    /// It goes to its full depth, so that two can be compared.
    pub fn among(firsts: &[(Placement, i32)], situation: &Situation, effort: Effort, weights: &Weights) -> Self {
        let mut search = Self { expanded: 1, stops_once_decided: false, ..Self::new(situation, effort, weights) };
        let (root, next) = (search.parents[0], search.queue[0]);
        for &(first, cost) in firsts.iter().filter(|(first, _)| !locks_out(first.piece)) {
            let spare = if first.piece.kind == next { root.spare } else { next };
            search.consider(&Node { spare, first: Some(first), earned: -cost, ..root }, first);
        }
        search
    }

    /// None if every line of play tops out.
    pub fn prospect(&self) -> Option<Prospect> {
        let Node { first, worth, spins, has_perfect_clear, .. } = self.parents[0];
        Some(Prospect { first: first?, worth, spins, has_perfect_clear }).filter(|_| worth > BLOCKED_ENTRY / 2)
    }

    /// Searches to the end.
    pub fn finish(mut self) -> Option<Placement> {
        self.advance(usize::MAX);
        self.best()
    }

    /// Judges about `budget` more boards, and says whether the search is over.
    pub fn advance(&mut self, budget: usize) -> bool {
        let mut judged = 0;
        while self.depth < self.last_depth && judged < budget {
            match self.parents.get(self.expanded).copied() {
                Some(parent) => {
                    judged += self.expand(&parent);
                    self.expanded += 1;
                }
                None if self.children.is_empty() => self.last_depth = self.depth,
                None => {
                    self.prune();
                    self.parents = std::mem::take(&mut self.children);
                    (self.depth, self.expanded, self.cutoff) = (self.depth + 1, 0, i32::MIN);
                    // Once every line of play starts the same way, looking further cannot change the choice.
                    if self.stops_once_decided && self.parents.iter().all(|node| node.first == self.parents[0].first) {
                        self.last_depth = self.depth;
                    }
                }
            }
        }
        self.depth == self.last_depth
    }

    /// The best placement so far. If its kind is not the falling piece's, hold comes first. None if all lose.
    pub fn best(&self) -> Option<Placement> {
        self.parents[0].first
    }

    fn expand(&mut self, parent: &Node) -> usize {
        let next = self.queue[self.depth];
        let choices = [(next, parent.spare), (parent.spare, next)];
        let mut judged = 1;
        for &(kind, spare) in &choices[..if next == parent.spare { 1 } else { 2 }] {
            let start = match self.depth {
                0 if kind == self.start.kind => Some(self.start),
                0 if !self.may_hold => None,
                _ => parent.board.entry(kind),
            };
            let Some(start) = start else { continue };
            Reach::new(&parent.board, start).for_each(|placement| {
                if !locks_out(placement.piece) {
                    self.consider(&Node { spare, first: parent.first.or(Some(placement)), ..*parent }, placement);
                    judged += 1;
                }
            });
        }
        judged
    }

    #[inline]
    fn consider(&mut self, before: &Node, Placement { piece, spin }: Placement) {
        let (mut node, weights) = (*before, &self.weights);
        let lines = node.board.place(piece);
        let clear = node.chain.extend(lines, spin, lines > 0 && node.board.is_empty());
        node.incoming = node.incoming.saturating_sub(clear.attack() as u8);
        node.earned += weights.of_clear(piece.kind, clear);
        node.spins += u8::from(spin == Spin::Full && lines > 0);
        node.has_perfect_clear |= clear.perfect;
        let held = match node.spare {
            Kind::T => weights[Feature::HeldT],
            Kind::I => weights[Feature::HeldI],
            _ => 0,
        };
        let is_blocked = node.board.0[3..7].iter().any(|column| column >> Piece::spawned(piece.kind).y != 0);
        node.worth = node.earned
            + held
            + weights[Feature::BackToBack] * i32::from(node.chain.back_to_back)
            + BLOCKED_ENTRY * i32::from(is_blocked)
            + weights.of_board(node.board, 1 + u8::from(node.spare == Kind::T), node.incoming);
        if node.worth > self.cutoff {
            self.children.push(node);
            if self.children.len() >= 2 * self.width + 16 {
                self.prune();
            }
        }
    }

    /// Leaves the best children, each once, best first.
    fn prune(&mut self) {
        let rank = |(index, node): (usize, &Node)| (node.key(), Reverse(node.worth), index);
        let mut ranks: Vec<_> = self.children.iter().enumerate().map(rank).collect();
        ranks.sort_unstable();
        ranks.dedup_by_key(|(key, ..)| *key);
        ranks.sort_unstable_by_key(|&(_, worth, index)| (worth, index));
        self.children = ranks.iter().take(self.width).map(|&(.., index)| self.children[index]).collect();
        self.cutoff = self.children.get(self.width - 1).map_or(i32::MIN, |worst| worst.worth);
    }
}
