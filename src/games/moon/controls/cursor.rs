//! What the player has chosen, and the steps of a move, which buttons and the pointer share.

use crate::{
    games::{
        Play,
        moon::{
            assets::SOUNDS,
            cues::effects::Effects,
            deal::tutorial,
            layout::{card, stage},
        },
    },
    raster::Point,
    rules::moon::{Action, Event, HAND, Nodes, Opponent, Phase, Refusal, Round, Side},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// Choosing a card.
    Hand,
    Wildcard(usize),
    /// That wildcard is being aimed. Of two nodes, the `first` may have been chosen.
    Target {
        index: usize,
        first: Option<usize>,
    },
    /// A card has been taken up, and the player is choosing its node.
    Board,
}

/// What the pointer's button, or a finger, is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Released,
    /// It went down at this point, on a card in the hand, and has hardly moved.
    OnCard(Point),
    /// It has pulled that card to this point.
    Dragging(Point),
    /// It went down anywhere but on a card in the hand.
    Elsewhere,
}

/// Why a press did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    NoCardTaken,
    OutOfTurn,
    /// The tutorial asks for another move.
    NotTheLesson,
    Refused(Refusal),
}

pub struct Cursor {
    pub focus: Focus,
    /// The chosen card of the hand.
    pub slot: usize,
    /// The chosen node of the board.
    pub node: usize,
    pub press: Press,
    pub objection: Option<Objection>,
}

/// Whose cards the cursor handles.
pub fn controlled_side(round: &Round) -> Side {
    if round.terms.opponent == Opponent::Person { round.turn() } else { Side::Player }
}

pub fn node_at(round: &Round, point: Point) -> Option<usize> {
    (0..round.board.size()).find(|&node| card::target(stage::star(&round.board, node)).contains(point))
}

fn nearest_empty_node(round: &Round, to: Point) -> Option<usize> {
    let side = controlled_side(round);
    nearest(round, Nodes(round.position.table(&round.board).0.open_to(side)), to)
}

pub fn nearest(round: &Round, nodes: impl IntoIterator<Item = usize>, to: Point) -> Option<usize> {
    nodes.into_iter().min_by_key(|&node| {
        let star = stage::star(&round.board, node);
        (star.x - to.x).pow(2) + (star.y - to.y).pow(2)
    })
}

impl Cursor {
    pub fn new(round: &Round) -> Self {
        let node = nearest_empty_node(round, stage::SKY.center()).unwrap_or(0);
        Self { focus: Focus::Hand, slot: 0, node, press: Press::Released, objection: None }
    }

    pub fn holds_card(&self) -> bool {
        self.focus == Focus::Board
    }

    pub fn aims_wildcard(&self) -> bool {
        matches!(self.focus, Focus::Target { .. })
    }

    /// Which of the player's wildcards has the focus, or is being aimed.
    pub fn wildcard(&self) -> Option<usize> {
        match self.focus {
            Focus::Wildcard(index) | Focus::Target { index, .. } => Some(index),
            Focus::Hand | Focus::Board => None,
        }
    }

    pub fn chosen_phase(&self, round: &Round) -> Phase {
        round.hand(controlled_side(round))[self.slot]
    }

    /// Where the card that is being dragged is.
    pub fn dragged_to(&self) -> Option<Point> {
        if let Press::Dragging(point) = self.press { Some(point) } else { None }
    }

    /// Whether the card that was taken up is over [`node`](Self::node).
    pub fn is_aiming(&self, round: &Round) -> bool {
        self.holds_card() && self.dragged_to().is_none_or(|point| node_at(round, point).is_some())
    }

    /// Keeps up with moves that it did not make itself, as in a replay.
    pub fn follow(&mut self, event: &Event, round: &Round) {
        self.objection = None;
        if let &Event::Placed { side, slot, node, .. } = event
            && (side == Side::Player || round.terms.opponent == Opponent::Person)
        {
            (self.focus, self.slot, self.node) = (Focus::Hand, slot, node);
        }
    }

    /// Puts down whatever is held, without a sound.
    pub fn rest(&mut self) {
        (self.focus, self.press, self.objection) = (Focus::Hand, Press::Released, None);
    }

    pub fn release(&mut self) {
        self.press = Press::Released;
    }

    /// Moves the focus to a place in the row that the cards of the hand begin and the wildcards end.
    pub fn choose(&mut self, place: usize, play: &mut Play<Round>) {
        let before = (self.focus, self.slot);
        match place.checked_sub(HAND) {
            None => (self.focus, self.slot) = (Focus::Hand, place),
            Some(index) => self.focus = Focus::Wildcard(index),
        }
        if before != (self.focus, self.slot) {
            self.objection = None;
            play.feedback.beep("move");
        }
    }

    pub fn aim(&mut self, node: Option<usize>, play: &mut Play<Round>) {
        if let Some(node) = node.filter(|&node| node != self.node) {
            (self.node, self.objection) = (node, None);
            play.feedback.beep("move");
        }
    }

    /// Points a wildcard at a card of the hand.
    pub fn aim_at_slot(&mut self, slot: Option<usize>, play: &mut Play<Round>) {
        if let Some(slot) = slot.filter(|&slot| slot != self.slot) {
            self.slot = slot;
            play.feedback.beep("move");
        }
    }

    pub fn take_card(&mut self, slot: usize, effects: &Effects, play: &mut Play<Round>) {
        // During an animation the cursor stays on the card just played, so that impatient presses play nothing.
        let round = play.rules();
        if !self.holds_card() && !effects.is_playing() && round.turn() == controlled_side(round) {
            self.node = nearest_empty_node(round, stage::star(&round.board, self.node)).unwrap_or(self.node);
        }
        (self.focus, self.slot, self.objection) = (Focus::Board, slot, None);
        play.feedback.play(SOUNDS.get("take"));
    }

    pub fn put_card_back(&mut self, play: &mut Play<Round>) {
        self.rest();
        play.feedback.beep("back");
    }

    pub fn play_card(&mut self, effects: &mut Effects, play: &mut Play<Round>) {
        let round = play.rules();
        let wanted = (round.hand(round.turn())[self.slot], self.node);
        if tutorial::task(round).is_some_and(|task| task != wanted) {
            return self.object(Objection::NotTheLesson, play);
        }
        if let Err(objection) = act(Action::Place { slot: self.slot, node: self.node }, play) {
            return self.object(objection, play);
        }
        effects.skip_next_flight();
        self.focus = Focus::Hand;
        // The click that played the card may be held on, to hurry the scoring.
        if self.press != Press::Elsewhere {
            self.release();
        }
    }

    pub fn object(&mut self, objection: Objection, play: &mut Play<Round>) {
        self.objection = Some(objection);
        play.feedback.beep("refuse");
    }
}

/// The rules take any action as that of the side to move, so a person's must wait for their turn.
pub fn act(action: Action, play: &mut Play<Round>) -> Result<(), Objection> {
    if play.rules().turn() != controlled_side(play.rules()) {
        return Err(Objection::OutOfTurn);
    }
    play.act(action).map_err(Objection::Refused)
}
