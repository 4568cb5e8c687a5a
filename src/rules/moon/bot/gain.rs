//! A move, and what it gains at once.

use crate::rules::moon::{
    Action, HAND, Nodes, Phase, Side,
    scoring::{Haul, Table},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub slot: usize,
    pub node: usize,
}

impl From<Move> for Action {
    fn from(Move { slot, node }: Move) -> Self {
        Self::Place { slot, node }
    }
}

pub type Hand = [Phase; HAND];

/// How far `haul` moves the final margin: its points, 1 for each unowned card, and 2 for each stolen.
#[inline]
pub fn gain(table: &Table, side: Side, haul: Haul) -> u32 {
    let (won, stolen) = (haul.claimed & !table.owned[side.index()], haul.claimed & table.owned[side.other().index()]);
    haul.points + won.count_ones() + stolen.count_ones()
}

/// The most that `side` could gain with a card of `phase`.
pub fn best_gain(table: &Table, links: &[u64], side: Side, phase: Phase) -> u32 {
    let openings = Nodes(table.openings(links, phase) & table.open_to(side));
    openings.map(|node| gain(table, side, table.haul(links, side, node, phase))).max().unwrap_or(0)
}
