//! Level 10: every move is played on in the same imagined deals, and the worse
//! half are dropped again and again until one is left.

use std::cmp::Reverse;

use super::{
    gain::{Hand, Move, gain},
    knowledge::Knowledge,
};
use crate::rules::{
    Rng,
    moon::{
        HAND, Nodes, Phase, Side,
        scoring::{Haul, Table},
    },
};

/// Work is counted: 1 for scoring a placement, 1 for each of its points, which stand for the paths behind them,
/// and a little for playing it. A million is about 7 ms.
const WORK_A_MOVE: u32 = 6_000_000;
const WORK_A_STEP: u32 = 120_000;
const WORK_A_CARD: u32 = 6;
/// How many cards ahead a playout runs.
const DEPTH: usize = 10;
/// A margin of this many points counts half as much as the greatest.
const CLEAR_MARGIN: i64 = 30;
/// Imagined cards are scored from no more paths than this.
pub const PATH_LIMIT: usize = 256;

pub struct Search {
    knowledge: Knowledge,
    /// The moves still in the running, each with the sum of its results.
    rivals: Vec<(Move, i64)>,
    deal: ImaginedDeal,
    /// The next rival to be tried in this deal.
    next: usize,
    /// The work to do between one halving and the next, and how much has been done.
    heat: u32,
    work: u32,
    rng: Rng,
}

/// One way that the hidden cards might lie.
struct ImaginedDeal {
    other_hand: Hand,
    draws: Vec<Phase>,
    /// Breaks ties, in the same way for every rival.
    luck: u64,
}

impl ImaginedDeal {
    fn imagine(knowledge: &Knowledge, rng: &mut Rng) -> Self {
        let (other_hand, draws) = knowledge.imagine(rng);
        Self { other_hand, draws, luck: rng.next_u64() }
    }
}

impl Search {
    pub fn new(knowledge: Knowledge, moves: Vec<Move>, mut rng: Rng) -> Self {
        let is_first_of_its_phase =
            |choice: &Move| !knowledge.hand[..choice.slot].contains(&knowledge.hand[choice.slot]);
        let rivals: Vec<_> = moves.into_iter().filter(is_first_of_its_phase).map(|choice| (choice, 0)).collect();
        let halvings = rivals.len().next_power_of_two().ilog2().max(1);
        let deal = ImaginedDeal::imagine(&knowledge, &mut rng);
        Self { knowledge, rivals, deal, next: 0, heat: WORK_A_MOVE / halvings, work: 0, rng }
    }

    pub fn step(&mut self) -> Option<Move> {
        let mut work = 0;
        while self.rivals.len() > 1 && work < WORK_A_STEP {
            let (choice, total) = &mut self.rivals[self.next];
            let mut playout = Playout { knowledge: &self.knowledge, table: self.knowledge.table, work: 0 };
            *total += worth(playout.play(&self.deal, *choice));
            (work, self.work, self.next) = (work + playout.work, self.work + playout.work, self.next + 1);
            if self.next == self.rivals.len() {
                self.leave_world();
            }
        }
        (self.rivals.len() == 1).then(|| self.rivals[0].0)
    }

    fn leave_world(&mut self) {
        (self.deal, self.next) = (ImaginedDeal::imagine(&self.knowledge, &mut self.rng), 0);
        if self.work >= self.heat {
            self.rivals.sort_by_key(|&(_, total)| Reverse(total));
            self.rivals.truncate(self.rivals.len().div_ceil(2));
            self.work = 0;
        }
    }
}

/// Winning matters more than the margin, so a huge one counts for little more than a large one.
fn worth(margin: i32) -> i64 {
    let past_a_tie = i64::from(2 * margin - 1);
    4096 * past_a_tie / (past_a_tie.abs() + 2 * CLEAR_MARGIN)
}

/// One imagined run of play.
struct Playout<'a> {
    knowledge: &'a Knowledge,
    table: Table,
    work: u32,
}

impl Playout<'_> {
    /// The margin after `first` and a few greedy moves by both sides.
    fn play(&mut self, deal: &ImaginedDeal, first: Move) -> i32 {
        let knowledge = self.knowledge;
        let cards = (self.table.empty.count_ones() as usize).min(DEPTH);
        let (mut side, mut hand, mut waiting) = (knowledge.side, knowledge.hand, deal.other_hand);
        let (mut margin, mut luck) = (knowledge.lead, deal.luck);
        let mut choice = (first, self.haul(side, first.node, hand[first.slot]));
        for (played, &drawn) in (1..).zip(&deal.draws[..cards]) {
            let (Move { slot, node }, haul) = choice;
            self.table.lay(&knowledge.links, node, hand[slot]);
            self.table.claim(side, haul.claimed);
            self.work += WORK_A_CARD;
            margin += if side == knowledge.side { haul.points as i32 } else { -(haul.points as i32) };
            hand[slot] = drawn;
            (hand, waiting, side) = (waiting, hand, side.other());
            if played < cards {
                luck = luck.wrapping_mul(0x5851_F42D_4C95_7F2D).wrapping_add(1);
                choice = self.greedy(side, hand, (luck >> 32) as u32);
            }
        }
        margin + self.bonus(knowledge.side) - self.bonus(knowledge.side.other())
    }

    fn bonus(&self, side: Side) -> i32 {
        if self.knowledge.has_bonus[side.index()] { self.table.owned[side.index()].count_ones() as i32 } else { 0 }
    }

    #[inline]
    fn haul(&mut self, side: Side, node: usize, phase: Phase) -> Haul {
        let haul = self.table.haul(&self.knowledge.links, side, node, phase);
        self.work += 1 + haul.points;
        haul
    }

    #[inline]
    fn greedy(&mut self, side: Side, hand: Hand, luck: u32) -> (Move, Haul) {
        let mut best = (0, Move { slot: 0, node: 0 }, Haul::default());
        for (slot, &phase) in hand.iter().enumerate() {
            for node in Nodes(self.table.openings(&self.knowledge.links, phase)) {
                let haul = self.haul(side, node, phase);
                let tie_break = (luck | 1).wrapping_mul((HAND * node + slot + 1) as u32) >> 24;
                let merit = gain(&self.table, side, haul) << 8 | tie_break;
                if merit > best.0 {
                    best = (merit, Move { slot, node }, haul);
                }
            }
        }
        if best.0 == 0 {
            let skipped = ((luck >> 16) * self.table.empty.count_ones()) >> 16;
            let node = Nodes(self.table.empty).nth(skipped as usize).unwrap_or(0);
            best.1 = Move { slot: luck as usize % HAND, node };
        }
        (best.1, best.2)
    }
}
