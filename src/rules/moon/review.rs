//! Looking back over a round, for its result and for the bot.

use super::{
    Card, Combo, Event, Nodes, Pattern, Phase, Round, Side,
    position::{Entry, Position},
    scoring::Haul,
};

/// One card of the log, with what lay around it.
pub struct Turn {
    pub before: Position,
    pub node: usize,
    pub phase: Phase,
    /// The rest of the hand, which only its holder saw.
    kept: [Phase; 2],
    pub haul: Haul,
    pub is_steal: bool,
    /// The cards in its longest Lunar Cycle, or 0.
    pub(crate) longest_cycle: usize,
    pub combos: Vec<Combo>,
}

impl Turn {
    pub fn side(&self) -> Side {
        self.before.turn
    }

    /// How many of the other side's cards it took.
    pub fn cards_taken(&self) -> usize {
        let theirs = self.before.owned_by(self.side().other());
        Nodes(self.haul.claimed).filter(|node| theirs.contains(node)).count()
    }
}

/// A move that would have scored more than the one played.
pub struct Miss {
    /// Which of its side's turns it was, from 1.
    pub turn: usize,
    /// The board as it would have been.
    pub cards: Vec<Option<Card>>,
    pub node: usize,
    pub haul: Haul,
    /// What was scored instead.
    pub scored: u32,
}

pub fn turns(round: &Round) -> Vec<Turn> {
    let mut position = round.terms.opening(&round.board);
    let follow = |entry: &Entry| {
        let before = position.clone();
        let events = position.follow(&round.board, entry).ok()?;
        let &Entry::Card { node, phase, kept } = entry else { return None };
        let (table, links) = before.table(&round.board);
        let haul = table.haul(&links, before.turn, node, phase);
        let is_steal = matches!(events.first(), Some(Event::Scored { is_steal: true, .. }));
        let combos = if let Some(Event::Scored { combos, .. }) = events.first() { &combos[..] } else { &[] };
        let cycles = combos.iter().filter(|combo| combo.pattern == Pattern::LunarCycle);
        let longest_cycle = cycles.map(|cycle| cycle.nodes.len()).max().unwrap_or(0);
        Some(Turn { before, node, phase, kept, haul, is_steal, longest_cycle, combos: combos.to_vec() })
    };
    round.log.iter().filter_map(follow).collect()
}

/// The turn on which `side` left the most points on the table.
pub fn biggest_miss(round: &Round, turns: &[Turn], side: Side) -> Option<Miss> {
    let own = (1..).zip(turns.iter().filter(|turn| turn.side() == side));
    let alternatives = own.flat_map(|(number, turn)| {
        let (table, links) = turn.before.table(&round.board);
        [turn.phase, turn.kept[0], turn.kept[1]].into_iter().flat_map(move |phase| {
            let judge = |node| (number, turn, node, phase, table.haul(&links, side, node, phase));
            Vec::from_iter(Nodes(table.openings(&links, phase) & table.open_to(side)).map(judge))
        })
    });
    let (number, turn, node, phase, haul) = alternatives
        .filter(|(_, turn, .., haul)| haul.points > turn.haul.points)
        .max_by_key(|(_, turn, .., haul)| haul.points - turn.haul.points)?;
    let mut cards = turn.before.cards.clone();
    cards[node] = Some(Card { phase, owner: None });
    Some(Miss { turn: number, cards, node, haul, scored: turn.haul.points })
}
