//! What lies open on the table, and the log from which it can be rebuilt.

use serde::{Deserialize, Serialize};

use super::{
    Card, Combo, Event, Pattern, Phase, Refusal, Side, Wildcard,
    scoring::{FULL_MOON_PAIR, Table},
};

/// A cycle that takes this many of the other side's cards is a Chain Steal.
const SHORTEST_STEAL: usize = 2;

/// One line of a round's log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Card { node: usize, phase: Phase, kept: [Phase; 2] },
    Wildcard { wildcard: Wildcard, removed: Vec<usize> },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub cards: Vec<Option<Card>>,
    /// The player's, then the Moon's.
    pub points: [u32; 2],
    pub turn: Side,
    pub spent: Vec<Wildcard>,
}

impl Position {
    pub fn new(size: usize, opener: Side) -> Self {
        Self { cards: vec![None; size], points: [0; 2], turn: opener, spent: Vec::new() }
    }

    pub fn is_full(&self) -> bool {
        self.cards.iter().all(Option::is_some)
    }

    pub fn table(&self, links: &[u64]) -> Table {
        let mut table = Table::new(links, &self.cards);
        if self.spent.contains(&Wildcard::Supermoon) {
            table.full_moon_pair[Side::Player.index()] = 2 * FULL_MOON_PAIR;
        }
        table
    }

    /// Whether the cards that `side` owns at the end will score.
    pub fn has_bonus(&self, side: Side) -> bool {
        side == Side::Player || !self.spent.contains(&Wildcard::Eclipse)
    }

    pub fn owned_by(&self, side: Side) -> Vec<usize> {
        (0..self.cards.len()).filter(|&node| self.owner(node) == Some(side)).collect()
    }

    fn owner(&self, node: usize) -> Option<Side> {
        self.cards[node]?.owner
    }

    /// Does what `entry` says, and gives the events that follow from it.
    pub fn follow(&mut self, links: &[u64], entry: &Entry) -> Result<Vec<Event>, Refusal> {
        match entry {
            _ if self.is_full() => Err(Refusal::Over),
            &Entry::Card { node, phase, .. } => self.place(links, node, phase),
            Entry::Wildcard { wildcard, removed } => self.spend(*wildcard, removed),
        }
    }

    fn place(&mut self, links: &[u64], node: usize, phase: Phase) -> Result<Vec<Event>, Refusal> {
        if self.cards.get(node).ok_or(Refusal::NoSuchNode)?.is_some() {
            return Err(Refusal::Occupied);
        }
        let side = self.turn;
        let combos = self.table(links).score(links, side, node, phase).combos;
        let is_steal = combos.iter().any(|combo| self.is_steal(combo));
        self.cards[node] = Some(Card { phase, owner: None });
        for combo in &combos {
            self.points[side.index()] += combo.points;
            for &claimed in &combo.nodes {
                self.cards[claimed] = self.cards[claimed].map(|card| Card { owner: Some(side), ..card });
            }
        }
        self.turn = side.other();
        let mut events = Vec::from_iter((!combos.is_empty()).then_some(Event::Scored { side, combos, is_steal }));
        if self.is_full() {
            events.extend(Side::BOTH.into_iter().filter_map(|side| self.pay_bonus(side)));
            events.push(Event::Ended);
        }
        Ok(events)
    }

    fn is_steal(&self, combo: &Combo) -> bool {
        let taken = combo.nodes.iter().filter(|&&node| self.owner(node) == Some(self.turn.other()));
        combo.pattern == Pattern::LunarCycle && taken.count() >= SHORTEST_STEAL
    }

    fn pay_bonus(&mut self, side: Side) -> Option<Event> {
        let nodes = Some(self.owned_by(side)).filter(|nodes| self.has_bonus(side) && !nodes.is_empty())?;
        self.points[side.index()] += nodes.len() as u32;
        Some(Event::Bonus { side, nodes })
    }

    fn spend(&mut self, wildcard: Wildcard, removed: &[usize]) -> Result<Vec<Event>, Refusal> {
        if self.turn != Side::Player || self.spent.contains(&wildcard) {
            return Err(Refusal::NoSuchWildcard);
        }
        if removed.len() > self.cards.len() || removed.iter().any(|&node| node >= self.cards.len()) {
            return Err(Refusal::NoSuchNode);
        }
        removed.iter().for_each(|&node| self.cards[node] = None);
        self.spent.push(wildcard);
        Ok(vec![Event::Spent { wildcard, removed: removed.to_vec() }])
    }
}
