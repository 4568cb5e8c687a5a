//! One board, from the deal to the last card.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{
    Action, Board, Card, Event, Phase, Refusal, Side, Wildcard,
    deck::{self, Deck},
    length::Length,
    position::{Entry, Position},
    scoring::Haul,
};
use crate::rules::{Ending, Handicap, Invalid, Outcome, Rules, Strength};

pub(crate) const HAND: usize = 3;
pub(crate) const LEVELS: u8 = 10;
/// How many cards [`Wildcard::Meteors`] removes.
const METEORS: usize = 2;
/// The points that each level of handicap starts with.
const HEAD_START: u32 = 5;

/// Who sits in the Moon's seat. The rules treat them all alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Opponent {
    Person,
    /// A bot in a duel's second seat.
    Bot(Strength),
    /// The Moon of a campaign level, from 1.
    Level(u8),
    /// The strongest Moon, outside the campaign.
    Master,
    /// The Moon of the daily board.
    Daily,
    /// The Moon of the tutorial, whose moves are written down.
    Tutor,
}

impl Opponent {
    pub fn is_duel(self) -> bool {
        matches!(self, Self::Person | Self::Bot(_))
    }
}

/// What is agreed before the deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub opponent: Opponent,
    pub opener: Side,
    /// The player's, spent or not.
    pub wildcards: Vec<Wildcard>,
    pub seed: u64,
    /// The length that was asked of a generated board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub length: Option<Length>,
    #[serde(default, skip_serializing_if = "Handicap::are_none")]
    pub handicaps: [Handicap; 2],
}

impl Terms {
    /// The player opens, with no wildcards.
    pub fn against(opponent: Opponent, seed: u64) -> Self {
        Self {
            opponent,
            opener: Side::Player,
            wildcards: Vec::new(),
            seed,
            length: None,
            handicaps: [Handicap::NONE; 2],
        }
    }

    /// The table before the first card.
    pub(super) fn opening(&self, board: &Board) -> Position {
        let points = self.handicaps.map(|handicap| HEAD_START * handicap.level() as u32);
        Position { points, ..Position::new(board.size(), self.opener) }
    }
}

/// The whole state of a game of Half Moon.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub(crate) terms: Terms,
    pub(crate) board: Board,
    pub(crate) position: Position,
    pub(super) hands: [[Phase; HAND]; 2],
    pub(super) deck: Deck,
    pub(super) log: Vec<Entry>,
    ticks: u32,
}

impl Round {
    /// Deals a round without wildcards, which [`Side::Player`] opens.
    pub fn new(board: Board, seed: u64) -> Self {
        Self::on_terms(board, Terms::against(Opponent::Person, seed), &[])
    }

    /// Deals from a deck that starts with the cards of `top`.
    pub(crate) fn on_terms(board: Board, terms: Terms, top: &[Phase]) -> Self {
        let mut deck = Deck::new(terms.seed, top);
        let hands = Side::BOTH.map(|_| std::array::from_fn(|_| deck.draw()));
        let position = terms.opening(&board);
        Self { terms, board, position, hands, deck, log: Vec::new(), ticks: 0 }
    }

    /// The graph that it is played on.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What lies on each node.
    pub fn cards(&self) -> &[Option<Card>] {
        &self.position.cards
    }

    /// The three cards that `side` holds.
    pub fn hand(&self, side: Side) -> [Phase; HAND] {
        self.hands[side.index()]
    }

    /// What `side` has scored, with its end bonus once the board is full.
    pub fn points(&self, side: Side) -> u32 {
        self.position.points[side.index()]
    }

    /// Who moves next.
    pub fn turn(&self) -> Side {
        self.position.turn
    }

    /// How many cards have been played and wildcards spent.
    pub(crate) fn moves(&self) -> usize {
        self.log.len()
    }

    pub(crate) fn cards_in_deck(&self) -> usize {
        self.deck.cards.len()
    }

    /// What `side` would score with the card in `slot`, if `node` is empty.
    pub(crate) fn preview(&self, side: Side, slot: usize, node: usize) -> Option<Haul> {
        let links = self.board.links();
        self.cards()[node]
            .is_none()
            .then(|| self.position.table(&links).haul(&links, side, node, self.hand(side)[slot]))
    }

    /// Whether the player still has `wildcard` to spend.
    pub(crate) fn holds(&self, wildcard: Wildcard) -> bool {
        self.terms.wildcards.contains(&wildcard) && !self.position.spent.contains(&wildcard)
    }

    fn record(&mut self, entry: Entry) -> Result<Vec<Event>, Refusal> {
        let events = self.position.follow(&self.board.links(), &entry)?;
        self.log.push(entry);
        Ok(events)
    }

    fn place(&mut self, slot: usize, node: usize) -> Result<Vec<Event>, Refusal> {
        let (side, hand) = (self.turn(), self.hand(self.turn()));
        let phase = *hand.get(slot).ok_or(Refusal::NoSuchCard)?;
        let kept = [1, 2].map(|further| hand[(slot + further) % HAND]);
        let mut events = self.record(Entry::Card { node, phase, kept })?;
        events.insert(0, Event::Placed { side, slot, node, phase });
        self.hands[side.index()][slot] = self.deck.draw();
        Ok(events)
    }

    fn spend(&mut self, wildcard: Wildcard) -> Result<Vec<Event>, Refusal> {
        if !self.holds(wildcard) {
            return Err(Refusal::NoSuchWildcard);
        }
        // A copy, so that a refusal changes nothing.
        let mut rng = self.deck.rng.clone();
        let removed = match wildcard {
            Wildcard::Tide => Some(self.position.owned_by(Side::Moon)),
            Wildcard::Meteors => {
                let mut laid: Vec<usize> = (0..self.board.size()).filter(|&at| self.cards()[at].is_some()).collect();
                rng.shuffle(&mut laid);
                laid.truncate(METEORS);
                Some(laid)
            }
            Wildcard::Supermoon | Wildcard::Eclipse => None,
        };
        if removed.as_ref().is_some_and(Vec::is_empty) {
            return Err(Refusal::NothingToRemove);
        }
        let events = self.record(Entry::Wildcard { wildcard, removed: removed.unwrap_or_default() })?;
        self.deck.rng = rng;
        Ok(events)
    }
}

impl Rules for Round {
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn apply(&mut self, action: &Action) -> Result<Vec<Event>, Refusal> {
        match *action {
            Action::Place { slot, node } => self.place(slot, node),
            Action::Wildcard(wildcard) => self.spend(wildcard),
        }
    }

    fn tick(&mut self) -> Vec<Event> {
        self.ticks = self.ticks.saturating_add(u32::from(!self.position.is_full()));
        Vec::new()
    }

    fn score(&self) -> u64 {
        self.points(Side::Player).into()
    }

    fn outcome(&self) -> Option<Outcome> {
        let ending = match self.points(Side::Player).cmp(&self.points(Side::Moon)) {
            Ordering::Greater => Ending::Won,
            Ordering::Less => Ending::Lost,
            Ordering::Equal => Ending::Tied,
        };
        let assisted = matches!(self.terms.opponent, Opponent::Bot(_)) && self.terms.handicaps[0] != Handicap::NONE;
        self.position.is_full().then(|| Outcome { ending, score: self.score(), ticks: self.ticks, assisted })
    }

    fn validate(&self) -> Result<(), Invalid> {
        self.board.validate()?;
        if let Opponent::Level(level) = self.terms.opponent {
            Invalid::unless((1..=LEVELS).contains(&level), "the level is not from 1 to 10")?;
        }
        Invalid::unless(Wildcard::ALL.starts_with(&self.terms.wildcards), "the wildcards are not in unlocking order")?;
        let is_fair = deck::census(&self.deck.cards).iter().all(|&count| count <= deck::COPIES);
        Invalid::unless(is_fair, "the deck has over two cards of a phase")?;
        // A log that can be followed is short: only four wildcards ever make room on the board.
        let (links, mut position) = (self.board.links(), self.terms.opening(&self.board));
        for entry in &self.log {
            position.follow(&links, entry).map_err(|refusal| Invalid::new(format!("in the log, {refusal}")))?;
        }
        let were_held = position.spent.iter().all(|wildcard| self.terms.wildcards.contains(wildcard));
        Invalid::unless(were_held, "a wildcard was spent that was never held")?;
        Invalid::unless(position == self.position, "the position does not follow from the log")
    }
}
