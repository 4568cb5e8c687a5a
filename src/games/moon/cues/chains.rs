//! The links that have scored, and where chains can grow. Both follow from the cards on show.

use crate::rules::moon::{Card, Nodes, Phase, Side, nodes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoredLink {
    pub ends: [usize; 2],
    pub owner: Side,
    /// Otherwise it joins a pair.
    pub is_in_cycle: bool,
}

/// An empty star on which `phase` would extend the chain that has reached the node `from`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenEnd {
    pub from: usize,
    pub star: usize,
    pub phase: Phase,
}

#[derive(Default)]
pub struct Chains {
    pub links: Vec<ScoredLink>,
    pub open_ends: Vec<OpenEnd>,
}

impl Chains {
    /// `edges` are those that are open.
    pub fn of(cards: &[Option<Card>], edges: &[[usize; 2]]) -> Self {
        let neighbours = &nodes::links(cards.len(), edges);
        // The cards beside `node` that are one `step` round the ring from it.
        let onward = move |node: usize, step: fn(Phase) -> Phase| {
            let wanted = cards[node].map(|card| step(card.phase));
            Nodes(neighbours[node])
                .filter(move |&next| wanted.is_some() && cards[next].map(|card| card.phase) == wanted)
        };
        let scored = |[a, b]: [usize; 2]| {
            let (first, second) = (cards[a]?, cards[b]?);
            let owner = first.owner.filter(|_| first.owner == second.owner)?;
            let is_owned = |node: usize| cards[node].is_some_and(|card| card.owner == Some(owner));
            let is_in_cycle = second.phase == first.phase.next()
                && onward(a, Phase::previous).chain(onward(b, Phase::next)).any(is_owned);
            let is_pair = [first.phase, first.phase.opposite()].contains(&second.phase);
            (is_in_cycle || is_pair).then_some(ScoredLink { ends: [a, b], owner, is_in_cycle })
        };
        let links = edges.iter().filter_map(|&[a, b]| scored([a, b]).or_else(|| scored([b, a]))).collect();
        let mut open_ends = Vec::new();
        let steps: [fn(Phase) -> Phase; 2] = [Phase::previous, Phase::next];
        for (from, card) in cards.iter().enumerate().filter_map(|(node, &card)| Some((node, card?))) {
            for (back, on) in steps.into_iter().zip(steps.into_iter().rev()) {
                if onward(from, back).any(|second| onward(second, back).next().is_some()) {
                    let empty = Nodes(neighbours[from]).filter(|&star| cards[star].is_none());
                    open_ends.extend(empty.map(|star| OpenEnd { from, star, phase: on(card.phase) }));
                }
            }
        }
        Self { links, open_ends }
    }
}
