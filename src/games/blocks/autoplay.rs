//! The bot at the controls: as an opponent, or in every seat of a demo.

use super::controls::playable::Playable;
use crate::{
    games::Play,
    rules::blocks::{
        Action, Blocks, Goal, Move,
        bot::{Pilot, Style},
        game::Phase,
    },
};

/// The bot could play an endless game for ever, so a demo of one gives up here.
const ENDLESS_DEMO_LINES: u32 = 200;
/// The second side of a demo of versus. It must differ from the first, or the two would tie every round.
const DEMO_RIVAL_STRENGTH: u8 = 3;
const OPPONENT_SEAT: usize = 1;

/// Whether this seat is the bot's even while a person plays.
pub fn is_bot(game: &Blocks, seat: usize) -> bool {
    seat == OPPONENT_SEAT && matches!(game.terms().goal, Goal::Cpu(_))
}

/// A bot for each seat.
pub struct Bots([Pilot; 2]);

impl Bots {
    pub fn new(game: &Blocks) -> Self {
        let strength = if let Goal::Cpu(strength) = game.terms().goal { strength } else { DEMO_RIVAL_STRENGTH };
        let style = Style::of_strength(strength);
        // A save does not say how long the bot has had its piece, and quitting must not hold it up.
        let rival = game.players().get(OPPONENT_SEAT).filter(|_| game.ticks() > 0);
        Self([
            Pilot::new(Style::DEMO),
            rival.map_or_else(|| Pilot::new(style), |rival| Pilot::taking_over(style, rival)),
        ])
    }

    /// Does nothing unless the game is against the bot.
    pub fn play_opponent(&mut self, play: &mut Play<Blocks>) {
        if is_bot(play.rules(), OPPONENT_SEAT) {
            self.play_seat(OPPONENT_SEAT, play);
        }
    }

    pub fn play_every_seat(&mut self, play: &mut Play<Blocks>) {
        let game = play.rules();
        if game.phase() == Phase::Waiting {
            play.attempt(Action::Ready);
        } else if game.terms().goal == Goal::Endless && game.players()[0].lines() >= ENDLESS_DEMO_LINES {
            play.attempt(Action::One(Move::HardDrop));
        } else {
            (0..game.players().len()).for_each(|seat| self.play_seat(seat, play));
        }
    }

    fn play_seat(&mut self, seat: usize, play: &mut Play<Blocks>) {
        for step in self.0[seat].tick(play.rules(), seat) {
            play.attempt(Action::by(seat, step));
        }
    }
}
