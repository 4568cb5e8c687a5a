//! What each wildcard does to the table. The round sees to the hand.

use super::{
    Board, Card, Casting, HAND, Nodes, Refusal, Side, Target, Wildcard, boons::SUPERMOON_CARDS, position::Position,
    wildcards::Reach,
};

/// A wildcard that bears on a later card needs this many empty nodes, so that there will be one.
const ROOM_FOR_TWO: usize = 2;
const ROOM_FOR_THREE: usize = 3;

impl Position {
    /// Everything that the side to move could aim `wildcard` at. One that needs no target has just `None`.
    pub fn targets(&self, board: &Board, wildcard: Wildcard) -> Vec<Option<Target>> {
        let nodes = 0..self.cards.len();
        let phase = |node: usize| self.cards[node].map(|card| card.phase);
        match wildcard.reach() {
            Reach::Nothing => vec![None],
            Reach::Hand => (0..HAND).map(|slot| Some(Target::Slot(slot))).collect(),
            Reach::Card => nodes.filter(|&node| phase(node).is_some()).map(|node| Some(Target::Node(node))).collect(),
            Reach::EmptyNode => {
                let is_free = |&node: &usize| self.boons.iter().all(|boons| boons.clouds != Some(node));
                nodes.filter(|&node| phase(node).is_none()).filter(is_free).map(|at| Some(Target::Node(at))).collect()
            }
            Reach::TwoCards => {
                let links = self.links(board);
                let pairs = nodes.flat_map(|a| Nodes(links[a]).map(move |b| [a, b]));
                let differ = |&[a, b]: &[usize; 2]| phase(a).zip(phase(b)).is_some_and(|(one, other)| one != other);
                pairs.filter(differ).map(|pair| Some(Target::Neighbours(pair))).collect()
            }
        }
    }

    /// Why the side to move cannot spend `wildcard` now, wherever it is aimed.
    pub fn check_cast(&self, board: &Board, wildcard: Wildcard) -> Result<(), Refusal> {
        let (side, empty) = (self.turn, self.cards.iter().filter(|card| card.is_none()).count());
        let is_of_use = match wildcard {
            Wildcard::Harvest => !self.owned_by(side).is_empty(),
            Wildcard::Eclipse | Wildcard::BlueMoon => empty >= ROOM_FOR_TWO,
            Wildcard::Clouds => empty >= ROOM_FOR_THREE,
            _ => !self.targets(board, wildcard).is_empty(),
        };
        if self.edition.is_first() || self.spent_by(side).contains(&wildcard) {
            Err(Refusal::NoSuchWildcard)
        } else if wildcard == Wildcard::Tide && self.owned_by(side.other()).is_empty() {
            Err(Refusal::NothingToRemove)
        } else if !is_of_use {
            Err(Refusal::NoEffect)
        } else if self.points[side.index()] < wildcard.price() {
            Err(Refusal::TooFewPoints)
        } else {
            Ok(())
        }
    }

    pub(super) fn cast(
        &mut self,
        board: &Board,
        wildcard: Wildcard,
        target: Option<Target>,
    ) -> Result<Casting, Refusal> {
        self.check_cast(board, wildcard)?;
        if !self.targets(board, wildcard).contains(&target) {
            return Err(Refusal::BadTarget);
        }
        let (side, before) = (self.turn, self.cards.clone());
        let gained = self.take_effect(wildcard, target);
        let changes = self.cards.iter().copied().enumerate().filter(|&(node, card)| card != before[node]).collect();
        Ok(Casting { side, wildcard, target, paid: wildcard.price(), gained, changes })
    }

    /// Spends a wildcard that is known to be allowed, and gives the points that it scores.
    pub(super) fn take_effect(&mut self, wildcard: Wildcard, target: Option<Target>) -> u32 {
        let (side, mut gained) = (self.turn, 0);
        let (own, theirs) = (side.index(), side.other().index());
        match (wildcard, target) {
            (Wildcard::Tide, _) => self.owned_by(side.other()).into_iter().for_each(|node| self.cards[node] = None),
            (Wildcard::Meteors, Some(Target::Node(node))) => self.cards[node] = None,
            (Wildcard::Supermoon, _) => self.boons[own].supermoon_cards = SUPERMOON_CARDS,
            (Wildcard::Eclipse, _) => self.boons[theirs].is_eclipsed = true,
            (Wildcard::Clouds, Some(Target::Node(node))) => self.boons[own].clouds = Some(node),
            (Wildcard::Harvest, _) => {
                for card in self.cards.iter_mut().flatten().filter(|card| card.owner == Some(side)) {
                    (card.owner, gained) = (None, gained + 1);
                }
            }
            (Wildcard::Mirror, Some(Target::Node(node))) => {
                self.cards[node] = self.cards[node].map(|card| Card { phase: card.phase.opposite(), ..card });
            }
            (Wildcard::Orbit, Some(Target::Neighbours([a, b]))) => self.cards.swap(a, b),
            (Wildcard::Wish, _) => self.boons[own].has_wish = true,
            (Wildcard::BlueMoon, _) => self.boons[own].has_extra_card = true,
            _ => {}
        }
        self.points[own] = self.points[own] - wildcard.price() + gained;
        match side {
            Side::Player => self.spent.push(wildcard),
            Side::Moon => self.moon_spent.push(wildcard),
        }
        gained
    }
}
