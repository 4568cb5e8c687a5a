//! Turns a stick, keys or a pointer into moves.

mod pointer;

use pointer::Grip;

use super::{
    HalfMoon, constellation,
    cues::SOUNDS,
    info::{NEXT_CARD, TAKE},
    layout,
    show::Show,
    tutorial,
    words::{self, Objection},
};
use crate::{
    games::PlayOf,
    input::{Command, Input, Signal, menu},
    raster::Point,
    rules::moon::{Action, Event, HAND, Opponent, Round, Side},
    ui::Hint,
};

/// A button hurries the show once it has been down this long, so that a tap does not.
const HOLD_TICKS: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// Choosing a card.
    Hand,
    Wildcard(usize),
    /// A card has been taken up, and is looking for a node.
    Board,
}

pub struct Controls {
    pub focus: Focus,
    pub slot: usize,
    pub node: usize,
    /// Why the last press did nothing.
    pub objection: Option<Objection>,
    grip: Grip,
    held_for: u32,
}

/// Whose cards the controls handle.
pub fn seat(round: &Round) -> Side {
    if round.terms.opponent == Opponent::Person { round.turn() } else { Side::Player }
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

    pub fn follow(&mut self, event: &Event, round: &Round) {
        self.objection = None;
        if let &Event::Placed { side, slot, node, .. } = event
            && (side == Side::Player || round.terms.opponent == Opponent::Person)
        {
            (self.focus, self.slot, self.node) = (Focus::Hand, slot, node);
        }
    }

    pub fn handle(&mut self, input: &Input, show: &mut Show, play: &mut PlayOf<HalfMoon>) {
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

    fn step(&mut self, (dx, dy): (i32, i32), show: &Show, play: &mut PlayOf<HalfMoon>) {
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

    fn press(&mut self, command: Command, show: &mut Show, play: &mut PlayOf<HalfMoon>) {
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

    /// Moves the focus along the row of cards and wildcards.
    fn choose(&mut self, place: usize, play: &mut PlayOf<HalfMoon>) {
        let before = (self.focus, self.slot);
        (self.focus, self.slot) =
            place.checked_sub(HAND).map_or((Focus::Hand, place), |at| (Focus::Wildcard(at), self.slot));
        if before != (self.focus, self.slot) {
            self.objection = None;
            play.feedback.beep("move");
        }
    }

    fn aim(&mut self, node: Option<usize>, play: &mut PlayOf<HalfMoon>) {
        if let Some(node) = node.filter(|&node| node != self.node) {
            (self.node, self.objection) = (node, None);
            play.feedback.beep("move");
        }
    }

    fn take(&mut self, slot: usize, show: &Show, play: &mut PlayOf<HalfMoon>) {
        // During a show the cursor stays on its card, so that impatient presses play nothing.
        let round = play.rules();
        if self.focus != Focus::Board && !show.is_playing() && round.turn() == seat(round) {
            self.node = nearest_empty(round, layout::star(&round.board, self.node)).unwrap_or(self.node);
        }
        (self.focus, self.slot, self.objection) = (Focus::Board, slot, None);
        play.feedback.play(SOUNDS.get("take"));
    }

    fn put_back(&mut self, play: &mut PlayOf<HalfMoon>) {
        (self.focus, self.grip, self.objection) = (Focus::Hand, Grip::Open, None);
        play.feedback.beep("back");
    }

    fn place(&mut self, show: &mut Show, play: &mut PlayOf<HalfMoon>) {
        let round = play.rules();
        let wanted = (round.hand(round.turn())[self.slot], self.node);
        if tutorial::task(round).is_some_and(|task| task != wanted) {
            return self.object(words::OFF_THE_MARK, play);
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

    fn spend(&mut self, index: usize, play: &mut PlayOf<HalfMoon>) {
        if self.act(Action::Wildcard(play.rules().terms.wildcards[index]), play) {
            self.focus = Focus::Hand;
        }
    }

    /// Says whether the move was made.
    fn act(&mut self, action: Action, play: &mut PlayOf<HalfMoon>) -> bool {
        let is_our_turn = play.rules().turn() == seat(play.rules());
        let objection = match is_our_turn.then(|| play.act(action)) {
            Some(Ok(())) => return true,
            Some(Err(refusal)) => words::objection(refusal),
            None => words::OUT_OF_TURN,
        };
        self.object(objection, play);
        false
    }

    fn object(&mut self, objection: Objection, play: &mut PlayOf<HalfMoon>) {
        self.objection = Some(objection);
        play.feedback.beep("refuse");
    }

    pub fn hints(&self, show: &Show) -> Vec<Hint> {
        const CHOOSE: Hint = Hint::new(&[menu::LEFT, menu::RIGHT], crate::text::Message::todo("Choose"));
        let confirm = |label| {
            Hint::new(
                &[menu::CONFIRM],
                if show.is_playing() { crate::text::Message::todo("Hold to hurry") } else { label },
            )
        };
        match self.focus {
            Focus::Hand => vec![CHOOSE, confirm(crate::text::Message::todo("Take card"))],
            Focus::Wildcard(_) => vec![CHOOSE, Hint::new(&[menu::CONFIRM], crate::text::Message::todo("Use wildcard"))],
            Focus::Board => vec![
                Hint::new(menu::DIRECTIONS, crate::text::Message::todo("Move")),
                confirm(crate::text::Message::todo("Play card")),
                Hint::new(&[NEXT_CARD], crate::text::Message::todo("Next card")),
                Hint::new(&[menu::BACK], crate::text::Message::todo("Put back")),
            ],
        }
    }
}
