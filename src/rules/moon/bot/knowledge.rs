//! What the side to move can see or work out. A bot is given nothing else.

use super::gain::{Hand, Move, best_gain, gain};
use crate::rules::{
    Rng,
    moon::{Board, HAND, Nodes, Phase, Round, Side, deck, position::Position, review, scoring::Table},
};

/// A chance of 1, in fixed point.
pub const CERTAIN: i64 = 1 << 12;
const EVEN_ODDS: u32 = 1 << 10;
/// How many of the moves that gain most are looked at for an outlook.
const SHORTLIST: usize = 4;

#[derive(Clone)]
pub struct Knowledge {
    pub links: Vec<u64>,
    pub table: Table,
    pub side: Side,
    pub hand: Hand,
    /// Its points less the other side's.
    pub lead: i32,
    /// Whether each side will get its end bonus.
    pub has_bonus: [bool; 2],
    /// The other hand and the deck together, by phase: anyone who counts cards knows this much.
    unseen: [usize; 8],
    /// For each phase, how believable it is that the other side kept such a card back.
    kept_odds: [u32; 8],
}

impl Knowledge {
    pub fn of(round: &Round) -> Self {
        let ((table, links), side) = (round.position.table(&round.board), round.turn());
        Self {
            table,
            side,
            hand: round.hand(side),
            lead: round.points(side) as i32 - round.points(side.other()) as i32,
            has_bonus: Side::BOTH.map(|side| round.position.has_bonus(side)),
            unseen: deck::census(round.deck.cards.iter().chain(&round.hand(side.other()))),
            kept_odds: [EVEN_ODDS; 8],
            links,
        }
    }

    pub fn holding(&self, hand: Hand) -> Self {
        Self { hand, ..self.clone() }
    }

    /// The same hand and the same count of the cards, at another table.
    pub fn moved_to(&self, position: &Position, board: &Board) -> Self {
        let (table, links) = position.table(board);
        let [own, theirs] = [self.side, self.side.other()].map(|side| position.points[side.index()] as i32);
        Self { table, links, lead: own - theirs, ..*self }
    }

    /// Reads the other side's moves: a card that would have gained more than the one played was probably not in hand.
    pub fn read_moves(&mut self, round: &Round) {
        let holder = self.side.other();
        // The doubt in that grows whenever a card is seen to be played short of its best.
        let (mut doubt, mut trust) = (1, 8);
        for turn in review::turns(round).iter().filter(|turn| turn.side() == holder) {
            let (mut table, links) = turn.before.table(&round.board);
            table.path_limit = self.table.path_limit;
            let gained = gain(&table, holder, turn.haul);
            let was_better = Phase::ALL.map(|phase| best_gain(&table, &links, holder, phase) > gained);
            doubt += 3 * u32::from(was_better[turn.phase.index()]);
            trust = doubt.max(trust + 1);
            let mean = self.kept_odds.iter().sum::<u32>() / 8;
            for (odds, was_better) in self.kept_odds.iter_mut().zip(was_better) {
                // Two of the three cards had been kept before, and one was fresh.
                let held = (2 * *odds * EVEN_ODDS / mean + EVEN_ODDS) / 3;
                *odds = if was_better { held * doubt / trust } else { held };
            }
        }
    }

    pub fn moves(&self) -> Vec<Move> {
        (0..HAND).flat_map(|slot| Nodes(self.table.open_to(self.side)).map(move |node| Move { slot, node })).collect()
    }

    /// The same move, with the first card of its phase in the hand.
    pub fn plainest(&self, choice: Move) -> Move {
        Move {
            slot: self.hand.iter().position(|&phase| phase == self.hand[choice.slot]).unwrap_or(choice.slot),
            ..choice
        }
    }

    /// What the other side can expect to gain straight after `choice`, times [`CERTAIN`].
    pub fn likely_reply(&self, choice: Move) -> i64 {
        self.threat_at(&self.table_after(choice))
    }

    /// What `choice` gains, less the likely reply, times [`CERTAIN`]. If the side moves again, its best second card counts too.
    pub fn wary_gain(&self, choice: Move) -> i64 {
        let table = self.table_after(choice);
        let sequel = if self.has_extra_card() {
            let kept = (0..HAND).filter(|&slot| slot != choice.slot);
            Self { table, links: self.links.clone(), ..*self }.best_wary_gain(kept)
        } else {
            -self.threat_at(&table)
        };
        CERTAIN * i64::from(self.gain(choice)) + sequel
    }

    pub fn has_extra_card(&self) -> bool {
        self.table.boons[self.side.index()].has_extra_card
    }

    /// The margin to expect after a good card and its reply, times [`CERTAIN`].
    pub fn outlook(&self) -> i64 {
        let owned = |side: Side| self.table.owned[side.index()].count_ones() as i32;
        CERTAIN * i64::from(self.lead + owned(self.side) - owned(self.side.other())) + self.best_wary_gain(0..HAND)
    }

    fn best_wary_gain(&self, slots: impl Iterator<Item = usize>) -> i64 {
        let openings = |slot: usize| self.table.openings(&self.links, self.hand[slot]) & self.table.open_to(self.side);
        let mut moves =
            Vec::from_iter(slots.flat_map(|slot| Nodes(openings(slot)).map(move |node| Move { slot, node })));
        moves.sort_by_cached_key(|&choice| self.gain(choice));
        let best = moves.iter().rev().take(SHORTLIST).map(|&choice| self.wary_gain(choice)).max();
        best.unwrap_or_else(|| -self.threat_at(&self.table))
    }

    fn gain(&self, Move { slot, node }: Move) -> u32 {
        gain(&self.table, self.side, self.table.haul(&self.links, self.side, node, self.hand[slot]))
    }

    fn table_after(&self, Move { slot, node }: Move) -> Table {
        let (mut table, phase) = (self.table, self.hand[slot]);
        table.play(&self.links, self.side, node, phase, table.haul(&self.links, self.side, node, phase));
        table
    }

    fn threat_at(&self, table: &Table) -> i64 {
        let threat = |phase: Phase| (best_gain(table, &self.links, self.side.other(), phase), phase);
        let mut threats = Phase::ALL.map(threat);
        threats.sort_unstable();
        // The reply is the worst threat among three cards, so count the hands that hold nothing worse.
        let hands_among = |cards: usize| (cards * cards.saturating_sub(1) * cards.saturating_sub(2)) as i64;
        let (mut milder, mut total) = (0, 0);
        for (gain, phase) in threats {
            let with_these = milder + self.unseen[phase.index()];
            total += i64::from(gain) * (hands_among(with_these) - hands_among(milder));
            milder = with_these;
        }
        CERTAIN * total / hands_among(milder)
    }

    /// Guesses the other hand, and the cards that would then be drawn.
    pub fn imagine(&self, rng: &mut Rng) -> (Hand, Vec<Phase>) {
        let mut unseen = self.unseen;
        let hand = std::array::from_fn(|slot| {
            // The last card was drawn since the other side's move, which says nothing of it.
            let odds = |index: usize| if slot + 1 < HAND { self.kept_odds[index] as usize } else { 1 };
            // More of a phase than a deck has must be left over from the deck before.
            let left_over = unseen.iter().position(|&count| count > deck::COPIES);
            let index = left_over.unwrap_or_else(|| pick(rng, std::array::from_fn(|at| unseen[at] * odds(at))));
            unseen[index] -= 1;
            Phase::ALL[index]
        });
        let mut draws = Vec::with_capacity(3 * deck::SIZE);
        draws.extend(Phase::ALL.into_iter().flat_map(|phase| std::iter::repeat_n(phase, unseen[phase.index()])));
        rng.shuffle(&mut draws);
        while draws.len() < self.table.empty.count_ones() as usize {
            draws.extend(deck::shuffled(rng));
        }
        (hand, draws)
    }
}

/// An index, with chances in proportion to `weights`.
fn pick(rng: &mut Rng, weights: [usize; 8]) -> usize {
    let (ticket, mut sum) = (rng.below(weights.iter().sum()), 0);
    let has_ticket = |weight: &usize| {
        sum += weight;
        sum > ticket
    };
    weights.iter().position(has_ticket).expect("the other hand is among the unseen cards")
}
