//! Each piece of a game: what its player could see, and what they did.

use super::aim::{Aim, stake};
use crate::rules::blocks::{
    Blocks, Event, Goal, Happening, Lock,
    bot::Situation,
    game::Phase,
    reach::Placement,
    route::{Step, shortest_presses},
    stack::Stack,
};

/// Pieces after these are not reviewed. It is well over an hour of fast play.
const MOST_TURNS: usize = 10_000;
/// From this level a piece is down before it can be steered.
const INSTANT_LEVEL: u32 = 17;

/// All that was on show as a piece appeared.
#[derive(Clone, Debug)]
pub struct Sight {
    pub situation: Situation,
    pub stack: Stack,
    /// The game's clock.
    pub clock: u32,
    pub movement: Movement,
}

/// What limits where a piece can be steered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    Free,
    FallsAtOnce,
    /// No kicks, and no spins.
    Classic,
}

impl Movement {
    fn of(game: &Blocks) -> Self {
        match game.terms().goal {
            Goal::Classic => Self::Classic,
            Goal::Master => Self::FallsAtOnce,
            _ if game.level() >= INSTANT_LEVEL => Self::FallsAtOnce,
            _ => Self::Free,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Turn {
    pub sight: Sight,
    pub played: Placement,
    pub ticks_taken: u32,
    pub fault: Option<Fault>,
    pub(super) stake: u32,
}

/// More shifts and turns than a piece needed.
#[derive(Clone, Debug)]
pub struct Fault {
    pub presses: u8,
    pub shortest: Vec<Step>,
}

/// Divides one seat's game into turns, as it is played through.
pub struct Watcher {
    pub(super) aim: Aim,
    pub(super) turns: Vec<Turn>,
    seat: usize,
    /// Of the piece in play.
    sight: Option<Sight>,
    presses: u8,
    minds_finesse: bool,
}

impl Watcher {
    pub fn new(start: &Blocks, seat: usize) -> Self {
        Self { aim: Aim::of(start), turns: Vec::new(), seat, sight: None, presses: 0, minds_finesse: true }
    }

    /// For a bot, which has no keys to hold down.
    pub fn without_finesse(self) -> Self {
        Self { minds_finesse: false, ..self }
    }

    /// Sees the start, and then each action's or tick's result. Gives the index of the turn that begins here, if any.
    /// An index comes again if its piece was never placed.
    pub fn watch(&mut self, game: &Blocks, events: &[Event]) -> Option<usize> {
        for event in events {
            match event {
                Event::Field(seat, Happening::Locked(lock)) if *seat == self.seat => {
                    let turn = self.sight.take().map(|sight| self.turn(sight, lock, game));
                    self.turns.extend(turn);
                }
                Event::Field(seat, Happening::Undone | Happening::Swept) if *seat == self.seat => self.sight = None,
                Event::RoundOver(_) => self.sight = None,
                _ => {}
            }
        }
        let player = game.players().get(self.seat)?;
        self.presses = player.falling?.presses;
        let is_same_piece = self.sight.as_ref().is_some_and(|sight| sight.situation.board == *player.board());
        if is_same_piece || game.phase() != Phase::Playing || self.turns.len() == MOST_TURNS {
            return None;
        }
        self.sight = Some(Sight {
            situation: Situation::of(player)?,
            stack: player.field.stack.clone(),
            clock: game.ticks(),
            movement: Movement::of(game),
        });
        Some(self.turns.len())
    }

    fn turn(&self, sight: Sight, lock: &Lock, game: &Blocks) -> Turn {
        let played = Placement { piece: lock.piece, spin: lock.clear.spin };
        let shortest = || shortest_presses(&sight.situation.board, played, game.terms().half_turn);
        let shortest = (lock.is_fault && self.minds_finesse).then(shortest).flatten();
        let fault = shortest.map(|shortest| Fault { presses: self.presses, shortest });
        Turn { played, ticks_taken: game.ticks().saturating_sub(sight.clock), fault, stake: stake(game), sight }
    }
}
