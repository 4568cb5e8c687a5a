//! The bots in their seats.

use crate::{
    games::{SeatedBots, TwoSeats},
    rules::{
        Lineup, Strength,
        words::duel::{Action, Bot, Duel},
    },
};

pub type Bots = SeatedBots<Duel>;

impl TwoSeats for Duel {
    type Bot = Bot;

    fn ticks(&self) -> u32 {
        Duel::ticks(self)
    }

    fn lineup(&self) -> Lineup {
        Duel::lineup(self)
    }

    fn new_bot(&self, seat: usize, strength: Strength) -> Bot {
        Bot::new(self, seat, strength)
    }

    fn ask(&self, bot: &mut Bot, seat: usize) -> Option<Action> {
        bot.step(self).map(|key| Action { seat, key })
    }
}
