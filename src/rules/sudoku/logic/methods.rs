//! The ways of looking for a step, in the order in which they are tried.

use super::{
    Board, Effort, Step, Technique, almost_locked::SetHunt, chains, finned::FishHunt, forcing::ChainHunt, hunt::Hunt,
    links, simple, subsets, uniqueness, wings,
};

/// One way of looking for a step.
pub struct Method {
    /// The lowest rating that it gives.
    pub from: u8,
    pub cost: Effort,
    pub find: fn(&Board) -> Option<Step>,
}

const fn method(from: u8, cost: Effort, find: fn(&Board) -> Option<Step>) -> Method {
    Method { from, cost, find }
}

pub const SIMPLEST_FIRST: &[Method] = &[
    method(12, 1, simple::last_digit),
    method(12, 0, simple::hidden_single),
    method(23, 0, simple::naked_single),
    method(25, 20, subsets::direct),
    method(26, 2, |board| simple::locked(board, |_| true)),
    method(30, 2, |board| subsets::naked(board, 2)),
    method(32, 2, |board| subsets::fish(board, 2)),
    method(34, 3, |board| subsets::hidden(board, 2, |_| true)),
    method(36, 3, |board| subsets::naked(board, 3)),
    method(38, 3, |board| subsets::fish(board, 3)),
    method(39, 4, |board| subsets::hidden(board, 3, |_| true)),
    method(40, 110, |board| links::chain(board, 2)),
    method(42, 25, |board| wings::wing(board, 2)),
    method(45, 25, uniqueness::deadly_loop),
    method(50, 5, |board| subsets::naked(board, 4)),
    method(52, 5, |board| subsets::fish(board, 4)),
    method(54, 5, |board| subsets::hidden(board, 4, |_| true)),
    method(54, 150, |board| links::chain(board, 3)),
    method(55, 35, |board| wings::wing(board, 3)),
    method(56, 2, uniqueness::bivalue_grave),
    method(61, 5, wings::w_wing),
    method(62, 40, |board| wings::wing(board, 4)),
    method(66, 130, |board| links::chain(board, 6)),
    method(66, 35, |board| wings::wing(board, 5)),
    method(67, 150, chains::xy_chain),
    method(69, 600, chains::alternating),
];

/// One way of looking for a step that is too long to take at once.
pub struct LongMethod {
    /// The lowest rating that it gives.
    pub from: u8,
    pub start: fn(&Board) -> Box<dyn Hunt>,
}

/// All are rated above every step of [`SIMPLEST_FIRST`], so they cannot change the rating of a puzzle that those finish.
pub const LONG_METHODS: &[LongMethod] = &[
    LongMethod { from: 76, start: |_| FishHunt::of_size(3) },
    LongMethod { from: 77, start: |_| FishHunt::of_size(4) },
    LongMethod { from: 77, start: ChainHunt::nishio },
    LongMethod { from: 81, start: |_| SetHunt::of(Technique::AlsXz) },
    LongMethod { from: 82, start: |_| SetHunt::of(Technique::AlsXyWing) },
    LongMethod { from: 82, start: ChainHunt::plain },
    LongMethod { from: 86, start: ChainHunt::dynamic },
];
