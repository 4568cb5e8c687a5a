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
        HAND, Nodes, Phase, Round, Side,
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
const PATH_LIMIT: usize = 256;

pub struct Search {
    knowledge: Knowledge,
    /// The moves still in the running.
    rivals: Vec<Rival>,
    deal: ImaginedDeal,
    /// The next rival to be tried in this deal.
    next: usize,
    /// The work to do between one halving and the next, and how much has been done.
    heat: u32,
    work: u32,
    /// A move that is never dropped, so that it can be compared with the best.
    on_trial: Option<Move>,
    /// How many deals the rivals have all been tried in.
    deals: i64,
    has_verdict: bool,
    rng: Rng,
}

/// A move, and the sums of its results.
#[derive(Clone, Copy)]
pub struct Rival {
    pub choice: Move,
    pub worth: i64,
    pub margin: i64,
    /// Two for each playout that ends ahead, and one for each that ends level.
    pub half_wins: i64,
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
    /// What the greatest margin counts for.
    pub const GREATEST_WORTH: i64 = 4096;

    pub fn new(round: &Round, mut knowledge: Knowledge, moves: Vec<Move>, mut rng: Rng) -> Self {
        knowledge.table.path_limit = PATH_LIMIT;
        knowledge.read_moves(round);
        let distinct = moves.into_iter().filter(|&choice| knowledge.plainest(choice) == choice);
        let rivals: Vec<_> = distinct.map(|choice| Rival { choice, worth: 0, margin: 0, half_wins: 0 }).collect();
        let halvings = rivals.len().next_power_of_two().ilog2().max(1);
        let deal = ImaginedDeal::imagine(&knowledge, &mut rng);
        Self {
            knowledge,
            rivals,
            deal,
            next: 0,
            heat: WORK_A_MOVE / halvings,
            work: 0,
            on_trial: None,
            deals: 0,
            has_verdict: false,
            rng,
        }
    }

    /// Keeps `played` to the end, beside the best of the others.
    pub fn trying(self, played: Move) -> Self {
        Self { on_trial: Some(self.knowledge.plainest(played)), ..self }
    }

    pub fn step(&mut self) -> Option<Move> {
        let mut work = 0;
        while !self.is_over() && work < WORK_A_STEP {
            let rival = &mut self.rivals[self.next];
            let mut playout = Playout { knowledge: &self.knowledge, table: self.knowledge.table, work: 0 };
            let margin = playout.play(&self.deal, rival.choice);
            rival.worth += worth(margin);
            rival.margin += i64::from(margin);
            rival.half_wins += i64::from(margin.signum() + 1);
            (work, self.work, self.next) = (work + playout.work, self.work + playout.work, self.next + 1);
            if self.next == self.rivals.len() {
                self.leave_world();
            }
        }
        self.is_over().then(|| self.rivals[0].choice)
    }

    /// Once it is over: the best move, the one on trial, and the number of deals that their results are summed over.
    pub fn verdict(&self) -> Option<(Rival, Rival, i64)> {
        let tried = self.rivals.iter().find(|rival| Some(rival.choice) == self.on_trial)?;
        Some((self.rivals[0], *tried, self.deals))
    }

    fn is_over(&self) -> bool {
        if self.on_trial.is_some() { self.has_verdict } else { self.rivals.len() == 1 }
    }

    fn leave_world(&mut self) {
        (self.deal, self.next) = (ImaginedDeal::imagine(&self.knowledge, &mut self.rng), 0);
        self.deals += 1;
        if self.work >= self.heat {
            self.rivals.sort_by_key(|rival| Reverse(rival.worth));
            let dropped = self.rivals.split_off(self.rivals.len().div_ceil(2));
            // With one on trial, three might never become fewer.
            self.has_verdict = self.rivals.len() + dropped.len() <= 3;
            self.rivals.extend(dropped.into_iter().filter(|rival| Some(rival.choice) == self.on_trial));
            self.work = 0;
        }
    }
}

/// Winning matters more than the margin, so a huge one counts for little more than a large one.
fn worth(margin: i32) -> i64 {
    let past_a_tie = i64::from(2 * margin - 1);
    Search::GREATEST_WORTH * past_a_tie / (past_a_tie.abs() + 2 * CLEAR_MARGIN)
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
            let moves_again = self.table.boons[side.index()].has_extra_card;
            self.table.play(&knowledge.links, side, node, hand[slot], haul);
            self.work += WORK_A_CARD;
            margin += if side == knowledge.side { haul.points as i32 } else { -(haul.points as i32) };
            hand[slot] = drawn;
            if !moves_again {
                (hand, waiting, side) = (waiting, hand, side.other());
            }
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
        let (mut best, open) = ((0, Move { slot: 0, node: 0 }, Haul::default()), self.table.open_to(side));
        for (slot, &phase) in hand.iter().enumerate() {
            for node in Nodes(self.table.openings(&self.knowledge.links, phase) & open) {
                let haul = self.haul(side, node, phase);
                let tie_break = (luck | 1).wrapping_mul((HAND * node + slot + 1) as u32) >> 24;
                let merit = gain(&self.table, side, haul) << 8 | tie_break;
                if merit > best.0 {
                    best = (merit, Move { slot, node }, haul);
                }
            }
        }
        if best.0 == 0 {
            let skipped = ((luck >> 16) * open.count_ones()) >> 16;
            let node = Nodes(open).nth(skipped as usize).unwrap_or(0);
            best.1 = Move { slot: luck as usize % HAND, node };
        }
        (best.1, best.2)
    }
}
