//! One person's presses, turned into moves in the order in which they were made.

use super::{
    early::EarlyPresses,
    handling::{Handling, INSTANT_SOFT_DROP},
    playable::Playable,
    repeat::{Direction, Repeat},
};
use crate::{
    games::blocks::info::commands::{
        HARD_DROP, HOLD, LEFT, RIGHT, SOFT_DROP, SUGGEST, TURN_HALF, TURN_LEFT, TURN_RIGHT, UNDO,
    },
    input::{Command, Device, Edge, Input, Signal},
    rules::blocks::{Action, Goal, Move, Player, game::Phase},
};

/// After a hard drop, another within this many ticks is a bouncing switch. No finger is so quick.
const BOUNCE: u32 = 5;
/// A switch that was held bounces as it is let go, too.
const RELEASE_BOUNCE: u32 = 2;
/// After a piece locks by itself, a hard drop within this many ticks was meant for that piece.
const LATE_DROP: u32 = 12;
/// Both turn buttons within this many ticks are one press, for panels that have no others.
const CHORD: u32 = 3;

/// How far the two turn buttons are towards being pressed as one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Chord {
    #[default]
    Open,
    /// One went down on this tick.
    Begun(Command, u32),
    /// In zen, both are down: the stick asks for an undo or a hint, or else letting go holds.
    Down,
    /// The stick has asked, so letting go does nothing.
    Spent,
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
    /// The tick on which hard drop was last pressed.
    drop_pressed: u32,
    /// A hard drop is ignored before either of these ticks.
    bounce_ends: u32,
    late_drop_ends: u32,
}

impl Steering {
    pub fn new(seat: usize) -> Self {
        Self { seat, ..Self::default() }
    }

    /// Plays a tick's input, and returns the presses that are not about the piece.
    pub fn tick(&mut self, input: &Input, handling: &Handling, play: &mut impl Playable) -> Vec<Command> {
        let mut others = Vec::new();
        if self.now == 0 {
            self.keep_already_held(input, handling);
        }
        self.now = self.now.saturating_add(1);
        if self.notice_lock(handling, play) {
            self.late_drop_ends = self.now.saturating_add(LATE_DROP);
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

    /// A turn or a hold that went down during the countdown counts as an early press.
    fn keep_already_held(&mut self, input: &Input, handling: &Handling) {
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
                let (direction, step) =
                    if command == LEFT { (Direction::Left, Move::Left) } else { (Direction::Right, Move::Right) };
                self.repeat.press(direction, handling);
                self.make_or_keep(step, handling, play);
            }
            (SOFT_DROP, _) => {
                self.make(Move::SoftDrop(handling.soft_drop), play);
                while self.make(Move::Down, play) && handling.soft_drop == INSTANT_SOFT_DROP {}
            }
            (HARD_DROP, _) => {
                self.drop_pressed = self.now;
                let is_sideways = self.repeat.is_held() || input.is_held(LEFT) || input.is_held(RIGHT);
                if !(is_stick && handling.up_drops && is_sideways) {
                    self.hard_drop(handling, play);
                }
            }
            (TURN_LEFT | TURN_RIGHT, Chord::Begun(first, at)) if first != command && self.now - at <= CHORD => {
                self.early.forget_last_if(single_move(first));
                self.chord = if play.game().terms().goal == Goal::Zen { Chord::Down } else { Chord::Open };
                if self.chord == Chord::Down || !self.make_or_keep(Move::Hold, handling, play) {
                    // This undoes the first button's turn.
                    self.make(single_move(command)?, play);
                }
            }
            _ => {
                let Some(step) = single_move(command) else { return Some(command) };
                if is_stick && matches!(command, TURN_LEFT | TURN_RIGHT) {
                    self.chord = Chord::Begun(command, self.now);
                }
                self.make_or_keep(step, handling, play);
            }
        }
        None
    }

    fn release(&mut self, command: Command, handling: &Handling, play: &mut impl Playable) {
        match command {
            LEFT => self.repeat.release(Direction::Left, handling),
            RIGHT => self.repeat.release(Direction::Right, handling),
            HARD_DROP if self.now - self.drop_pressed >= BOUNCE => {
                self.bounce_ends = self.now.saturating_add(RELEASE_BOUNCE);
            }
            TURN_LEFT | TURN_RIGHT if std::mem::take(&mut self.chord) == Chord::Down => {
                self.make(Move::Hold, play);
            }
            _ => {}
        }
    }

    fn hard_drop(&mut self, handling: &Handling, play: &mut impl Playable) {
        if self.now >= self.bounce_ends.max(self.late_drop_ends) && self.make(Move::HardDrop, play) {
            self.bounce_ends = self.now.saturating_add(BOUNCE);
            self.notice_lock(handling, play);
        }
    }

    /// Slides and soft drops by what is down now, whatever presses and releases were missed.
    fn apply_held_directions(&mut self, input: &Input, handling: &Handling, play: &mut impl Playable) {
        self.repeat.reconcile(Direction::Left, input.is_held(LEFT), handling);
        self.repeat.reconcile(Direction::Right, input.is_held(RIGHT), handling);
        if !handling.carries_slide && !self.has_piece(play) {
            self.repeat.restart_delay();
        }
        if let Some(direction) = self.repeat.tick(handling) {
            let slide = if direction == Direction::Left { Move::SlideLeft } else { Move::SlideRight };
            while self.make(slide, play) && handling.rate == 0 {}
        }
        let speed = if input.is_held(SOFT_DROP) { handling.soft_drop } else { 0 };
        if speed != self.player(play).soft_drop {
            self.make(Move::SoftDrop(speed), play);
        }
    }

    /// Says whether a piece has locked since the last look.
    fn notice_lock(&mut self, handling: &Handling, play: &impl Playable) -> bool {
        let pieces = self.player(play).figures.pieces;
        let has_locked = self.pieces.replace(pieces).is_some_and(|before| before != pieces);
        if has_locked && !handling.carries_slide {
            self.repeat.restart_delay();
        }
        has_locked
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
            // Whoever steers a piece has seen it, so the next hard drop is meant for it.
            self.late_drop_ends = 0;
            return self.make(step, play);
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
