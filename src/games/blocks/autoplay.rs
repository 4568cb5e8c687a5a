//! The bot at the controls: as an opponent, or in every seat of a demo.

use super::{
    controls::playable::Playable,
    conversation::{Conversation, SEAT as OPPONENT_SEAT, await_program},
};
use crate::{
    games::{Context, Play},
    input::Inputs,
    rules::blocks::{
        Action, Blocks, Goal, Move, Program,
        bot::{Footwork, Pilot, Style},
        game::Phase,
    },
};

/// The bot could play an endless game for ever, so a demo of one gives up here.
const ENDLESS_DEMO_LINES: u32 = 200;
const CLASSIC_DEMO_LINES: u32 = 110;
/// The second side of a demo of versus. It must differ from the first, or the two would tie every round.
const DEMO_RIVAL_STRENGTH: u8 = 3;

/// Whether this seat is the bot's even while a person plays.
pub fn is_bot(game: &Blocks, seat: usize) -> bool {
    seat == OPPONENT_SEAT && matches!(game.terms().goal, Goal::Cpu(_))
}

/// Whether an outside program plays that seat.
pub fn is_programs(game: &Blocks, context: &Context) -> bool {
    context.has_program && is_bot(game, OPPONENT_SEAT)
}

/// A bot for each seat.
pub struct Bots {
    pilots: [Pilot; 2],
    /// For the games that the pilots cannot steer in.
    footwork: Footwork,
    conversation: Conversation,
}

impl Bots {
    pub fn new(game: &Blocks) -> Self {
        let strength = if let Goal::Cpu(strength) = game.terms().goal { strength } else { DEMO_RIVAL_STRENGTH };
        let style = Style::of_strength(strength);
        // A save does not say how long the bot has had its piece, and quitting must not hold it up.
        let rival = game.players().get(OPPONENT_SEAT).filter(|_| game.ticks() > 0);
        let pilots = [
            Pilot::new(Style::DEMO),
            rival.map_or_else(|| Pilot::new(style), |rival| Pilot::taking_over(style, rival)),
        ];
        Self { pilots, footwork: Footwork::default(), conversation: Conversation::default() }
    }

    /// Does nothing unless the game is against the bot.
    pub fn play_opponent(&mut self, inputs: &Inputs, play: &mut Play<Blocks>) {
        if is_programs(play.rules(), &play.context) {
            self.conversation.tick(&inputs[OPPONENT_SEAT], &mut self.pilots[OPPONENT_SEAT], play);
        } else if matches!(play.rules().program(), Some(Program::Awaited | Program::Seated(_))) {
            play.attempt(Action::Program(Program::Replaced));
        }
        if is_bot(play.rules(), OPPONENT_SEAT) {
            self.play_seat(OPPONENT_SEAT, play);
        }
    }

    /// A program may have been busy with another match meanwhile, so it is greeted again.
    pub fn resumed(&mut self, play: &mut Play<Blocks>) {
        if is_programs(play.rules(), &play.context) {
            self.conversation = Conversation::default();
            await_program(play);
        }
    }

    pub fn play_every_seat(&mut self, play: &mut Play<Blocks>) {
        let game = play.rules();
        if game.phase() == Phase::Waiting {
            play.attempt(Action::Ready);
        } else if matches!(game.terms().goal, Goal::Master | Goal::Classic) {
            let gives_up = game.terms().goal == Goal::Classic && game.players()[0].lines() >= CLASSIC_DEMO_LINES;
            for step in self.footwork.tick(game, gives_up) {
                play.attempt(Action::One(step));
            }
        } else if game.terms().goal == Goal::Endless && game.players()[0].lines() >= ENDLESS_DEMO_LINES {
            play.attempt(Action::One(Move::HardDrop));
        } else {
            (0..game.players().len()).for_each(|seat| self.play_seat(seat, play));
        }
    }

    fn play_seat(&mut self, seat: usize, play: &mut Play<Blocks>) {
        let game = play.rules();
        let placed = |seat: usize| game.players()[seat].figures.pieces;
        if is_bot(game, seat)
            && let Some(ticks) = game.terms().bot_pace.ticks_for_piece(game.ticks(), placed(0), placed(seat))
        {
            self.pilots[seat].keep_pace(ticks);
        }
        for step in self.pilots[seat].tick(game, seat) {
            play.attempt(Action::by(seat, step));
        }
    }
}
