//! What a card scores, on bitboards: once in full, and once fast for the bots.

use std::cmp::Reverse;

use super::{Card, Combo, Nodes, Pattern, Phase, Side, boons::Boons};

/// The most nodes that a bitboard holds.
pub const MAX_NODES: usize = 64;
/// The most paths that are followed through one card.
pub const MAX_PATHS: usize = 10_000;
const PHASE_PAIR: u32 = 1;
pub const FULL_MOON_PAIR: u32 = 2;
const SHORTEST_CYCLE: u32 = 3;

/// The cards on a board.
#[derive(Clone, Copy, Debug)]
pub struct Table {
    by_phase: [u64; 8],
    /// The nodes beside a card of each phase.
    beside: [u64; 8],
    pub owned: [u64; 2],
    pub empty: u64,
    /// What a Full Moon Pair is worth to each side.
    pub full_moon_pair: [u32; 2],
    /// The nodes on which a card scores double.
    pub doubled: u64,
    /// What the wildcards in force do for each side.
    pub boons: [Boons; 2],
    /// [`MAX_PATHS`], unless a guess is good enough.
    pub path_limit: usize,
}

/// The sum of what one card scores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Haul {
    pub points: u32,
    pub claimed: u64,
}

/// All that one card scores.
pub struct Scoring {
    /// Pairs first, then cycles from the shortest.
    pub combos: Vec<Combo>,
    /// False if there were over [`MAX_PATHS`] paths, and the rest went uncounted.
    pub is_complete: bool,
}

impl Scoring {
    pub fn haul(&self) -> Haul {
        let claimed = self.combos.iter().flat_map(|combo| &combo.nodes).fold(0, |set, node| set | 1 << node);
        Haul { points: self.combos.iter().map(|combo| combo.points).sum(), claimed }
    }
}

impl Table {
    pub fn new(links: &[u64], cards: &[Option<Card>]) -> Self {
        let empty = (0..cards.len()).fold(0, |set, node| set | 1 << node);
        let mut table = Self {
            by_phase: [0; 8],
            beside: [0; 8],
            owned: [0; 2],
            empty,
            full_moon_pair: [FULL_MOON_PAIR; 2],
            doubled: 0,
            boons: [Boons::default(); 2],
            path_limit: MAX_PATHS,
        };
        for (node, card) in cards.iter().enumerate() {
            let Some(card) = card else { continue };
            table.lay(links, node, card.phase);
            if let Some(owner) = card.owner {
                table.claim(owner, 1 << node);
            }
        }
        table
    }

    #[inline]
    pub fn lay(&mut self, links: &[u64], node: usize, phase: Phase) {
        self.by_phase[phase.index()] |= 1 << node;
        self.beside[phase.index()] |= links[node];
        self.empty &= !(1 << node);
    }

    #[inline]
    pub fn claim(&mut self, side: Side, nodes: u64) {
        self.owned[side.index()] |= nodes;
        self.owned[side.other().index()] &= !nodes;
    }

    /// Lays a card that scores `haul`, and uses up what lasted for that card.
    #[inline]
    pub fn play(&mut self, links: &[u64], side: Side, node: usize, phase: Phase, haul: Haul) {
        self.lay(links, node, phase);
        self.claim(side, haul.claimed);
        self.boons[side.index()].use_up_a_card();
    }

    /// The empty nodes that `side` may play on. The other side's clouds part when there is no other.
    #[inline]
    pub fn open_to(&self, side: Side) -> u64 {
        let clouded = self.boons[side.other().index()].clouds.map_or(0, |node| 1 << node);
        if self.empty == clouded { clouded } else { self.empty & !clouded }
    }

    /// What the points of a card on `node` are multiplied by.
    #[inline]
    fn factor(&self, side: Side, node: usize) -> u32 {
        self.boons[side.index()].factor() << (self.doubled >> node & 1)
    }

    #[inline]
    fn full_moon_points(&self, side: Side) -> u32 {
        self.full_moon_pair[side.index()] * self.boons[side.index()].full_moon_factor()
    }

    #[inline]
    fn cards(&self, phase: Phase) -> u64 {
        self.by_phase[phase.index()]
    }

    /// Exactly the empty nodes on which `phase` would score.
    #[inline]
    pub fn openings(&self, links: &[u64], phase: Phase) -> u64 {
        let beside = |phase: Phase| self.beside[phase.index()];
        let (next, previous) = (phase.next(), phase.previous());
        let run_ends = self.cards(next) & beside(next.next()) | self.cards(previous) & beside(previous.previous());
        let at_hand = beside(phase) | beside(phase.opposite()) | beside(next) & beside(previous);
        Nodes(run_ends).fold(at_hand, |set, end| set | links[end]) & self.empty
    }

    /// Every pair and cycle that `side` would make with `phase` on the empty `node`.
    pub fn score(&self, links: &[u64], side: Side, node: usize, phase: Phase) -> Scoring {
        let pairs = |pattern, partner, points| {
            let combo = move |other| Combo { pattern, nodes: vec![node, other], points };
            Nodes(links[node] & self.cards(partner)).map(combo)
        };
        let mut combos: Vec<Combo> = pairs(Pattern::PhasePair, phase, PHASE_PAIR)
            .chain(pairs(Pattern::FullMoonPair, phase.opposite(), self.full_moon_points(side)))
            .collect();
        let mut found = Vec::new();
        let mut keep = |cards, before: &[usize], after: &[usize]| {
            found.push((cards, before.iter().rev().chain(&[node]).chain(after).copied().collect::<Vec<_>>()));
        };
        let is_complete = Walk::through(self, links, node, phase, self.path_limit, &mut keep);
        let mut cycles = longest_only(found);
        cycles.sort_by_key(|(_, nodes)| nodes.len());
        let cycle = |(_, nodes): (_, Vec<_>)| Combo { pattern: Pattern::LunarCycle, points: nodes.len() as u32, nodes };
        combos.extend(cycles.into_iter().map(cycle));
        combos.iter_mut().for_each(|combo| combo.points *= self.factor(side, node));
        combos.retain(|combo| combo.points > 0);
        Scoring { combos, is_complete }
    }

    /// The sum of [`score`](Self::score), nearly always without listing a path.
    #[inline]
    pub fn haul(&self, links: &[u64], side: Side, node: usize, phase: Phase) -> Haul {
        let around = links[node];
        let (same, opposite) = (around & self.cards(phase), around & self.cards(phase.opposite()));
        let mut haul = Haul::default();
        if around & (self.cards(phase.next()) | self.cards(phase.previous())) != 0 {
            haul = self.cycles(links, node, phase);
        }
        Nodes(same).for_each(|_| haul.points += PHASE_PAIR);
        Nodes(opposite).for_each(|_| haul.points += self.full_moon_points(side));
        haul.claimed |= same | opposite | u64::from(haul.points > 0) << node;
        haul.points *= self.factor(side, node);
        if haul.points > 0 { haul } else { Haul::default() }
    }

    fn cycles(&self, links: &[u64], node: usize, phase: Phase) -> Haul {
        let (mut before, mut after) = (Branches::default(), Branches::default());
        self.branch::<7>(links, node, phase, 0, &mut before);
        self.branch::<1>(links, node, phase, 0, &mut after);
        if before.longest + after.longest >= 8 {
            // A phase comes round again, so branches may meet, or lie within each other.
            let mut found = Vec::new();
            Walk::through(self, links, node, phase, self.path_limit, &mut |cards, _, _| found.push((cards, ())));
            let add = |haul: Haul, (cards, ()): (u64, ())| Haul {
                points: haul.points + cards.count_ones(),
                claimed: haul.claimed | cards,
            };
            return longest_only(found).into_iter().fold(Haul::default(), add);
        }
        if before.longest > 0 && after.longest > 0 {
            // Every way in joins every way out.
            let points = before.count * after.length + after.count * before.length + before.count * after.count;
            return Haul { points, claimed: before.cards | after.cards };
        }
        // The card is an end, and a branch of one more card is too short.
        let only = if before.longest > 0 { before } else { after };
        let stubs = Nodes(only.stubs).count() as u32;
        Haul { points: only.length + only.count - 2 * stubs, claimed: only.cards & !only.stubs }
    }

    /// Adds up the runs that leave `node`, each card `STEP` phases after the last.
    fn branch<const STEP: u8>(&self, links: &[u64], node: usize, phase: Phase, depth: u32, sum: &mut Branches) {
        let phase = phase.after(STEP);
        let onward = links[node] & self.cards(phase);
        if onward == 0 || depth == 8 {
            sum.count += 1;
            sum.length += depth;
            sum.longest = sum.longest.max(depth);
            sum.stubs |= u64::from(depth == 1) << node;
            return;
        }
        sum.cards |= onward;
        for next in Nodes(onward) {
            self.branch::<STEP>(links, next, phase, depth + 1, sum);
        }
    }
}

/// The runs that lead away from a card in one direction. No run at all counts as one of no length.
#[derive(Default)]
struct Branches {
    count: u32,
    length: u32,
    longest: u32,
    cards: u64,
    /// The cards of runs that are one card long.
    stubs: u64,
}

/// Drops each path whose cards all lie in another.
fn longest_only<T>(mut paths: Vec<(u64, T)>) -> Vec<(u64, T)> {
    paths.sort_by_key(|(cards, _)| Reverse(cards.count_ones()));
    let mut kept: Vec<(u64, T)> = Vec::new();
    for path in paths {
        if kept.iter().all(|(longer, _)| path.0 & !longer != 0) {
            kept.push(path);
        }
    }
    kept
}

/// Is told a path's cards, and its nodes before and after the new card, nearest first.
type Found<'a> = &'a mut dyn FnMut(u64, &[usize], &[usize]);

/// A search of every path through a new card.
struct Walk<'a> {
    table: &'a Table,
    links: &'a [u64],
    origin: (usize, Phase),
    before: Vec<usize>,
    after: Vec<usize>,
    paths_left: usize,
    found: Found<'a>,
}

impl<'a> Walk<'a> {
    /// Reports each cycle that can grow at neither end. False if it gave up after `limit` paths.
    fn through(table: &'a Table, links: &'a [u64], node: usize, phase: Phase, limit: usize, found: Found<'a>) -> bool {
        let (before, after) = (Vec::new(), Vec::new());
        let mut walk = Self { table, links, origin: (node, phase), before, after, paths_left: limit, found };
        walk.backwards(node, phase, 1 << node).is_some()
    }

    fn backwards(&mut self, node: usize, phase: Phase, cards: u64) -> Option<()> {
        let earlier = self.links[node] & self.table.cards(phase.previous()) & !cards;
        for next in Nodes(earlier) {
            self.before.push(next);
            self.backwards(next, phase.previous(), cards | 1 << next)?;
            self.before.pop();
        }
        self.forwards(self.origin.0, self.origin.1, cards, earlier)
    }

    fn forwards(&mut self, node: usize, phase: Phase, cards: u64, earlier: u64) -> Option<()> {
        self.paths_left = self.paths_left.checked_sub(1)?;
        let later = self.links[node] & self.table.cards(phase.next()) & !cards;
        if later == 0 && earlier & !cards == 0 && cards.count_ones() >= SHORTEST_CYCLE {
            (self.found)(cards, &self.before, &self.after);
        }
        for next in Nodes(later) {
            self.after.push(next);
            self.forwards(next, phase.next(), cards | 1 << next, earlier)?;
            self.after.pop();
        }
        Some(())
    }
}
