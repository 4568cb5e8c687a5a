//! What level 10 makes of a card that was played: its own choice and that card, played on in the same imagined deals.

use super::{
    gain::Move,
    knowledge::Knowledge,
    search::{Rival, Search},
};
use crate::rules::{Rng, moon::Round};

/// A move, and how the playouts after it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    pub slot: usize,
    pub node: usize,
    /// The share of them that the mover ended ahead in, in tenths of a per cent.
    pub chances: u32,
    /// The mover's mean lead, in tenths of a point.
    pub lead: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Appraisal {
    pub played: Prospect,
    /// The same as `played`, if nothing was better.
    pub best: Prospect,
    /// How much less the search valued the card played, in thousandths of the gap between a rout and its opposite.
    pub loss: u32,
}

/// An appraisal in the making. It sees only what the mover saw.
pub struct Appraiser(Search);

impl Appraiser {
    /// The side to move in `round` is about to play the card in `slot` on `node`, which the rules allow.
    pub fn new(round: &Round, slot: usize, node: usize) -> Self {
        let knowledge = Knowledge::of(round);
        let (played, mut moves) = (knowledge.plainest(Move { slot, node }), knowledge.moves());
        // The first of the best wins, so a move that only equals the one played is not called better.
        moves.sort_by_key(|&choice| choice != played);
        let rng = Rng::new(round.terms.seed, &format!("moon.review.{}", round.moves()));
        Self(Search::new(round, knowledge, moves, rng).trying(played))
    }

    /// Does as much work as level 10 does in a tick.
    pub fn step(&mut self) -> Option<Appraisal> {
        self.0.step()?;
        let (best, played, deals) = self.0.verdict()?;
        let prospect = |Rival { choice: Move { slot, node }, margin, half_wins, .. }| Prospect {
            slot,
            node,
            chances: (500 * half_wins / deals) as u32,
            lead: (10 * margin / deals) as i32,
        };
        let loss = 1000 * (best.worth - played.worth).max(0) / (2 * Search::GREATEST_WORTH * deals);
        Some(Appraisal { played: prospect(played), best: prospect(best), loss: loss as u32 })
    }
}
