//! One person's presses, turned into moves in the order in which they were made.

use super::{
    early::EarlyPresses,
    guards::DropGuards,
    handling::{ChordUse, Handling, INSTANT_SOFT_DROP, TICK},
    playable::Playable,
    repeat::{Direction, Repeat},
};
use crate::{
    games::blocks::info::commands::{
        HARD_DROP, HOLD, LEFT, RIGHT, SOFT_DROP, SUGGEST, TURN_HALF, TURN_LEFT, TURN_RIGHT, UNDO,
    },
    input::{Command, Device, Edge, Input, Signal},
    rules::blocks::{Action, Goal, Move, Piece, Player, game::Phase},
};

/// Both turn buttons within this many ticks are one press, for panels that have no others.
const CHORD: u32 = 3;

/// How far the two turn buttons are towards being pressed as one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Chord {
    #[default]
    Open,
    /// One went down on this tick, and made this turn if it could.
    Begun(Command, u32, Option<Turned>),
    /// In zen, both are down: the stick asks for an undo or a hint, or else letting go holds.
    Down,
    /// The stick has asked, so letting go does nothing.
    Spent,
}

/// A turn that may have to be taken back.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Turned {
    from: Piece,
    to: Piece,
}

#[derive(Default)]
pub struct Steering {
    seat: usize,
    now: u32,
    repeat: Repeat,
    early: EarlyPresses,
    chord: Chord,
    /// The count of locked pieces when it was last looked at.
    pieces: Option<u32>,
    guards: DropGuards,
    /// Soft drop has been down since the last piece, and is not to carry to this one.
    is_soft_drop_spent: bool,
    /// A stick's own button for Hold has been pressed.
    has_hold_button: bool,
}

impl Steering {
    pub fn new(seat: usize) -> Self {
        Self { seat, ..Self::default() }
    }

    /// Forgets what was pressed before a pause, but not which buttons there are.
    pub fn resume(&mut self) {
        *self = Self { has_hold_button: self.has_hold_button, ..Self::new(self.seat) };
    }

    /// Whether both turn buttons together hold.
    pub fn has_chord(&self, handling: &Handling) -> bool {
        handling.chord == ChordUse::Always || (handling.chord == ChordUse::IfNeeded && !self.has_hold_button)
    }

    /// Plays a tick's input, and returns the presses that are not about the piece.
    pub fn tick(&mut self, input: &Input, handling: &Handling, play: &mut impl Playable) -> Vec<Command> {
        let mut others = Vec::new();
        if self.now == 0 {
            self.keep_already_held(input, handling);
        }
        self.now = self.now.saturating_add(1);
        if self.notice_lock(handling, play) {
            self.guards.note_lock_by_itself(self.now);
        }
        self.make_early_presses(play);
        for signal in &input.signals {
            match *signal {
                Signal::Command { command, edge: Edge::Pressed, device } => {
                    others.extend(self.press(command, device, input, handling, play));
                }
                Signal::Command { command, edge: Edge::Released, .. } => self.release(command, handling, play),
                _ => {}
            }
        }
        if matches!(self.chord, Chord::Open | Chord::Begun(..)) {
            self.apply_held_directions(input, handling, play);
        }
        others
    }

    /// A turn or a hold that went down during the countdown counts as an early press. So does a direction that has not
    /// been down for long enough to slide.
    fn keep_already_held(&mut self, input: &Input, handling: &Handling) {
        for signal in &input.signals {
            if let Signal::Early { command, ticks } = *signal
                && let Some(direction) = direction_of(command).filter(|_| input.is_held(command))
            {
                self.repeat.press_earlier(direction, ticks, handling);
                if handling.keeps_early_presses && i64::from(ticks) * TICK < handling.delay {
                    self.early.keep(direction.tap());
                }
            }
        }
        for &command in &input.held {
            let is_new = input.signals.iter().any(|signal| signal.pressed() == Some(command));
            if let Some(step) = single_move(command).filter(|_| handling.keeps_early_presses && !is_new) {
                self.early.keep(step);
            }
        }
    }

    fn press(
        &mut self,
        command: Command,
        device: Device,
        input: &Input,
        handling: &Handling,
        play: &mut impl Playable,
    ) -> Option<Command> {
        let is_stick = matches!(device, Device::Pad | Device::Panel);
        match (command, self.chord) {
            (LEFT | RIGHT, Chord::Down | Chord::Spent) => {
                self.chord = Chord::Spent;
                return Some(if command == LEFT { UNDO } else { SUGGEST });
            }
            (LEFT | RIGHT, _) => {
                let direction = direction_of(command)?;
                self.repeat.press(direction, handling);
                self.make_or_keep(direction.tap(), handling, play);
            }
            (SOFT_DROP, _) => {
                self.is_soft_drop_spent = false;
                self.make(Move::SoftDrop(handling.soft_drop), play);
                while self.make(Move::Down, play) && handling.soft_drop == INSTANT_SOFT_DROP {}
            }
            (HARD_DROP, _) => {
                let is_brushed = is_stick && handling.guards_diagonal && self.is_going_sideways(input, play);
                if self.guards.press(self.now, handling) && !is_brushed && self.make(Move::HardDrop, play) {
                    self.guards.note_drop(self.now);
                    self.notice_lock(handling, play);
                }
            }
            (TURN_LEFT | TURN_RIGHT, Chord::Begun(first, at, turned)) if first != command && self.now - at <= CHORD => {
                self.early.forget_last_if(single_move(first));
                self.chord = if play.game().terms().goal == Goal::Zen { Chord::Down } else { Chord::Open };
                if self.chord == Chord::Down || !self.make_or_keep(Move::Hold, handling, play) {
                    self.take_back(turned?, single_move(command)?, play);
                }
            }
            _ => {
                let Some(step) = single_move(command) else { return Some(command) };
                self.has_hold_button |= is_stick && command == HOLD;
                let from = self.player(play).piece();
                let is_made = self.make_or_keep(step, handling, play);
                if is_stick && matches!(command, TURN_LEFT | TURN_RIGHT) && self.has_chord(handling) {
                    let turned = from.zip(self.player(play).piece()).filter(|_| is_made);
                    self.chord = Chord::Begun(command, self.now, turned.map(|(from, to)| Turned { from, to }));
                }
            }
        }
        None
    }

    /// Undoes the turn of a chord's first button, kick and all, and leaves neither turn counted against finesse.
    fn take_back(&self, Turned { from, to }: Turned, opposite: Move, play: &mut impl Playable) {
        let is_still_turned = |piece: &Piece| (piece.kind, piece.facing) == (to.kind, to.facing);
        let Some(before) = self.player(play).piece().filter(is_still_turned) else { return };
        self.make(Move::Retract, play);
        if self.make(opposite, play) {
            self.make(Move::Retract, play);
            let drift = self.player(play).piece().map_or(0, |after| (to.x - from.x) + (after.x - before.x));
            for _ in 0..drift.abs() {
                self.make(if drift > 0 { Move::SlideLeft } else { Move::SlideRight }, play);
            }
        }
    }

    /// A direction is down, and has not yet slid the piece as far as it can go.
    fn is_going_sideways(&self, input: &Input, play: &impl Playable) -> bool {
        let player = self.player(play);
        let Some((direction, piece)) = self.repeat.direction().zip(player.piece()) else {
            return input.is_held(LEFT) || input.is_held(RIGHT);
        };
        !self.repeat.is_sliding() || player.board().shifted(piece, direction.dx(), 0).is_some()
    }

    fn release(&mut self, command: Command, handling: &Handling, play: &mut impl Playable) {
        match command {
            LEFT => self.repeat.release(Direction::Left, handling),
            RIGHT => self.repeat.release(Direction::Right, handling),
            HARD_DROP => self.guards.release(self.now),
            TURN_LEFT | TURN_RIGHT if std::mem::take(&mut self.chord) == Chord::Down => {
                self.steer(Move::Hold, handling, play);
            }
            _ => {}
        }
    }

    /// Slides and soft drops by what is down now, whatever presses and releases were missed.
    fn apply_held_directions(&mut self, input: &Input, handling: &Handling, play: &mut impl Playable) {
        self.repeat.reconcile(Direction::Left, input.is_held(LEFT), handling);
        self.repeat.reconcile(Direction::Right, input.is_held(RIGHT), handling);
        if !self.has_piece(play) {
            self.repeat.meet_piece(handling);
        }
        for slide in self.repeat.tick(handling) {
            if !self.make(slide, play) {
                break;
            }
        }
        let speed = if input.is_held(SOFT_DROP) && !self.is_soft_drop_spent { handling.soft_drop } else { 0 };
        if speed != self.player(play).soft_drop {
            self.make(Move::SoftDrop(speed), play);
        }
    }

    /// Says whether a piece has locked since the last look. An undo lowers the count.
    fn notice_lock(&mut self, handling: &Handling, play: &impl Playable) -> bool {
        let pieces = self.player(play).figures.pieces;
        let has_locked = self.pieces.replace(pieces).is_some_and(|before| before < pieces);
        if has_locked {
            self.repeat.meet_piece(handling);
            self.is_soft_drop_spent = !handling.carries_soft_drop;
        }
        has_locked
    }

    /// Makes the move of a press, with what that means for the directions that are held.
    fn steer(&mut self, step: Move, handling: &Handling, play: &mut impl Playable) -> bool {
        self.guards.note_steering();
        let is_made = self.make(step, play);
        if is_made && !matches!(step, Move::Left | Move::Right) {
            self.repeat.cut(handling);
            self.is_soft_drop_spent |= step == Move::Hold && !handling.carries_soft_drop;
        }
        is_made
    }

    /// They wait until there is a piece for them.
    fn make_early_presses(&mut self, play: &mut impl Playable) {
        if self.has_piece(play) {
            for step in self.early.take() {
                self.make(step, play);
            }
        }
    }

    fn make_or_keep(&mut self, step: Move, handling: &Handling, play: &mut impl Playable) -> bool {
        if self.has_piece(play) {
            return self.steer(step, handling, play);
        }
        let is_kept =
            handling.keeps_early_presses && matches!(play.game().phase(), Phase::Playing | Phase::Countdown(_));
        // A countdown is long enough for idle presses, so only the last turn and the last shift count.
        if matches!(play.game().phase(), Phase::Countdown(_)) && step != Move::Hold {
            self.early.forget_those_like(step);
        }
        if is_kept {
            self.early.keep(step);
        }
        is_kept
    }

    fn make(&self, step: Move, play: &mut impl Playable) -> bool {
        play.game().phase() == Phase::Playing && play.attempt(Action::by(self.seat, step))
    }

    fn has_piece(&self, play: &impl Playable) -> bool {
        play.game().phase() == Phase::Playing && self.player(play).falling.is_some()
    }

    fn player<'a>(&self, play: &'a impl Playable) -> &'a Player {
        &play.game().players()[self.seat]
    }
}

fn direction_of(command: Command) -> Option<Direction> {
    match command {
        LEFT => Some(Direction::Left),
        RIGHT => Some(Direction::Right),
        _ => None,
    }
}

/// The move of a command that does one thing once.
fn single_move(command: Command) -> Option<Move> {
    match command {
        TURN_LEFT => Some(Move::TurnLeft),
        TURN_RIGHT => Some(Move::TurnRight),
        TURN_HALF => Some(Move::TurnHalf),
        HOLD => Some(Move::Hold),
        _ => None,
    }
}
