//! A match's side of the talk with an outside program: what it is told, when it is asked, and what comes of its answers.

use serde_json::{Value, json};

use super::controls::playable::Playable;
use crate::{
    games::{Play, Request},
    input::{
        Input, Signal,
        program::{Breakdown, News, Order},
    },
    rules::blocks::{
        Action, Blocks, Forfeit, Move, Player, Program, ProgramName,
        bot::{
            Pilot,
            protocol::{Told, start_message},
        },
        game::Phase,
    },
};

pub const SEAT: usize = 1;
/// It is asked a quarter of the way through a piece's time, so that it can think, but never later than this.
const LONGEST_THOUGHT: u32 = 20;
/// A program that has only just started may have no move yet. It is asked so many times, this many ticks apart.
const TRIES: u32 = 4;
const BETWEEN_TRIES: u32 = 6;

/// A forfeit, with its technical cause.
type Misconduct = (Forfeit, String);

/// How far things have got with the falling piece.
#[derive(Clone, Copy, Default)]
enum Turn {
    /// It is asked after so many more ticks.
    Thinking(u32),
    Asked,
    /// It has chosen, or there is no piece.
    #[default]
    Done,
}

#[derive(Default)]
pub struct Conversation {
    is_greeted: bool,
    name: ProgramName,
    /// The game as the program believes it to be.
    told: Option<Told>,
    /// The count of pieces before the falling one, if there is one.
    piece: Option<u32>,
    turn: Turn,
    tries: u32,
    /// An answer is owed, perhaps for a piece that has locked by itself since.
    is_owed: bool,
    orders: Vec<Order>,
}

impl Conversation {
    /// Hears this tick's news, and tells `pilot` of any move that comes of it.
    pub fn tick(&mut self, input: &Input, pilot: &mut Pilot, play: &mut Play<Blocks>) {
        if !std::mem::replace(&mut self.is_greeted, true) {
            await_program(play);
            pilot.await_orders();
            self.orders.push(Order::Greet);
        } else if let Err((forfeit, cause)) = self.converse(input, pilot, play) {
            play.attempt(Action::Program(Program::Forfeited(self.name, forfeit)));
            self.orders = vec![Order::Dismiss(cause)];
        }
        if !self.orders.is_empty() {
            play.request(Request::Program(std::mem::take(&mut self.orders)));
        }
    }

    fn converse(&mut self, input: &Input, pilot: &mut Pilot, play: &mut Play<Blocks>) -> Result<(), Misconduct> {
        self.follow_piece(play.rules(), pilot);
        for signal in &input.signals {
            match signal {
                Signal::Program(News::Ready(name)) => {
                    self.name = name.clone().into();
                    play.attempt(Action::Program(Program::Seated(self.name)));
                }
                Signal::Program(News::Moves(moves)) => {
                    self.is_owed = false;
                    if matches!(self.turn, Turn::Asked) {
                        self.take_answer(moves, pilot, play)?;
                    }
                }
                Signal::Program(News::Failed(breakdown, cause)) => {
                    return Err((forfeit_for(*breakdown), cause.clone()));
                }
                _ => {}
            }
        }
        match self.turn {
            Turn::Thinking(0) if !self.is_owed => {
                (self.turn, self.is_owed, self.tries) = (Turn::Asked, true, self.tries + 1);
                self.orders.push(Order::Suggest);
            }
            Turn::Thinking(ticks) => self.turn = Turn::Thinking(ticks.saturating_sub(1)),
            Turn::Asked | Turn::Done => {}
        }
        Ok(())
    }

    /// Begins a turn for each new piece.
    fn follow_piece(&mut self, game: &Blocks, pilot: &Pilot) {
        let player = &game.players()[SEAT];
        let piece = (game.phase() == Phase::Playing && player.falling.is_some()).then_some(player.figures.pieces);
        if std::mem::replace(&mut self.piece, piece) == piece {
            return;
        }
        (self.turn, self.tries) = (Turn::Done, 0);
        if piece.is_some() {
            self.tell_of(player);
            self.turn = Turn::Thinking((pilot.piece_ticks() / 4).min(LONGEST_THOUGHT) / game.level());
        }
    }

    /// The protocol has no word for garbage, or for a piece that missed its place, so after those it starts again.
    fn tell_of(&mut self, player: &Player) {
        let now = Told::of(player);
        match self.told.as_ref().and_then(|told| told.messages_to_reach(&now)) {
            Some(messages) => self.orders.extend(messages.into_iter().map(Order::Tell)),
            None => self.orders.push(Order::Start(start_message(player))),
        }
        self.told = Some(now);
    }

    /// Plays the first move that is legal. With none to offer, a program is taken to be beaten, and drops its piece.
    fn take_answer(&mut self, moves: &[Value], pilot: &mut Pilot, play: &mut Play<Blocks>) -> Result<(), Misconduct> {
        let Some(told) = &mut self.told else { return Ok(()) };
        let mut first_fault = None;
        self.turn = Turn::Done;
        for chosen in moves {
            match told.play_if_legal(chosen) {
                Ok(target) => {
                    pilot.steer_to(target);
                    self.orders.push(Order::Tell(json!({"type": "play", "move": chosen})));
                    return Ok(());
                }
                Err(fault) => first_fault = first_fault.or(Some(fault)),
            }
        }
        match first_fault {
            Some(fault) => return Err((Forfeit::Illegal, fault)),
            None if self.tries < TRIES => self.turn = Turn::Thinking(BETWEEN_TRIES),
            None => _ = play.attempt(Action::by(SEAT, Move::HardDrop)),
        }
        Ok(())
    }
}

/// Stops the match until the program is ready.
pub fn await_program(play: &mut Play<Blocks>) {
    if play.rules().phase() != Phase::Waiting {
        play.attempt(Action::Program(Program::Awaited));
    }
}

fn forfeit_for(breakdown: Breakdown) -> Forfeit {
    match breakdown {
        Breakdown::Hung => Forfeit::Hung,
        Breakdown::Died => Forfeit::Died,
        Breakdown::Garbled => Forfeit::Garbled,
        Breakdown::Refused => Forfeit::Refused,
    }
}
