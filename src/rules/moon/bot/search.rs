//! Level 10: every move is played on in the same imagined deals, and the worse
//! half are dropped again and again until one is left.

use std::cmp::Reverse;

use super::{
    gain::{Hand, Move, gain},
    sight::Sight,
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
/// How many cards ahead a line runs.
const DEPTH: usize = 10;
/// A margin of this many points counts half as much as the greatest.
const CLEAR_MARGIN: i64 = 30;
/// Imagined cards are scored from no more paths than this.
pub const PATH_LIMIT: usize = 256;

pub struct Search {
    sight: Sight,
    /// The moves still in the running, each with the sum of its results.
    rivals: Vec<(Move, i64)>,
    world: World,
    /// The next rival to be tried in this world.
    next: usize,
    /// The work to do between one halving and the next, and how much has been done.
    heat: u32,
    work: u32,
    rng: Rng,
}

/// One way that the hidden cards might lie.
struct World {
    other_hand: Hand,
    draws: Vec<Phase>,
    /// Breaks ties, in the same way for every rival.
    luck: u64,
}

impl World {
    fn imagine(sight: &Sight, rng: &mut Rng) -> Self {
        let (other_hand, draws) = sight.imagine(rng);
        Self { other_hand, draws, luck: rng.next_u64() }
    }
}

impl Search {
    pub fn new(sight: Sight, moves: Vec<Move>, mut rng: Rng) -> Self {
        let is_first_of_its_phase = |choice: &Move| !sight.hand[..choice.slot].contains(&sight.hand[choice.slot]);
        let rivals: Vec<_> = moves.into_iter().filter(is_first_of_its_phase).map(|choice| (choice, 0)).collect();
        let halvings = rivals.len().next_power_of_two().ilog2().max(1);
        let world = World::imagine(&sight, &mut rng);
        Self { sight, rivals, world, next: 0, heat: WORK_A_MOVE / halvings, work: 0, rng }
    }

    pub fn step(&mut self) -> Option<Move> {
        let mut work = 0;
        while self.rivals.len() > 1 && work < WORK_A_STEP {
            let (choice, total) = &mut self.rivals[self.next];
            let mut line = Line { sight: &self.sight, table: self.sight.table, work: 0 };
            *total += worth(line.play(&self.world, *choice));
            (work, self.work, self.next) = (work + line.work, self.work + line.work, self.next + 1);
            if self.next == self.rivals.len() {
                self.leave_world();
            }
        }
        (self.rivals.len() == 1).then(|| self.rivals[0].0)
    }

    fn leave_world(&mut self) {
        (self.world, self.next) = (World::imagine(&self.sight, &mut self.rng), 0);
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
struct Line<'a> {
    sight: &'a Sight,
    table: Table,
    work: u32,
}

impl Line<'_> {
    /// The margin after `first` and a few greedy moves by both sides.
    fn play(&mut self, world: &World, first: Move) -> i32 {
        let sight = self.sight;
        let cards = (self.table.empty.count_ones() as usize).min(DEPTH);
        let (mut side, mut hand, mut waiting) = (sight.side, sight.hand, world.other_hand);
        let (mut margin, mut luck) = (sight.lead, world.luck);
        let mut choice = (first, self.haul(side, first.node, hand[first.slot]));
        for (played, &drawn) in (1..).zip(&world.draws[..cards]) {
            let (Move { slot, node }, haul) = choice;
            self.table.lay(&sight.links, node, hand[slot]);
            self.table.claim(side, haul.claimed);
            self.work += WORK_A_CARD;
            margin += if side == sight.side { haul.points as i32 } else { -(haul.points as i32) };
            hand[slot] = drawn;
            (hand, waiting, side) = (waiting, hand, side.other());
            if played < cards {
                luck = luck.wrapping_mul(0x5851_F42D_4C95_7F2D).wrapping_add(1);
                choice = self.greedy(side, hand, (luck >> 32) as u32);
            }
        }
        margin + self.bonus(sight.side) - self.bonus(sight.side.other())
    }

    fn bonus(&self, side: Side) -> i32 {
        if self.sight.has_bonus[side.index()] { self.table.owned[side.index()].count_ones() as i32 } else { 0 }
    }

    #[inline]
    fn haul(&mut self, side: Side, node: usize, phase: Phase) -> Haul {
        let haul = self.table.haul(&self.sight.links, side, node, phase);
        self.work += 1 + haul.points;
        haul
    }

    #[inline]
    fn greedy(&mut self, side: Side, hand: Hand, luck: u32) -> (Move, Haul) {
        let mut best = (0, Move { slot: 0, node: 0 }, Haul::default());
        for (slot, &phase) in hand.iter().enumerate() {
            for node in Nodes(self.table.openings(&self.sight.links, phase)) {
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
