//! Turns a stick, keys or a pointer into moves.

use super::{
    HalfMoon, constellation,
    cues::SOUNDS,
    info::{NEXT_CARD, TAKE},
    layout,
    show::Show,
    tutorial,
};
use crate::{
    games::Play,
    input::{Command, Input, Pointer, Signal, menu},
    raster::Point,
    rules::moon::{Action, Event, HAND, Opponent, Refusal, Round, Side},
    ui::Hint,
};

/// A button hurries the show once it has been down this long, so that a tap does not.
const HOLD_TICKS: u32 = 12;
/// A press becomes a drag once it has moved this many pixels.
const DRAG_FROM: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// Choosing a card.
    Hand,
    Wildcard(usize),
    /// A card has been taken up, and is looking for a node.
    Board,
}

/// What a pointer's button is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Grip {
    Open,
    Pressing,
    /// It went down here, on a card in the hand.
    Holding(Point),
    Dragging(Point),
}

pub struct Controls {
    pub focus: Focus,
    pub slot: usize,
    pub node: usize,
    /// Why the last press did nothing.
    pub objection: Option<&'static str>,
    grip: Grip,
    held_for: u32,
}

/// Whose cards the controls handle.
pub fn seat(round: &Round) -> Side {
    if round.terms.opponent == Opponent::Person { round.turn() } else { Side::Player }
}

fn node_at(round: &Round, point: Point) -> Option<usize> {
    (0..round.board.size()).find(|&node| layout::target(layout::star(&round.board, node)).contains(point))
}

fn slot_at(round: &Round, point: Point) -> Option<usize> {
    (0..HAND).find(|&slot| layout::target(layout::hand(seat(round), slot)).contains(point))
}

fn wildcard_at(round: &Round, point: Point) -> Option<usize> {
    (0..round.terms.wildcards.len()).find(|&index| layout::wildcard(index).inset(-3).contains(point))
}

fn nearest_empty(round: &Round, to: Point) -> Option<usize> {
    (0..round.board.size()).filter(|&node| round.cards()[node].is_none()).min_by_key(|&node| {
        let star = layout::star(&round.board, node);
        (star.x - to.x).pow(2) + (star.y - to.y).pow(2)
    })
}

impl Controls {
    pub fn new(round: &Round) -> Self {
        let node = nearest_empty(round, layout::SKY.center()).unwrap_or(0);
        Self { focus: Focus::Hand, slot: 0, node, objection: None, grip: Grip::Open, held_for: 0 }
    }

    /// Where the card in the pointer's grip is.
    pub fn dragged(&self) -> Option<Point> {
        if let Grip::Dragging(point) = self.grip { Some(point) } else { None }
    }

    /// Whether the card that was taken up is over [`node`](Self::node).
    pub fn is_aiming(&self, round: &Round) -> bool {
        self.focus == Focus::Board && self.dragged().is_none_or(|point| node_at(round, point).is_some())
    }

    pub fn let_go(&mut self) {
        self.grip = Grip::Open;
    }

    pub fn follow(&mut self, event: &Event, round: &Round) {
        self.objection = None;
        if let &Event::Placed { side, slot, node, .. } = event
            && (side == Side::Player || round.terms.opponent == Opponent::Person)
        {
            (self.focus, self.slot, self.node) = (Focus::Hand, slot, node);
        }
    }

    pub fn handle(&mut self, input: &Input, show: &mut Show, play: &mut Play<HalfMoon>) {
        for signal in &input.signals {
            if let Signal::Pointer(pointer) = signal {
                self.point(*pointer, show, play);
            } else if let Some(direction) = signal.stepped().and_then(Command::direction) {
                self.step(direction, show, play);
            } else if let Some(command) = signal.pressed() {
                self.press(command, show, play);
            }
        }
        let is_held = input.is_held(menu::CONFIRM) || input.is_held(menu::BACK) || self.grip == Grip::Pressing;
        self.held_for = if is_held { self.held_for.saturating_add(1) } else { 0 };
        if self.held_for >= HOLD_TICKS {
            show.hurry();
        }
    }

    fn step(&mut self, (dx, dy): (i32, i32), show: &Show, play: &mut Play<HalfMoon>) {
        let round = play.rules();
        let towards_board = if seat(round) == Side::Player { -1 } else { 1 };
        let place = match self.focus {
            Focus::Board => return self.aim(constellation::steer(&round.board, self.node, (dx, dy)), play),
            Focus::Hand if dy == towards_board => return self.take(self.slot, show, play),
            Focus::Hand => self.slot,
            Focus::Wildcard(index) => HAND + index,
        };
        // The cards and the wildcards are one row, which wraps.
        let places = (HAND + round.terms.wildcards.len()) as i32;
        self.choose((place as i32 + dx).rem_euclid(places) as usize, play);
    }

    fn press(&mut self, command: Command, show: &mut Show, play: &mut Play<HalfMoon>) {
        match (command, self.focus) {
            (menu::CONFIRM, Focus::Hand) => self.take(self.slot, show, play),
            (menu::CONFIRM, Focus::Wildcard(index)) => self.spend(index, play),
            (menu::CONFIRM, Focus::Board) => self.place(show, play),
            (menu::BACK, Focus::Board) => self.put_back(play),
            (NEXT_CARD, Focus::Board) => self.take((self.slot + 1) % HAND, show, play),
            (NEXT_CARD, _) => self.choose((self.slot + 1) % HAND, play),
            _ => {
                if let Some(slot) = TAKE.iter().position(|&take| take == command) {
                    self.take(slot, show, play);
                }
            }
        }
    }

    fn point(&mut self, pointer: Pointer, show: &mut Show, play: &mut Play<HalfMoon>) {
        match pointer {
            Pointer::Down(point) => self.click(point, show, play),
            Pointer::Moved(point) => self.hover(point, play),
            Pointer::Up(point) => {
                self.hover_if_gripping(point, play);
                if self.dragged().is_some() && self.is_aiming(play.rules()) {
                    self.place(show, play);
                }
                self.let_go();
            }
            Pointer::Secondary(_) if self.focus == Focus::Board => self.put_back(play),
            Pointer::Secondary(_) | Pointer::Wheel(_) => {}
        }
    }

    /// A finger may lift somewhere new without having been seen to move.
    fn hover_if_gripping(&mut self, point: Point, play: &mut Play<HalfMoon>) {
        if matches!(self.grip, Grip::Holding(_) | Grip::Dragging(_)) {
            self.hover(point, play);
        }
    }

    fn hover(&mut self, point: Point, play: &mut Play<HalfMoon>) {
        match self.grip {
            Grip::Holding(from) if (point.x - from.x).abs() + (point.y - from.y).abs() < DRAG_FROM => {}
            Grip::Holding(_) | Grip::Dragging(_) => self.grip = Grip::Dragging(point),
            Grip::Open | Grip::Pressing => {}
        }
        let round = play.rules();
        if self.focus == Focus::Board {
            self.aim(node_at(round, point), play);
        } else if let Some(place) = slot_at(round, point).or(wildcard_at(round, point).map(|index| HAND + index)) {
            self.choose(place, play);
        }
    }

    fn click(&mut self, point: Point, show: &mut Show, play: &mut Play<HalfMoon>) {
        let round = play.rules();
        self.grip = Grip::Pressing;
        if let Some(slot) = slot_at(round, point) {
            self.take(slot, show, play);
            self.grip = Grip::Holding(point);
        } else if let Some(index) = wildcard_at(round, point) {
            // A finger cannot hover, so its first tap only asks what the wildcard does.
            if self.focus == Focus::Wildcard(index) { self.spend(index, play) } else { self.choose(HAND + index, play) }
        } else if let Some(node) = node_at(round, point) {
            if self.focus == Focus::Board {
                self.node = node;
                self.place(show, play);
            } else if !show.is_playing() {
                self.object("Take a card from your hand first.", play);
            }
        }
    }

    /// Moves the focus along the row of cards and wildcards.
    fn choose(&mut self, place: usize, play: &mut Play<HalfMoon>) {
        let before = (self.focus, self.slot);
        (self.focus, self.slot) =
            place.checked_sub(HAND).map_or((Focus::Hand, place), |at| (Focus::Wildcard(at), self.slot));
        if before != (self.focus, self.slot) {
            self.objection = None;
            play.feedback.beep("move");
        }
    }

    fn aim(&mut self, node: Option<usize>, play: &mut Play<HalfMoon>) {
        if let Some(node) = node.filter(|&node| node != self.node) {
            (self.node, self.objection) = (node, None);
            play.feedback.beep("move");
        }
    }

    fn take(&mut self, slot: usize, show: &Show, play: &mut Play<HalfMoon>) {
        // During a show the cursor stays on its card, so that impatient presses play nothing.
        let round = play.rules();
        if self.focus != Focus::Board && !show.is_playing() && round.turn() == seat(round) {
            self.node = nearest_empty(round, layout::star(&round.board, self.node)).unwrap_or(self.node);
        }
        (self.focus, self.slot, self.objection) = (Focus::Board, slot, None);
        play.feedback.play(SOUNDS.get("take"));
    }

    fn put_back(&mut self, play: &mut Play<HalfMoon>) {
        (self.focus, self.grip, self.objection) = (Focus::Hand, Grip::Open, None);
        play.feedback.beep("back");
    }

    fn place(&mut self, show: &mut Show, play: &mut Play<HalfMoon>) {
        let round = play.rules();
        let wanted = (round.hand(round.turn())[self.slot], self.node);
        if tutorial::task(round).is_some_and(|task| task != wanted) {
            return self.object("Play the marked card on the marked star.", play);
        }
        if self.act(Action::Place { slot: self.slot, node: self.node }, play) {
            show.note_dropped();
            self.put_down();
        }
    }

    fn put_down(&mut self) {
        self.focus = Focus::Hand;
        if self.grip != Grip::Pressing {
            self.let_go();
        }
    }

    fn spend(&mut self, index: usize, play: &mut Play<HalfMoon>) {
        if self.act(Action::Wildcard(play.rules().terms.wildcards[index]), play) {
            self.focus = Focus::Hand;
        }
    }

    /// Says whether the move was made.
    fn act(&mut self, action: Action, play: &mut Play<HalfMoon>) -> bool {
        let is_our_turn = play.rules().turn() == seat(play.rules());
        let objection = match is_our_turn.then(|| play.act(action)) {
            Some(Ok(())) => return true,
            None => "It is the Moon's turn.",
            Some(Err(Refusal::NoSuchWildcard)) => "That wildcard is spent until the next board.",
            Some(Err(Refusal::NothingToRemove)) => "There is nothing for it to remove.",
            Some(Err(_)) => "A card already lies there.",
        };
        self.object(objection, play);
        false
    }

    fn object(&mut self, objection: &'static str, play: &mut Play<HalfMoon>) {
        self.objection = Some(objection);
        play.feedback.beep("refuse");
    }

    pub fn hints(&self, show: &Show) -> Vec<Hint> {
        const CHOOSE: Hint = Hint::new(&[menu::LEFT, menu::RIGHT], "Choose");
        let confirm = |label| Hint::new(&[menu::CONFIRM], if show.is_playing() { "Hold to hurry" } else { label });
        match self.focus {
            Focus::Hand => vec![CHOOSE, confirm("Take card")],
            Focus::Wildcard(_) => vec![CHOOSE, Hint::new(&[menu::CONFIRM], "Use wildcard")],
            Focus::Board => vec![
                Hint::new(menu::DIRECTIONS, "Move"),
                confirm("Play card"),
                Hint::new(&[NEXT_CARD], "Next card"),
                Hint::new(&[menu::BACK], "Put back"),
            ],
        }
    }
}
