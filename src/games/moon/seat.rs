//! A bot in a seat: it thinks while the last move is shown, and then waits a moment.

use super::{HalfMoon, show::Show, tutorial};
use crate::{
    games::PlayOf,
    rules::{
        Rules,
        moon::{
            LEVELS, Opponent, Round, Side,
            bot::{Bot, Thought},
        },
    },
};

/// Ticks from the end of one move's show to the next move. The tutor leaves time to read.
const PAUSE: u32 = 30;
const TUTOR_PAUSE: u32 = 150;
const DAILY_LEVEL: u8 = 7;
/// The level that stands in for a person in a demo.
const STAND_IN_LEVEL: u8 = 9;

#[derive(Default)]
pub struct BotSeat {
    /// With the count of moves that it belongs to.
    thought: Option<(usize, Thought)>,
    waited: u32,
}

fn bot_to_move(round: &Round) -> Bot {
    Bot::level(match (round.turn(), round.terms.opponent) {
        (Side::Moon, Opponent::Level(level)) => level,
        (Side::Moon, Opponent::Master) => LEVELS,
        (Side::Moon, Opponent::Daily) => DAILY_LEVEL,
        _ => STAND_IN_LEVEL,
    })
}

impl BotSeat {
    /// Thinks, or moves, for the side whose turn it is.
    pub fn tick(&mut self, show: &Show, play: &mut PlayOf<HalfMoon>) {
        let round = play.rules();
        if round.outcome().is_some() {
            return;
        }
        let Some((_, thought)) = self.thought.as_mut().filter(|(moves, _)| *moves == round.moves()) else {
            *self = Self { thought: Some((round.moves(), bot_to_move(round).consider(round))), waited: 0 };
            return;
        };
        self.waited += if show.is_playing() { 0 } else { show.speed() };
        let pause = if round.terms.opponent == Opponent::Tutor { TUTOR_PAUSE } else { PAUSE };
        if let Some(action) = tutorial::scripted(round).or_else(|| thought.step()).filter(|_| self.waited >= pause) {
            play.act(action).expect("bots make legal moves");
        }
    }
}
