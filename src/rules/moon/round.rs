//! One board, from the deal to the last card.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{
    Action, Board, Card, Event, Opponent, Phase, Refusal, Side, Target, Terms, Wildcard,
    deck::{self, Deck},
    position::{Entry, Position},
    scoring::Haul,
    voyage::Voyage,
    wildcards::{self, TAKEN},
};
use crate::rules::{Ending, Handicap, Invalid, Outcome, Rules};

pub(crate) const HAND: usize = 3;
/// How many cards [`Wildcard::Meteors`] removes in the first edition.
const METEORS: usize = 2;

/// The whole state of a game of Half Moon.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub(crate) terms: Terms,
    pub(crate) board: Board,
    pub(crate) position: Position,
    pub(super) hands: [[Phase; HAND]; 2],
    pub(super) deck: Deck,
    pub(super) log: Vec<Entry>,
    pub(super) ticks: u32,
    /// The player's three wildcards, once they have been chosen from among more.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) taken: Option<[Wildcard; TAKEN]>,
    /// The run that this board is part of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) voyage: Option<Voyage>,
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
        Self { terms, board, position, hands, deck, log: Vec::new(), ticks: 0, taken: None, voyage: None }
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

    /// Whether `edge` is a late link that has yet to open.
    pub(crate) fn is_shut(&self, edge: [usize; 2]) -> bool {
        self.position.has_shut_links && self.board.ideas.late.contains(&edge)
    }

    pub(crate) fn cards_until_links_open(&self) -> Option<usize> {
        self.position.cards_until_links_open()
    }

    /// How the board ended for the player, once it is full. A voyage may go on.
    pub(crate) fn board_ending(&self) -> Option<Ending> {
        self.position.is_full().then(|| match self.points(Side::Player).cmp(&self.points(Side::Moon)) {
            Ordering::Greater => Ending::Won,
            Ordering::Less => Ending::Lost,
            Ordering::Equal => Ending::Tied,
        })
    }

    /// What `side` would score with the card in `slot`, if it may play on `node`.
    pub(crate) fn preview(&self, side: Side, slot: usize, node: usize) -> Option<Haul> {
        let (table, links) = self.position.table(&self.board);
        (table.open_to(side) >> node & 1 == 1).then(|| table.haul(&links, side, node, self.hand(side)[slot]))
    }

    /// Whether the player has yet to take three wildcards, before which nothing else can be done.
    pub(crate) fn is_choosing(&self) -> bool {
        self.terms.asks_for_a_choice() && self.taken.is_none()
    }

    /// Those that `side` plays this board with, spent or not.
    pub(crate) fn wildcards(&self, side: Side) -> &[Wildcard] {
        match (side, &self.taken) {
            (Side::Moon, _) => &self.terms.moon_wildcards,
            (Side::Player, Some(taken)) => taken,
            (Side::Player, None) if self.is_choosing() => &[],
            (Side::Player, None) => &self.terms.wildcards,
        }
    }

    /// Whether `side` still has `wildcard` to spend.
    pub(crate) fn holds(&self, side: Side, wildcard: Wildcard) -> bool {
        self.wildcards(side).contains(&wildcard) && !self.position.spent_by(side).contains(&wildcard)
    }

    /// Whether the side to move has spent a wildcard for the card that it is about to play.
    pub(crate) fn has_just_cast(&self) -> bool {
        matches!(self.log.last(), Some(Entry::Cast { .. }))
    }

    /// Why the side to move cannot spend `wildcard` now, wherever it is aimed.
    pub(crate) fn check_cast(&self, wildcard: Wildcard) -> Result<(), Refusal> {
        if self.position.is_full() {
            Err(Refusal::Over)
        } else if !self.holds(self.turn(), wildcard) {
            Err(Refusal::NoSuchWildcard)
        } else if self.has_just_cast() {
            Err(Refusal::OneAtATime)
        } else {
            self.position.check_cast(&self.board, wildcard)
        }
    }

    fn take(&mut self, chosen: [Wildcard; TAKEN]) -> Result<Vec<Event>, Refusal> {
        if !self.is_choosing() || !self.may_take(&chosen) {
            return Err(Refusal::NotOnOffer);
        }
        self.taken = Some(chosen);
        Ok(vec![Event::Taken])
    }

    fn may_take(&self, chosen: &[Wildcard]) -> bool {
        let are_won = chosen.iter().all(|wildcard| self.terms.wildcards.contains(wildcard));
        self.terms.asks_for_a_choice() && are_won && wildcards::are_distinct(chosen)
    }

    fn cast(&mut self, wildcard: Wildcard, target: Option<Target>) -> Result<Vec<Event>, Refusal> {
        self.check_cast(wildcard)?;
        let events = self.record(Entry::Cast { wildcard, target })?;
        let hand = &mut self.hands[self.position.turn.index()];
        match (wildcard, target) {
            (Wildcard::Waxing, Some(Target::Slot(slot))) => hand[slot] = hand[slot].next(),
            (Wildcard::Wind, _) => *hand = std::array::from_fn(|_| self.deck.draw()),
            _ => {}
        }
        Ok(events)
    }

    fn record(&mut self, entry: Entry) -> Result<Vec<Event>, Refusal> {
        let events = self.position.follow(&self.board, &entry)?;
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

    /// By the rules of the first edition.
    fn spend(&mut self, wildcard: Wildcard) -> Result<Vec<Event>, Refusal> {
        if !self.holds(Side::Player, wildcard) {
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
            _ => None,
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
            Action::Take(chosen) => self.take(chosen),
            Action::Sail { prize } => self.sail(prize),
            _ if self.is_choosing() => Err(Refusal::StillChoosing),
            Action::Place { slot, node } => self.place(slot, node),
            Action::Wildcard(wildcard) if self.terms.edition.is_first() => self.spend(wildcard),
            Action::Wildcard(wildcard) => self.cast(wildcard, None),
            Action::Aim { wildcard, target } => self.cast(wildcard, Some(target)),
        }
    }

    fn tick(&mut self) -> Vec<Event> {
        self.ticks = self.ticks.saturating_add(u32::from(self.outcome().is_none()));
        Vec::new()
    }

    fn score(&self) -> u64 {
        self.progress().map_or(self.points(Side::Player).into(), |voyage| voyage.boards_won.into())
    }

    fn outcome(&self) -> Option<Outcome> {
        let ending = self.progress().map_or(self.board_ending(), |voyage| voyage.ending())?;
        let assisted = matches!(self.terms.opponent, Opponent::Bot(_)) && self.terms.handicaps[0] != Handicap::NONE;
        Some(Outcome { ending, score: self.score(), ticks: self.ticks, assisted })
    }

    fn validate(&self) -> Result<(), Invalid> {
        self.board.validate()?;
        self.terms.validate()?;
        self.voyage.iter().try_for_each(Voyage::validate)?;
        let is_fair = deck::census(&self.deck.cards).iter().all(|&count| count <= deck::COPIES);
        Invalid::unless(is_fair, "the deck has over two cards of a phase")?;
        let is_chosen = self.taken.map_or(self.log.is_empty() || !self.is_choosing(), |taken| self.may_take(&taken));
        Invalid::unless(is_chosen, "the wildcards taken are not three of the player's")?;
        // A log that can be followed is short: only a wildcard makes room on the board, and each does so once.
        let mut position = self.terms.opening(&self.board);
        for entry in &self.log {
            position.follow(&self.board, entry).map_err(|refusal| Invalid::new(format!("in the log, {refusal}")))?;
        }
        let were_held = |side| position.spent_by(side).iter().all(|spent| self.wildcards(side).contains(spent));
        Invalid::unless(Side::BOTH.into_iter().all(were_held), "a wildcard was spent that was never held")?;
        Invalid::unless(position == self.position, "the position does not follow from the log")
    }
}
