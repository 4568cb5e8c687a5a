//! What lies open on the table, and the log from which it can be rebuilt.

use serde::{Deserialize, Serialize};

use super::{
    Board, Card, Combo, Event, Pattern, Phase, Refusal, Side, Target, Wildcard,
    boons::Boons,
    nodes,
    scoring::{FULL_MOON_PAIR, Table},
    wildcards::Edition,
};

/// A cycle that takes this many of the other side's cards is a Chain Steal.
const SHORTEST_STEAL: usize = 2;

/// One line of a round's log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Card {
        node: usize,
        phase: Phase,
        kept: [Phase; 2],
    },
    /// Of the first edition, in which chance chose what Meteors removed.
    Wildcard {
        wildcard: Wildcard,
        removed: Vec<usize>,
    },
    Cast {
        wildcard: Wildcard,
        target: Option<Target>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub cards: Vec<Option<Card>>,
    /// The player's, then the Moon's.
    pub points: [u32; 2],
    pub turn: Side,
    /// The player's wildcards, and then the Moon's.
    pub spent: Vec<Wildcard>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moon_spent: Vec<Wildcard>,
    #[serde(default, skip_serializing_if = "Edition::is_first")]
    pub edition: Edition,
    #[serde(default, skip_serializing_if = "Boons::are_none")]
    pub boons: [Boons; 2],
    /// The board has late links, and they have yet to open.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_shut_links: bool,
}

impl Position {
    pub fn new(board: &Board, opener: Side, edition: Edition) -> Self {
        let mut cards = vec![None; board.size()];
        board.ideas.laid.iter().for_each(|&(node, phase)| cards[node] = Some(Card { phase, owner: None }));
        Self {
            cards,
            points: [0; 2],
            turn: opener,
            spent: Vec::new(),
            moon_spent: Vec::new(),
            edition,
            boons: [Boons::default(); 2],
            has_shut_links: !board.ideas.late.is_empty(),
        }
    }

    pub fn is_full(&self) -> bool {
        self.cards.iter().all(Option::is_some)
    }

    /// The neighbours of each node, by the links that are open.
    pub fn links(&self, board: &Board) -> Vec<u64> {
        let is_open = |edge: &&[usize; 2]| !self.has_shut_links || !board.ideas.late.contains(edge);
        nodes::links(board.size(), &Vec::from_iter(board.edges.iter().filter(is_open).copied()))
    }

    /// Late links open once half of the nodes hold cards.
    pub fn cards_until_links_open(&self) -> Option<usize> {
        let laid = self.cards.iter().flatten().count();
        self.has_shut_links.then(|| self.cards.len().div_ceil(2).saturating_sub(laid))
    }

    /// The cards as bitboards, and the [`links`](Self::links) that go with them.
    pub fn table(&self, board: &Board) -> (Table, Vec<u64>) {
        let links = self.links(board);
        let mut table = Table::new(&links, &self.cards);
        table.doubled = board.ideas.doubled.iter().fold(0, |set, node| set | 1 << node);
        table.boons = self.boons;
        if self.lasts(Wildcard::Supermoon) {
            table.full_moon_pair[Side::Player.index()] = 2 * FULL_MOON_PAIR;
        }
        (table, links)
    }

    /// Whether the cards that `side` owns at the end will score.
    pub fn has_bonus(&self, side: Side) -> bool {
        side == Side::Player || !self.lasts(Wildcard::Eclipse)
    }

    /// In the first edition, Supermoon and Eclipse last to the end.
    pub fn lasts(&self, wildcard: Wildcard) -> bool {
        let is_lasting = matches!(wildcard, Wildcard::Supermoon | Wildcard::Eclipse);
        is_lasting && self.edition.is_first() && self.spent.contains(&wildcard)
    }

    pub fn spent_by(&self, side: Side) -> &[Wildcard] {
        match side {
            Side::Player => &self.spent,
            Side::Moon => &self.moon_spent,
        }
    }

    pub fn owned_by(&self, side: Side) -> Vec<usize> {
        (0..self.cards.len()).filter(|&node| self.owner(node) == Some(side)).collect()
    }

    fn owner(&self, node: usize) -> Option<Side> {
        self.cards[node]?.owner
    }

    /// Does what `entry` says, and gives the events that follow from it.
    pub fn follow(&mut self, board: &Board, entry: &Entry) -> Result<Vec<Event>, Refusal> {
        match entry {
            _ if self.is_full() => Err(Refusal::Over),
            &Entry::Card { node, phase, .. } => self.place(board, node, phase),
            Entry::Wildcard { wildcard, removed } => self.spend(*wildcard, removed),
            &Entry::Cast { wildcard, target } => Ok(vec![Event::Cast(self.cast(board, wildcard, target)?)]),
        }
    }

    fn place(&mut self, board: &Board, node: usize, phase: Phase) -> Result<Vec<Event>, Refusal> {
        if self.cards.get(node).ok_or(Refusal::NoSuchNode)?.is_some() {
            return Err(Refusal::Occupied);
        }
        let (side, (table, links)) = (self.turn, self.table(board));
        if table.open_to(side) >> node & 1 == 0 {
            return Err(Refusal::Clouded);
        }
        let combos = table.score(&links, side, node, phase).combos;
        let is_steal = combos.iter().any(|combo| self.is_steal(combo));
        self.cards[node] = Some(Card { phase, owner: None });
        for combo in &combos {
            self.points[side.index()] += combo.points;
            for &claimed in &combo.nodes {
                self.cards[claimed] = self.cards[claimed].map(|card| Card { owner: Some(side), ..card });
            }
        }
        self.turn = if self.boons[side.index()].has_extra_card { side } else { side.other() };
        self.boons[side.index()].use_up_a_card();
        self.boons.iter_mut().for_each(|boons| _ = boons.clouds.take_if(|clouded| *clouded == node));
        let mut events = Vec::from_iter((!combos.is_empty()).then_some(Event::Scored { side, combos, is_steal }));
        if self.cards_until_links_open() == Some(0) {
            self.has_shut_links = false;
            events.push(Event::LinksOpened);
        }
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
        if !self.edition.is_first() || self.turn != Side::Player || self.spent.contains(&wildcard) {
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
