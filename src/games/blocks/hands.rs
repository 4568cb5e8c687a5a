//! One person's presses, turned into moves in the order in which they were made.

use super::{
    commands::{HARD_DROP, HOLD, LEFT, RIGHT, SOFT_DROP, SUGGEST, TURN_HALF, TURN_LEFT, TURN_RIGHT, UNDO},
    repeat::{Repeat, Side},
    settings::{BUFFER, CARRY, RECHARGE, REPEAT_DELAY, REPEAT_RATE, SOFT_DROP_SPEED},
};
use crate::settings::Settings;
use crate::{
    input::{Bindings, Button, Command, Edge, Input, Signal, Source},
    rules::blocks::{Action, Blocks, Goal, Move, Player, game::Phase},
};

/// After a hard drop, another within this many ticks is a bouncing switch. No finger is so quick.
const BOUNCE: u32 = 5;
/// A switch that was held bounces as it is let go, too.
const RELEASE_BOUNCE: u32 = 2;
/// After a piece locks by itself, a hard drop within this many ticks was meant for that piece.
const LATE_DROP: u32 = 12;
/// Both turn buttons within this many ticks are one press, for panels that have no others.
const CHORD: u32 = 3;
/// No more early presses are kept than it takes to turn a piece over and tap it to a wall.
const MOST_EARLY: usize = 7;
/// Level 1's gravity times this is the most that the rules allow.
const INSTANT_SOFT_DROP: u16 = 1200;

/// The settings that decide how presses feel.
pub struct Handling {
    pub delay: u32,
    /// 0 is instant.
    pub rate: u32,
    pub recharges: bool,
    soft_drop: u16,
    buffers: bool,
    carries: bool,
    /// Hard drop is a stick's up, which a thumb brushes on its way sideways.
    up_drops: bool,
}

impl Handling {
    pub fn new(settings: &Settings, bindings: &Bindings) -> Self {
        Self {
            delay: settings.get(&REPEAT_DELAY) as u32,
            rate: settings.get(&REPEAT_RATE) as u32,
            recharges: settings.is_on(&RECHARGE),
            soft_drop: match settings.get(&SOFT_DROP_SPEED) {
                0 => INSTANT_SOFT_DROP,
                speed => speed as u16,
            },
            buffers: settings.is_on(&BUFFER),
            carries: settings.is_on(&CARRY),
            up_drops: bindings.buttons(HARD_DROP).contains(&Button::Up),
        }
    }
}

/// A game that hands can play: the real one, or the trial beside the settings.
pub trait Table {
    fn game(&self) -> &Blocks;
    /// Says whether the rules allowed it.
    fn attempt(&mut self, action: Action) -> bool;
}

/// What was pressed before the piece appeared.
#[derive(Default)]
struct Early {
    holds: bool,
    /// Turns and shifts, in order.
    steps: Vec<Move>,
}

/// How far the two turn buttons are towards being pressed as one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Chord {
    #[default]
    Open,
    /// One went down on this tick.
    Begun(Command, u32),
    /// In zen, both are down: the stick asks for an undo or a hint, or else letting go holds.
    Down,
    Spent,
}

#[derive(Default)]
pub struct Hands {
    seat: usize,
    now: u32,
    repeat: Repeat,
    early: Early,
    chord: Chord,
    /// The count of locked pieces when it was last looked at.
    pieces: Option<u32>,
    /// The tick on which hard drop was last pressed, and the first on which each guard allows it again.
    drop_pressed: u32,
    bounce_ends: u32,
    lateness_ends: u32,
}

impl Hands {
    pub fn new(seat: usize) -> Self {
        Self { seat, ..Self::default() }
    }

    /// Plays a tick's input, and returns the presses that are not about the piece.
    pub fn tick(&mut self, input: &Input, handling: &Handling, table: &mut impl Table) -> Vec<Command> {
        let mut others = Vec::new();
        if self.now == 0 {
            self.take_up(input, handling);
        }
        self.now = self.now.saturating_add(1);
        if self.notice_lock(handling, table) {
            self.lateness_ends = self.now.saturating_add(LATE_DROP);
        }
        self.catch_up(table);
        for signal in &input.signals {
            match *signal {
                Signal::Command { command, edge: Edge::Pressed, source } => {
                    others.extend(self.press(command, source, input, handling, table));
                }
                Signal::Command { command, edge: Edge::Released, .. } => self.release(command, handling, table),
                _ => {}
            }
        }
        if matches!(self.chord, Chord::Open | Chord::Begun(..)) {
            self.continue_holds(input, handling, table);
        }
        others
    }

    /// A turn or a hold that went down during the countdown counts as an early press.
    fn take_up(&mut self, input: &Input, handling: &Handling) {
        for &(command, _) in &input.held {
            let is_new = input.signals.iter().any(|signal| signal.pressed() == Some(command));
            if let Some(step) = single_move(command).filter(|_| handling.buffers && !is_new) {
                self.keep(step);
            }
        }
    }

    fn press(
        &mut self,
        command: Command,
        source: Source,
        input: &Input,
        handling: &Handling,
        table: &mut impl Table,
    ) -> Option<Command> {
        let is_stick = matches!(source, Source::Pad(_) | Source::Panel(_));
        match (command, self.chord) {
            (LEFT | RIGHT, Chord::Down | Chord::Spent) => {
                self.chord = Chord::Spent;
                return Some(if command == LEFT { UNDO } else { SUGGEST });
            }
            (LEFT | RIGHT, _) => {
                let (side, step) = if command == LEFT { (Side::Left, Move::Left) } else { (Side::Right, Move::Right) };
                self.repeat.press(side, handling);
                self.make_or_keep(step, handling, table);
            }
            (SOFT_DROP, _) => {
                self.make(Move::SoftDrop(handling.soft_drop), table);
                while self.make(Move::Down, table) && handling.soft_drop == INSTANT_SOFT_DROP {}
            }
            (HARD_DROP, _) => {
                self.drop_pressed = self.now;
                let is_sideways = self.repeat.is_held() || input.is_held(LEFT) || input.is_held(RIGHT);
                if !(is_stick && handling.up_drops && is_sideways) {
                    self.hard_drop(handling, table);
                }
            }
            (TURN_LEFT | TURN_RIGHT, Chord::Begun(first, at)) if first != command && self.now - at <= CHORD => {
                self.early.steps.pop_if(|step| Some(*step) == single_move(first));
                self.chord = if table.game().terms().goal == Goal::Zen { Chord::Down } else { Chord::Open };
                if self.chord == Chord::Down || !self.make_or_keep(Move::Hold, handling, table) {
                    // This undoes the first button's turn.
                    self.make(single_move(command)?, table);
                }
            }
            _ => {
                let Some(step) = single_move(command) else { return Some(command) };
                if is_stick && matches!(command, TURN_LEFT | TURN_RIGHT) {
                    self.chord = Chord::Begun(command, self.now);
                }
                self.make_or_keep(step, handling, table);
            }
        }
        None
    }

    fn release(&mut self, command: Command, handling: &Handling, table: &mut impl Table) {
        match command {
            LEFT => self.repeat.release(Side::Left, handling),
            RIGHT => self.repeat.release(Side::Right, handling),
            HARD_DROP if self.now - self.drop_pressed >= BOUNCE => {
                self.bounce_ends = self.now.saturating_add(RELEASE_BOUNCE);
            }
            TURN_LEFT | TURN_RIGHT if std::mem::take(&mut self.chord) == Chord::Down => {
                self.make(Move::Hold, table);
            }
            _ => {}
        }
    }

    fn hard_drop(&mut self, handling: &Handling, table: &mut impl Table) {
        if self.now >= self.bounce_ends.max(self.lateness_ends) && self.make(Move::HardDrop, table) {
            self.bounce_ends = self.now.saturating_add(BOUNCE);
            self.notice_lock(handling, table);
        }
    }

    /// Slides and soft drops by what is down now, whatever presses and releases were missed.
    fn continue_holds(&mut self, input: &Input, handling: &Handling, table: &mut impl Table) {
        self.repeat.reconcile(Side::Left, input.is_held(LEFT), handling);
        self.repeat.reconcile(Side::Right, input.is_held(RIGHT), handling);
        if !handling.carries && !self.has_piece(table) {
            self.repeat.discharge();
        }
        if let Some(side) = self.repeat.tick(handling) {
            let slide = if side == Side::Left { Move::SlideLeft } else { Move::SlideRight };
            while self.make(slide, table) && handling.rate == 0 {}
        }
        let speed = if input.is_held(SOFT_DROP) { handling.soft_drop } else { 0 };
        if speed != self.player(table).soft_drop {
            self.make(Move::SoftDrop(speed), table);
        }
    }

    /// Says whether a piece has locked since the last look.
    fn notice_lock(&mut self, handling: &Handling, table: &impl Table) -> bool {
        let pieces = self.player(table).figures.pieces;
        let has_locked = self.pieces.replace(pieces).is_some_and(|before| before != pieces);
        if has_locked && !handling.carries {
            self.repeat.discharge();
        }
        has_locked
    }

    /// Makes the early presses, once there is a piece for them.
    fn catch_up(&mut self, table: &mut impl Table) {
        if self.has_piece(table) {
            let Early { holds, steps } = std::mem::take(&mut self.early);
            for step in holds.then_some(Move::Hold).into_iter().chain(steps) {
                self.make(step, table);
            }
        }
    }

    fn make_or_keep(&mut self, step: Move, handling: &Handling, table: &mut impl Table) -> bool {
        if self.has_piece(table) {
            // Whoever steers a piece has seen it, so the next hard drop is meant for it.
            self.lateness_ends = 0;
            return self.make(step, table);
        }
        let is_kept = handling.buffers && matches!(table.game().phase(), Phase::Playing | Phase::Countdown(_));
        // A countdown is long enough for idle presses, so only the last turn and the last shift count.
        if matches!(table.game().phase(), Phase::Countdown(_)) && step != Move::Hold {
            let is_shift = |step: &Move| matches!(step, Move::Left | Move::Right);
            self.early.steps.retain(|kept| is_shift(kept) != is_shift(&step));
        }
        if is_kept {
            self.keep(step);
        }
        is_kept
    }

    fn keep(&mut self, step: Move) {
        match step {
            Move::Hold => self.early.holds = true,
            _ if self.early.steps.len() < MOST_EARLY => self.early.steps.push(step),
            _ => {}
        }
    }

    fn make(&self, step: Move, table: &mut impl Table) -> bool {
        table.game().phase() == Phase::Playing && table.attempt(Action::by(self.seat, step))
    }

    fn has_piece(&self, table: &impl Table) -> bool {
        table.game().phase() == Phase::Playing && self.player(table).falling.is_some()
    }

    fn player<'a>(&self, table: &'a impl Table) -> &'a Player {
        &table.game().players()[self.seat]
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
