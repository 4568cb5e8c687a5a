//! The bot at the controls: it thinks while the last move is shown, and then waits a moment.

use super::{cues::effects::Effects, deal::tutorial};
use crate::{
    games::Play,
    rules::{
        Rules,
        moon::{
            Opponent, Round, Side,
            bot::{Bot, Thought},
        },
    },
};

/// Ticks from the end of one move's animation to the next move. The tutor leaves time to read.
const PAUSE: u32 = 30;
const TUTOR_PAUSE: u32 = 150;
/// The level that stands in for a person in a demo.
const STAND_IN_LEVEL: u8 = 9;

/// Whether it is the Moon's turn, and no person plays the Moon.
pub fn is_bots_turn(round: &Round) -> bool {
    round.turn() == Side::Moon && round.terms.opponent != Opponent::Person && !round.is_in_port()
}

#[derive(Default)]
pub struct BotPlayer {
    thought: Option<Thought>,
    /// How many moves had been made when the thought began. Any later move makes it stale.
    thought_after: usize,
    ticks_waited: u32,
}

impl BotPlayer {
    pub fn play_opponent(&mut self, effects: &Effects, play: &mut Play<Round>) {
        if is_bots_turn(play.rules()) {
            self.play_either_side(effects, play);
        }
    }

    /// Thinks, or moves, for the side whose turn it is.
    pub fn play_either_side(&mut self, effects: &Effects, play: &mut Play<Round>) {
        let round = play.rules();
        if round.outcome().is_some() {
            return;
        }
        let Some(thought) = self.thought.as_mut().filter(|_| self.thought_after == round.moves()) else {
            let thought = Some(bot_to_move(round).consider(round));
            *self = Self { thought, thought_after: round.moves(), ticks_waited: 0 };
            return;
        };
        self.ticks_waited += if effects.is_playing() { 0 } else { effects.speed() };
        let pause = if round.terms.opponent == Opponent::Tutor { TUTOR_PAUSE } else { PAUSE };
        let decision = tutorial::scripted_move(round).or_else(|| thought.step());
        if let Some(action) = decision.filter(|_| self.ticks_waited >= pause) {
            // Choosing wildcards is no move, so it would not make the thought stale.
            self.thought = None;
            play.act(action).expect("bots make legal moves");
        }
    }
}

fn bot_to_move(round: &Round) -> Bot {
    match (round.turn(), round.terms.opponent) {
        (Side::Moon, Opponent::Bot(strength)) => Bot::of_strength(strength),
        (Side::Moon, opponent) => Bot::level(opponent.level().unwrap_or(STAND_IN_LEVEL)),
        (Side::Player, _) => Bot::level(STAND_IN_LEVEL),
    }
}
